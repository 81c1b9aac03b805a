// Reads the input into a collection.
import type { Input } from "../files/input.ts";
import type { UrlRecord } from "../formats/format.ts";
import type { Options } from "../options.ts";
import { readBlock } from "../pipeline/records.ts";
import { runPipeline } from "../pipeline/run.ts";
import { type UrlVisitor, urlConsumer } from "../pipeline/urls.ts";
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

function answerOfRequest({ method, status, size }: NonNullable<UrlRecord["request"]>, answers: AnswerReader): Answer {
  // HEAD has no size, and what other methods get depends on their body. A size of `-` is Apache's zero.
  return method === "GET" ? answers.read(status, [size === "-" ? "0" : size]) : NO_ANSWER;
}

export async function observe(
  inputs: Input[],
  options: Options,
  collection: Collection,
  answers: AnswerReader,
): Promise<void> {
  const { response = [], status } = options;
  const momentOf = createClock();
  const visit: UrlVisitor = (url, others, { text, request }) => {
    if (!text.trim()) return false;
    const code = status === undefined ? undefined : (others[response.length] ?? "");
    const answer = request ? answerOfRequest(request, answers) : answers.read(code, others.slice(0, response.length));
    return collection.add(url?.trim(), answer, momentOf(request?.time));
  };
  await runPipeline(inputs, {
    policy: collection.policy,
    options,
    otherNames: status === undefined ? response : [...response, status],
    work: (reader, block) => readBlock(reader, block, urlConsumer(reader, visit)),
  });
}
