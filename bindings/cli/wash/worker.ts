// A thread that answers the blocks it is sent, in order.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Policy } from "../../policy/types.ts";
import { loadSyntax } from "../records/syntax.ts";
import { compile } from "../settings.ts";
import { type Job, type Plan, type Washed, Washer } from "./washer.ts";

export interface Setup {
  policy: Policy;
  plan: Plan;
}

export interface Reply {
  /** The job's own, given back. */
  bytes: Job["bytes"];
  washed: Washed | undefined;
}

const { policy, plan }: Setup = workerData;
const port = parentPort as MessagePort;
const washer = new Washer(compile(policy, plan.options), plan, await loadSyntax(plan.options));

port.on("message", (job: Job) => {
  const reply: Reply = { bytes: job.bytes, washed: washer.tryWash(job) };
  port.postMessage(reply, [job.bytes.buffer, ...(reply.washed ? [reply.washed.text.buffer] : [])]);
});
// The first message says that the thread is ready.
port.postMessage(undefined);
