// Made-up sites whose answers are known, and the report on their traffic without a process in between.
import { AnswerReader } from "../../../../cli/report/answer.ts";
import { Collection, LIMITS } from "../../../../cli/report/collection.ts";
import { analyse } from "../../../../cli/report/report.ts";
import { compile } from "../../../../cli/settings.ts";
import { Random } from "../../../support/random.js";

export const ORIGIN = "https://shop.example";
const SMALL = { ...LIMITS, urls: 20_000, textBytes: 4e6 };

export function range(count, item = (index) => index) {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** A size that no other page has. */
export function sizeOf(page) {
  return 5000 + 211 * page;
}

/** `count` requests, each `[target, response, status]` as `request` gives it. */
export function traffic(seed, count, request) {
  const random = new Random(seed);
  return range(count, (moment) => request(random, moment));
}

export function reportOn(requests, { isTimed = true, limits, policy } = {}) {
  const collection = new Collection(compile(policy ?? {}, {}), { ...SMALL, ...limits });
  const answers = new AnswerReader();
  for (const [moment, [target, response, status = 200]] of requests.entries()) {
    const url = target.startsWith("/") ? ORIGIN + target : target;
    collection.add(url, answers.read(String(status), [String(response ?? "")]), moment);
  }
  return analyse(collection, answers, { isTimed, top: 3 }).report;
}

/** By name: the verdict, or for `unknown` its reason. */
export function verdictsOn(requests, options) {
  const entries = reportOn(requests, options).parameters.map(({ name, verdict, reason }) => [
    name,
    verdict === "unknown" ? reason : verdict,
  ]);
  return Object.fromEntries(entries);
}

/** Each of ten steady pages, without a query and with each of these. */
export function ignoredEverywhere(...queries) {
  return range(10).flatMap((page) => ["", ...queries].map((query) => [`/p/${page}${query}`, sizeOf(page)]));
}

export function times(count, requests) {
  return range(count, () => requests).flat();
}
