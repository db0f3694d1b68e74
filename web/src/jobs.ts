// Runs the engine's jobs, each in a Web Worker of its own.
//
// A searching worker reads no messages, and shared memory needs special headers. So each job has a
// blob URL, which the worker polls and which is revoked to stop it. The worker then stays warm.

import type { FromWorker, ToWorker } from "./messages";

const MOST_IDLE = 2;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is let go. */
const MOST_IDLE_BYTES = 200 << 20;
/** A worker that has not stopped after this long is ended. */
const PATIENCE_MS = 1000;

/** The last used is last, so that a seat's next move finds its transposition table. */
const idle: Worker[] = [];
const running = new Map<number, AbortController>();
let lastId = 0;
let parts: Promise<{ script: string; module: WebAssembly.Module }> | undefined;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** Both are kept in memory, since the host may have a newer release by the time they are needed. */
async function loadParts() {
  const [script, engine] = await Promise.all([fetchFile(FILES.worker), fetchFile(FILES.engine)]);
  return {
    script: URL.createObjectURL(new Blob([await script.text()], { type: "text/javascript" })),
    module: await WebAssembly.compile(await engine.arrayBuffer()),
  };
}

async function newWorker(): Promise<Worker> {
  parts ??= loadParts();
  const { script, module } = await parts.catch((error) => {
    parts = undefined;
    throw error;
  });
  const worker = new Worker(script);
  worker.postMessage({ module } satisfies ToWorker);
  return worker;
}

export async function warmUp(): Promise<void> {
  idle.unshift(await newWorker());
}

/** Rejects if the worker panics. */
async function run(job: string | null, signal: AbortSignal, onAnswer: (json: string) => void) {
  const worker = idle.pop() ?? (await newWorker());
  if (signal.aborted) return void idle.push(worker);
  const lease = URL.createObjectURL(new Blob());
  let watchdog: number | undefined;
  let isReusable = false;
  const finished = new AbortController();
  try {
    await new Promise<void>((resolve, reject) => {
      const stop = () => {
        URL.revokeObjectURL(lease);
        watchdog = setTimeout(resolve, PATIENCE_MS);
      };
      signal.addEventListener("abort", stop, { signal: finished.signal });
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("answer" in data) return onAnswer(data.answer);
        if ("panic" in data) return reject(new Error(data.panic));
        isReusable = data.memoryBytes <= MOST_IDLE_BYTES;
        resolve();
      };
      worker.postMessage({ job, lease } satisfies ToWorker);
    });
  } finally {
    finished.abort();
    clearTimeout(watchdog);
    URL.revokeObjectURL(lease);
    if (isReusable) idle.push(worker);
    else worker.terminate();
    for (const spare of idle.splice(0, idle.length - MOST_IDLE)) spare.terminate();
  }
}

/** It starts after `delayMs`, and gives no answer before `leastMs`. Returns an id, never 0. */
export function startJob(
  json: string,
  delayMs: number,
  leastMs: number,
  onAnswer: (json: string) => void,
  onPanic: (cause: string) => void,
): number {
  const id = ++lastId;
  const control = new AbortController();
  const { signal } = control;
  running.set(id, control);
  const least = sleep(leastMs);
  const answer = (found: string) => void least.then(() => signal.aborted || onAnswer(found));
  sleep(delayMs)
    .then(() => (signal.aborted ? undefined : run(json, signal, answer)))
    .catch((error) => signal.aborted || onPanic(error instanceof Error ? error.message : "?"));
  return id;
}

/** Every job is cancelled in the end, also one that has finished. */
export function cancelJob(id: number): void {
  running.get(id)?.abort();
  running.delete(id);
}

/** What `inarow bench --json` prints. */
export function bench(): Promise<string> {
  return new Promise((resolve, reject) => {
    run(null, new AbortController().signal, resolve).catch(reject);
  });
}
