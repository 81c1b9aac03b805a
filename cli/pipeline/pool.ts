// The worker threads of a run. The main thread is one of the jobs: it takes the blocks that they have no time for.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { debuglog } from "node:util";
import { Worker } from "node:worker_threads";
import { MEBIBYTE } from "../bytes.ts";
import type { Opening } from "../formats/format.ts";
import type { Plan } from "./answers.ts";
import type { Block } from "./blocks.ts";
import type { BufferPool } from "./buffers.ts";
import type { Rewritten } from "./rewriter.ts";
import type { Worked } from "./run.ts";

export interface Job {
  /** With a thread's first block of each input. */
  opening: Opening | undefined;
  block: Block;
  /** Memory for the text. */
  buffer: ArrayBuffer;
}

interface Thread {
  worker: Worker;
  isReady: boolean;
  opening?: Opening;
  waiting: { resolve: (reply: Worked<Rewritten>) => void; reject: (error: Error) => void }[];
}

/** So many blocks wait at a worker, to keep it busy while the main thread is. */
const QUEUED_JOBS = 3;
/** A thread costs more than it saves on less input than this. */
const BYTES_PER_THREAD = 16 * MEBIBYTE;
/** A block of an unusual record stays on the main thread, so that only one is parsed at a time. */
const MAX_JOB_BYTES = 2 * MEBIBYTE;
const STARTING_AT_ONCE = 4;
const ADDRESSES_PER_THREAD = 12e9;
const LIMITS_FILE = "/proc/self/limits";

const debug = debuglog("urlwash");

/** Node ends the whole process if a new thread finds no addresses, so under `ulimit -v` only those start that fit. */
function threadsThatFit(): number {
  const limit = existsSync(LIMITS_FILE) && /^Max address space +(\d+)/m.exec(readFileSync(LIMITS_FILE, "latin1"));
  return limit ? Math.floor(Number(limit[1]) / ADDRESSES_PER_THREAD) : Number.POSITIVE_INFINITY;
}

export class WorkerPool {
  readonly #plan: Plan;
  readonly #threads: Thread[] = [];
  readonly #knownBytes: number;
  #maxWorkers: number;
  #seenBytes = 0;

  constructor(plan: Plan, knownBytes = 0) {
    this.#plan = plan;
    this.#maxWorkers = Math.min(plan.options.jobs ?? availableParallelism(), threadsThatFit()) - 1;
    this.#knownBytes = knownBytes;
    this.#grow();
  }

  /** How many blocks may be under way, which bounds the memory. */
  get capacity(): number {
    return this.#threads.length ? QUEUED_JOBS * (this.#threads.length + 2) : 1;
  }

  /** `undefined` if no worker has time. */
  offer(opening: Opening, block: Block, buffers: BufferPool): Promise<Worked<Rewritten>> | undefined {
    this.#seenBytes += block.bytes.length;
    let idlest: Thread | undefined;
    for (const thread of this.#threads) {
      if (thread.isReady && thread.waiting.length < (idlest?.waiting.length ?? QUEUED_JOBS)) idlest = thread;
    }
    // Only when there is more work than workers, so that a run which waits for its input or output starts few.
    if (!idlest) this.#grow();
    if (!idlest || block.bytes.length > MAX_JOB_BYTES) return undefined;
    const { worker, waiting } = idlest;
    const job: Job = { opening: idlest.opening === opening ? undefined : opening, block, buffer: buffers.take() };
    idlest.opening = opening;
    debug("thread %d takes %d bytes", worker.threadId, block.bytes.length);
    worker.postMessage(job, [block.bytes.buffer, job.buffer]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  stop(): void {
    for (const { worker } of this.#threads) void worker.terminate();
  }

  #grow(): void {
    const worthwhile = Math.floor(Math.max(this.#knownBytes, this.#seenBytes) / BYTES_PER_THREAD);
    const wanted = Math.min(this.#maxWorkers, this.#plan.options.jobs ?? worthwhile);
    const starting = this.#threads.filter(({ isReady }) => !isReady).length;
    if (this.#threads.length >= wanted || starting >= STARTING_AT_ONCE) return;
    try {
      // The bundles all lie in one folder.
      this.#start(new Worker(new URL("./worker.js", import.meta.url), { workerData: this.#plan }));
    } catch (error) {
      this.#stopGrowing(error);
    }
  }

  #start(worker: Worker): void {
    const thread: Thread = { worker, isReady: false, waiting: [] };
    this.#threads.push(thread);
    worker.on("message", (reply: Worked<Rewritten>) => {
      if (thread.isReady) thread.waiting.shift()?.resolve(reply);
      else debug("thread %d is ready", worker.threadId);
      thread.isReady = true;
    });
    worker.on("error", (error) => {
      this.#threads.splice(this.#threads.indexOf(thread), 1);
      this.#stopGrowing(error);
      for (const { reject } of thread.waiting) reject(error);
    });
  }

  /** Where the system has no room for another thread, the others do its work. */
  #stopGrowing(error: unknown): void {
    debug("a thread failed: %s", error);
    this.#maxWorkers = 0;
  }
}
