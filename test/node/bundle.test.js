import { describe, expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/bundle.js";

const LINK = "https://youtu.be/a?si=1&gclid=1&t=2";

describe.each([
  [
    "urlwash",
    "{ clean, cleanUrl, comparisonKey, equivalent, deduplicate }",
    30_000,
    ({ cleanUrl }) => cleanUrl(LINK),
    "?si=1&t=2",
  ],
  ["urlwash/edge", "*", 40_000, ({ cacheKey }) => cacheKey(new Request(LINK)), "?si=1&t=2"],
  ["urlwash/recommended", "*", 60_000, ({ cleanUrl }) => cleanUrl(LINK), "?t=2"],
])("a browser bundle of %s", (entry, names, mostBytes, call, query) => {
  test(`works, is under ${mostBytes} bytes gzipped, and holds no compiler`, async () => {
    const bundle = await bundleForBrowser(`export ${names} from "${entry}";`);
    expect(bundle.gzipBytes).toBeLessThan(mostBytes);
    expect(bundle.files.filter((file) => /cleaner|full|node_modules/.test(file))).toEqual([]);
    const module = await import(`data:text/javascript;base64,${Buffer.from(bundle.text).toString("base64")}`);
    expect(call(module)).toBe(`https://youtu.be/a${query}`);
  });
});
