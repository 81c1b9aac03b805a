import { createCleaner } from "urlwash";
import { consume, splitUrls, timePasses } from "./timing.js";

const CLEANERS = 1000;

function residentBytes() {
  globalThis.gc();
  return process.memoryUsage().rss;
}

/** Many cleaners, each `recommended` plus a field, against one of them. @param {{ text: string }} job */
export async function measure({ text }) {
  const urls = splitUrls(text);
  const create = (number) => createCleaner({ preset: "recommended", removeParameters: [`tenant_${number}`] });
  const inTurn = (cleaners) => () => {
    let sum = 0;
    for (let index = 0; index < urls.length; index++)
      sum += consume(cleaners[index % cleaners.length].cleanUrl(urls[index]));
    return sum;
  };
  const one = inTurn([create(0)]);
  one();
  const before = residentBytes();
  const start = performance.now();
  const many = inTurn(Array.from({ length: CLEANERS }, (_, number) => create(number)));
  const creation = (performance.now() - start) / CLEANERS;
  const times = await timePasses({ one, many });
  return {
    one: (times.one * 1e6) / urls.length,
    many: (times.many * 1e6) / urls.length,
    creation,
    bytes: residentBytes() - before,
  };
}
