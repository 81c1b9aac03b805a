// Runs jobs off the main thread, so that neither a large paste nor a slow rule can freeze the page.
import type { Job, Outcome } from "./report.ts";

/** How long a job may hold up a newer one. A user's regular expression may never finish. */
const PATIENCE_MS = 2000;

/** Returns a function that submits a job. Only the newest job's outcome is delivered. */
export function createRunner(deliver: (outcome: Outcome) => void): (job: Job) => void {
  let worker: Worker | undefined;
  let isBusy = false;
  let waiting: Job | undefined;
  let deadline: number | undefined;

  function start(job: Job): void {
    clearTimeout(deadline);
    waiting = undefined;
    isBusy = true;
    worker ??= spawn();
    worker.postMessage(job);
  }

  function finish(outcome: Outcome): void {
    isBusy = false;
    if (waiting) start(waiting);
    else deliver(outcome);
  }

  function abandon(failure: string): void {
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
    finish({ failure });
  }

  function spawn(): Worker {
    const spawned = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    spawned.onmessage = ({ data }: MessageEvent<Outcome>) => finish(data);
    spawned.onerror = ({ message }) => abandon(message ?? "The worker script did not load.");
    return spawned;
  }

  return (job) => {
    if (!isBusy) return start(job);
    if (!waiting) deadline = setTimeout(() => abandon("A newer job took over."), PATIENCE_MS);
    waiting = job;
  };
}
