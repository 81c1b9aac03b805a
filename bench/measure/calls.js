// The part of the benchmark that runs unchanged in every runtime.
import * as urlwash from "urlwash";
import { RIVALS } from "./rivals.js";
import { consume, eachUrl, splitUrls, throughStream, timePasses } from "./timing.js";

/** The calls on one URL. @param {typeof urlwash} library @param {import("urlwash").RuleSet[]} ruleSets */
export function callsOf({ clean, cleanUrl, comparisonKey, createCleaner }, ruleSets) {
  return {
    cleanUrl,
    comparisonKey,
    clean(url) {
      const result = clean(url);
      return consume(result.cleanUrl) + result.removedParameters.length ? result.comparisonKey : null;
    },
    recommended: createCleaner({ preset: "recommended" }).cleanUrl,
    crawler: createCleaner({ preset: "crawler" }).cleanUrl,
    ...(ruleSets.length && { "imported lists": createCleaner({ rules: ruleSets }).cleanUrl }),
  };
}

/**
 * Nanoseconds a URL, by contender.
 * @param {{ text: string, ruleSets: import("urlwash").RuleSet[] }} job
 */
export async function measure({ text, ruleSets }) {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(text);
  const urls = splitUrls(text);
  const room = new Uint8Array(bytes.length);
  const cleaner = urlwash.createCleaner();
  const calls = {
    ...callsOf(urlwash, ruleSets),
    ...RIVALS,
    encodeInto: (url) => (encoder.encodeInto(url, room).written ? url : null),
  };
  const times = await timePasses({
    stream: throughStream(bytes, cleaner.stream),
    cleanLines: () => cleaner.cleanLines(bytes, "clean").length,
    ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, eachUrl(urls, call)])),
    "a stream that only copies": throughStream(
      bytes,
      () => new TransformStream({ transform: (chunk, next) => next.enqueue(new Uint8Array(chunk)) }),
    ),
    memcpy() {
      room.set(bytes);
      return room[0];
    },
  });
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / urls.length]));
}
