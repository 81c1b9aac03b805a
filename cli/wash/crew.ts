// The worker threads of a run. The main thread is one of the jobs: it takes the blocks that they have no time for.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { debuglog } from "node:util";
import type { Worker } from "node:worker_threads";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { MEBIBYTE } from "../bytes.ts";
import type { Job, Plan } from "./washer.ts";
import type { Reply } from "./worker.ts";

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

interface Member {
  worker: Worker;
  isReady: boolean;
  waiting: { resolve: (reply: Reply) => void; reject: (error: Error) => void }[];
}

export class Crew {
  readonly #plan: Plan;
  #policy: CompiledPolicy | undefined;
  readonly #members: Member[] = [];
  readonly #isAskedFor: boolean;
  readonly #knownBytes: number;
  #maxWorkers: number;
  #seenBytes = 0;

  constructor(plan: Plan, knownBytes = 0) {
    const { jobs } = plan.options;
    this.#plan = plan;
    this.#isAskedFor = jobs !== undefined;
    this.#maxWorkers = Math.min(jobs ?? availableParallelism(), threadsThatFit()) - 1;
    this.#knownBytes = knownBytes;
  }

  /** How many blocks may be under way, which bounds the memory. */
  get capacity(): number {
    return this.#members.length ? QUEUED_JOBS * (this.#members.length + 2) : 1;
  }

  /** Workers may start before it is compiled. */
  brief(policy: CompiledPolicy): void {
    this.#policy = policy;
    for (const { worker } of this.#members) worker.postMessage(policy);
  }

  /** Takes the job's memory until the reply, or returns `undefined` if no worker has time. */
  offer(job: Job): Promise<Reply> | undefined {
    this.#seenBytes += job.bytes.length;
    let idlest: Member | undefined;
    for (const member of this.#members) {
      if (member.isReady && member.waiting.length < (idlest?.waiting.length ?? QUEUED_JOBS)) idlest = member;
    }
    if (!idlest || job.bytes.length > MAX_JOB_BYTES) return undefined;
    const { worker, waiting } = idlest;
    debug("thread %d takes %d bytes", worker.threadId, job.bytes.length);
    worker.postMessage(job, [job.bytes.buffer, job.room]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  /** Call it at the start, and when there is more work than workers, so that a run which waits for its input or output starts few. */
  async grow(): Promise<void> {
    const worthwhile = Math.floor(Math.max(this.#knownBytes, this.#seenBytes) / BYTES_PER_THREAD);
    const wanted = Math.min(this.#maxWorkers, this.#isAskedFor ? this.#maxWorkers : worthwhile);
    const starting = this.#members.filter(({ isReady }) => !isReady).length;
    if (this.#members.length >= wanted || starting >= STARTING_AT_ONCE) return;
    const { Worker } = await import("node:worker_threads");
    try {
      this.#enlist(new Worker(new URL("./worker.js", import.meta.url), { workerData: this.#plan }));
    } catch (error) {
      this.#stopGrowing(error);
    }
  }

  dismiss(): void {
    for (const { worker } of this.#members) void worker.terminate();
  }

  #enlist(worker: Worker): void {
    const member: Member = { worker, isReady: false, waiting: [] };
    this.#members.push(member);
    if (this.#policy) worker.postMessage(this.#policy);
    worker.on("message", (reply: Reply) => {
      if (member.isReady) member.waiting.shift()?.resolve(reply);
      else debug("thread %d is ready", worker.threadId);
      member.isReady = true;
    });
    worker.on("error", (error) => {
      this.#members.splice(this.#members.indexOf(member), 1);
      this.#stopGrowing(error);
      for (const { reject } of member.waiting) reject(error);
    });
  }

  /** Where the system has no room for another thread, the others do its work. */
  #stopGrowing(error: unknown): void {
    debug("a thread failed: %s", error);
    this.#maxWorkers = 0;
  }
}
