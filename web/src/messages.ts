// What the page and an engine's worker say to each other.

export type ToWorker =
  | { module: WebAssembly.Module }
  /** `null` is the benchmark. The job is wanted for as long as the URL `lease` can be read. */
  | { job: string | null; lease: string };

export type FromWorker =
  | { answer: string }
  | { panic: string }
  /** The job has ended. */
  | { memoryBytes: number };
