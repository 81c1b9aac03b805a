// Runs jobs off the main thread, so that neither a large paste nor a slow rule can freeze the page.
import type { Job, Outcome } from "../messages.ts";

/** How long a job may hold up a newer one. A user's regular expression may never finish. */
const PATIENCE_MS = 2000;

interface Request {
  job: Job;
  answer: (outcome?: Outcome) => void;
}

let worker: Worker | undefined;
let running: Request | undefined;
let waiting: Request | undefined;
let deadline: number | undefined;

function start(request: Request): void {
  clearTimeout(deadline);
  waiting = undefined;
  running = request;
  worker ??= spawn();
  worker.postMessage(request.job);
}

function finish(outcome?: Outcome): void {
  running?.answer(waiting ? undefined : outcome);
  running = undefined;
  if (waiting) start(waiting);
}

function abandon(outcome?: Outcome): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  finish(outcome);
}

function spawn(): Worker {
  const spawned = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  spawned.onmessage = ({ data }: MessageEvent<Outcome>) => finish(data);
  spawned.onerror = ({ message }) => abandon({ failure: message ?? "The worker script did not load." });
  return spawned;
}

/** Gives `undefined` where a newer job came before the answer. */
export function run(job: Job): Promise<Outcome | undefined> {
  return new Promise((answer) => {
    if (!running) return start({ job, answer });
    if (waiting) waiting.answer(undefined);
    else deadline = setTimeout(() => abandon(), PATIENCE_MS);
    waiting = { job, answer };
  });
}
