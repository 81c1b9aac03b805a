// The invariants of docs/stability.md. Each check throws where one does not hold.
import assert from "node:assert/strict";
import { platformUrl } from "../../dist/bindings/common/platform-url.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const CONTROL = /\p{Cc}/gu;
const ENCODED_SPACE_AT_END = /(?:%20|%C2%A0|%EF%BB%BF)$/;
const CONSERVATIVE_TRACKER = /^(?:utm_.*|fbclid|gclid|igshid|ttclid|mc_cid|mc_eid|_hsenc)$/is;

export const trim = (url) => url.replace(/^[\0- \u00a0\ufeff]+|[\0- \u00a0\ufeff]+$/g, "");

function hitsLimit({ warnings }) {
  return warnings.some(({ code }) => code === "unwrap-limit" || code === "rule-skipped");
}

/** What holds under any policy. Returns the result. */
export function checkResult(cleaner, url) {
  const result = cleaner.clean(url);
  assert.equal(result.originalUrl, url);
  assert.equal(cleaner.cleanUrl(url), result.cleanUrl ?? url, "cleanUrl differs from clean");
  assert.equal(cleaner.comparisonKey(url), result.comparisonKey, "comparisonKey differs from clean");
  assert.equal(result.validationErrors.length, result.isValid ? 0 : 1);
  for (const output of [result.cleanUrl ?? "", result.comparisonKey ?? "", ...result.removedParameters]) {
    for (const control of output.match(CONTROL) ?? []) assert.ok(url.includes(control), "a new control character");
  }
  return result;
}

export function checkCleaningTwice(cleaner, result) {
  if (!result.isValid || hitsLimit(result)) return;
  const again = cleaner.clean(result.cleanUrl);
  if (!hitsLimit(again)) assert.equal(again.cleanUrl, result.cleanUrl, "cleaning twice differs from cleaning once");
}

export function checkKeyOfCleanUrl(cleaner, result) {
  if (!result.isValid || hitsLimit(result) || ENCODED_SPACE_AT_END.test(result.cleanUrl)) return;
  assert.equal(cleaner.comparisonKey(result.cleanUrl), result.comparisonKey, "the clean URL has another key");
}

/** Only where no rules apply. */
export function checkKeyingTwice(cleaner, { comparisonKey }) {
  if (comparisonKey) assert.equal(cleaner.comparisonKey(comparisonKey), comparisonKey, "keying a key changes it");
}

export function checkPreset(cleaner, preset, url) {
  const result = checkResult(cleaner, url);
  checkCleaningTwice(cleaner, result);
  checkKeyOfCleanUrl(cleaner, result);
  if (!["recommended", "samePage", "cache"].includes(preset)) checkKeyingTwice(cleaner, result);
  if (preset === "conservative") checkSameLink(result);
  return result;
}

/** Under `conservative`, the platform's parser sees the same link before and after. */
function checkSameLink({ originalUrl, cleanUrl, warnings }) {
  const isSigned = warnings.some(({ code }) => code === "signed-url");
  const trimmed = trim(originalUrl);
  if (!cleanUrl || !platformUrl(trimmed)) return;
  const view = (url, pairs) => [url.origin, url.username, url.password, url.pathname, url.hash, pairs];
  const [before, after] = [new URL(trimmed), new URL(cleanUrl)];
  const pairsOf = (url) => url.search.slice(1).split("&").filter(Boolean);
  const survives = (pair) => isSigned || !CONSERVATIVE_TRACKER.test([...new URLSearchParams(`&${pair}`).keys()][0]);
  assert.deepEqual(view(after, pairsOf(after)), view(before, pairsOf(before).filter(survives)));
}

/** The lines that the bulk calls must give for these URLs, which hold no line ending. */
export function expectedLines(cleaner, urls, output) {
  if (output === "unique") return cleaner.deduplicate(urls).urls;
  return urls.map((url) => (output === "key" ? (cleaner.comparisonKey(url) ?? "") : cleaner.cleanUrl(url)));
}

export async function checkStream(cleaner, urls, output, nextChunkLength) {
  const bytes = encoder.encode(urls.map((url) => `${url}\n`).join(""));
  const chunks = [];
  for (let start = 0; start < bytes.length; start += chunks.at(-1).length) {
    chunks.push(bytes.subarray(start, start + nextChunkLength()));
  }
  const actual = await new Response(ReadableStream.from(chunks).pipeThrough(cleaner.stream({ output }))).arrayBuffer();
  assert.deepEqual(decoder.decode(actual).split("\n"), [...expectedLines(cleaner, urls, output), ""]);
  if (output !== "unique") assert.deepEqual(cleaner.cleanLines(bytes, output), new Uint8Array(actual));
}

export function isOneLine(url) {
  return !/[\n\r]/.test(url) && url.isWellFormed();
}
