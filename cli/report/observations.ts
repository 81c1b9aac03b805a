// Reads the input into a collection.
import type { ReportOptions } from "../commands/report.ts";
import { readRecords, type UrlRecord } from "../records/read.ts";
import { type Answer, type AnswerReader, NO_ANSWER } from "./answer.ts";
import type { Collection } from "./collection.ts";

/** `17/May/2015:10:05:03 +0000` */
const LOG_TIME = /^(\d+)\/(\w+)\/(\d+):/;
/** The order of lines tells apart the requests of one second. */
const SECONDS_PER_LINE = 1e-8;

/**
 * Seconds since the first line, since logs may be given in any order. A record without a time has that of the one
 * before, so rows that have none stay in their order.
 */
function createClock(): (time: string | undefined) => number {
  let lastTime: string | undefined;
  let start: number | undefined;
  let seconds = 0;
  let lines = 0;
  return (time = "") => {
    const parsed = time === lastTime ? Number.NaN : Date.parse(time.replace(LOG_TIME, "$1 $2 $3 ")) / 1000;
    lastTime = time;
    if (!Number.isNaN(parsed)) {
      start ??= parsed;
      seconds = parsed - start;
    }
    return seconds + lines++ * SECONDS_PER_LINE;
  };
}

function answerOf({ request, evidence }: UrlRecord, answers: AnswerReader, hasStatus: boolean): Answer {
  if (!request)
    return hasStatus ? answers.read(evidence[0] ?? "", evidence.slice(1)) : answers.read(undefined, evidence);
  // HEAD has no size, and what other methods get depends on their body. A size of `-` is Apache's zero.
  const { method, status, size } = request;
  return method === "GET" ? answers.read(status, [size === "-" ? "0" : size]) : NO_ANSWER;
}

export async function observe(options: ReportOptions, collection: Collection, answers: AnswerReader): Promise<void> {
  const { response = [], status } = options;
  const hasStatus = status !== undefined;
  const momentOf = createClock();
  for await (const records of readRecords(options, hasStatus ? [status, ...response] : response)) {
    for (const record of records) {
      if (record.isBlank) continue;
      collection.add(record.url?.trim(), answerOf(record, answers, hasStatus), momentOf(record.request?.time));
    }
  }
}
