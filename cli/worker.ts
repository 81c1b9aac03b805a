// A thread that rewrites the blocks it is sent, in order.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Answerer } from "./pipeline/answers.ts";
import type { Job } from "./pipeline/pool.ts";
import { openReader, type Reader } from "./pipeline/records.ts";
import { rewriteBlock } from "./pipeline/rewriter.ts";

const port = parentPort as MessagePort;
const answerer = new Answerer(workerData);
let reader: Reader | undefined;

// The first message says that the thread is ready.
port.postMessage(undefined);
for await (const [job] of on(port, "message")) {
  const { opening, block, buffer }: Job = job;
  if (opening) reader = await openReader(opening, answerer.plan.policy);
  const result = rewriteBlock(answerer, reader as Reader, block, buffer);
  port.postMessage({ block, result }, [block.bytes.buffer, result.text.buffer]);
}
