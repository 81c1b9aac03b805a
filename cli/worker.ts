// A thread that rewrites the blocks it is sent, in order.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Job, WorkerData } from "./pipeline/pool.ts";
import { openReader, type Reader } from "./pipeline/records.ts";
import { Rewriter } from "./pipeline/rewriter.ts";

const { policy, plan }: WorkerData = workerData;
const port = parentPort as MessagePort;
const rewriter = new Rewriter(policy, plan);
let reader: Reader | undefined;

// The first message says that the thread is ready.
port.postMessage(undefined);
for await (const [job] of on(port, "message")) {
  const { opening, block, buffer }: Job = job;
  if (opening) reader = await openReader(opening);
  const result = rewriter.rewriteBlock(reader as Reader, block, buffer);
  port.postMessage({ block, result }, [block.bytes.buffer, result.text.buffer]);
}
