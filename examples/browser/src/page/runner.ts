// Runs jobs off the main thread, where a regular expression that never finishes can be stopped.
import type { Job, Outcome } from "../messages.ts";

/** A job has this many seconds, and as many again for each million characters. */
const LIMIT_SECONDS = 5;
/** How long a job may hold up a newer one. */
const MAX_WAIT_MS = 2000;

interface Request {
  job: Job;
  answer: (outcome?: Outcome) => void;
}

let worker: Worker | undefined;
let running: Request | undefined;
let waiting: Request | undefined;
const timers: number[] = [];

function start(request: Request): void {
  waiting = undefined;
  running = request;
  worker ??= spawn();
  worker.postMessage(request.job);
}

function finish(outcome?: Outcome): void {
  for (const timer of timers.splice(0)) clearTimeout(timer);
  running?.answer(waiting ? undefined : outcome);
  running = undefined;
  if (waiting) start(waiting);
}

function stop(failure?: string): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  finish(failure ? { failure } : undefined);
}

function limitTime(): void {
  const seconds = Math.round(LIMIT_SECONDS * (1 + (running?.job.text.length ?? 0) / 1e6));
  const cause = "A rule's regular expression is too slow on this text. One with nested repeats, such as (a+)+, can be.";
  timers.push(setTimeout(() => stop(`Cleaning was stopped after ${seconds} seconds. ${cause}`), seconds * 1000));
}

function spawn(): Worker {
  const spawned = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  spawned.onmessage = ({ data }: MessageEvent<Outcome | "started">) =>
    data === "started" ? limitTime() : finish(data);
  spawned.onerror = ({ message }) => stop(`Cleaning failed. ${message ?? "The worker's script did not load."}`);
  return spawned;
}

/** Gives `undefined` where a newer job came before the answer. */
export function run(job: Job): Promise<Outcome | undefined> {
  return new Promise((answer) => {
    if (!running) return start({ job, answer });
    if (waiting) waiting.answer(undefined);
    else timers.push(setTimeout(() => stop(), MAX_WAIT_MS));
    waiting = { job, answer };
  });
}
