// A thread that answers the blocks it is sent, in order.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { loadSyntax } from "../records/syntax.ts";
import { type Job, type Plan, type Washed, Washer } from "./washer.ts";

export interface Reply {
  /** The job's own, given back. */
  bytes: Job["bytes"];
  washed: Washed | undefined;
}

const plan: Plan = workerData;
const port = parentPort as MessagePort;
const syntaxOf = await loadSyntax(plan.options);
const [policy]: CompiledPolicy[] = await once(port, "message");
const washer = new Washer(policy, plan, syntaxOf);

port.on("message", (job: Job) => {
  const reply: Reply = { bytes: job.bytes, washed: washer.tryWash(job) };
  port.postMessage(reply, [job.bytes.buffer, ...(reply.washed ? [reply.washed.text.buffer] : [])]);
});
// The first message says that the thread is ready.
port.postMessage(undefined);
