import { expect, test } from "vitest";
import { outputOf } from "../support/processes.js";

const PROGRAM = `
  let started = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (type, args) => (started++, new type(...args)) });
  const { cacheKey, campaignOf, redirectToClean, withCleanUrls } = await import("urlwash/edge");
  for (const path of ["/a", "/a#b?c", "/a?gclid=1"]) {
    for (const call of [cacheKey, campaignOf, redirectToClean, withCleanUrls(() => new Response(), { sortQuery: true })]) {
      await call(new Request("https://a.example" + path));
    }
    console.log(path, started);
  }`;

test("the core starts only with the first request that has a query", () => {
  // The other instance is the decoder of the core's text.
  expect(outputOf(process.execPath, ["--input-type=module", "-e", PROGRAM])).toBe("/a 0\n/a#b?c 0\n/a?gclid=1 2\n");
});
