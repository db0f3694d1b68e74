// A Web Worker that runs one job at a time.

import init, { bench, runJob } from "#engine";
import type { ToWorker } from "../messages";
import { beginJob, lastPanic, postAnswer, send } from "./host";

let ready: ReturnType<typeof init> | undefined;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    ready = init({ module_or_path: data.module });
    return;
  }
  try {
    const engine = await ready;
    beginJob(data.lease);
    if (data.job === null) postAnswer(bench());
    else runJob(data.job);
    send({ memoryBytes: engine?.memory.buffer.byteLength ?? 0 });
  } catch (error) {
    send({ panic: lastPanic() ?? String(error) });
  }
};
