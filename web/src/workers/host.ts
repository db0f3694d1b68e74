// All that the engine asks of its worker. src/jobs/web_worker.rs declares the same functions.

import type { FromWorker } from "../messages";

/** Reading the lease takes about a millisecond. */
const POLL_MS = 40;

let lease = "";
let nextPoll = 0;
let hasLapsed = false;
let panic: string | undefined;

export const send = (message: FromWorker): void => postMessage(message);

export const postAnswer = (answer: string): void => send({ answer });

export function beginJob(url: string): void {
  lease = url;
  hasLapsed = false;
  nextPoll = performance.now() + POLL_MS;
}

export function isCancelled(): boolean {
  if (hasLapsed || performance.now() < nextPoll) return hasLapsed;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", lease, false);
    request.send();
    hasLapsed = request.status !== 200;
  } catch {
    hasLapsed = true;
  }
  nextPoll = performance.now() + POLL_MS;
  return hasLapsed;
}

export function notePanic(message: string): void {
  panic = message;
}

export const lastPanic = (): string | undefined => panic;
