// The sizes of these bundles are checked on the packed package, in test/install.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/bundle.js";
import { ROOT } from "../../scripts/tools.js";

const LINK = "https://youtu.be/a?si=1&gclid=1&t=2";

test.each([
  ['{ clean, cleanUrl, comparisonKey, equivalent, deduplicate } from "urlwash"', "cleanUrl", "?si=1&t=2"],
  ['* from "urlwash/edge"', "cacheKey", "?si=1&t=2"],
  ['* from "urlwash/recommended"', "cleanUrl", "?t=2"],
  ['* from "urlwash/same-page"', "cleanUrl", "?t=2"],
])("a browser bundle of %s works, and holds no compiler", async (exported, call, query) => {
  const bundle = await bundleForBrowser(`export ${exported};`);
  expect(bundle.files.filter((file) => /cleaner|node_modules/.test(file))).toEqual([]);
  const module = await import(`data:text/javascript;base64,${Buffer.from(bundle.text).toString("base64")}`);
  expect(module[call](LINK)).toBe(`https://youtu.be/a${query}`);
});

test.each([
  [
    "module",
    'import { createCleaner } from "urlwash"; createCleaner({ preset: "samepage" });',
    "policy.preset must be",
  ],
  ["commonjs", 'require("urlwash").createCleaner({ preset: "samepage" });', "policy.preset must be"],
  ["module", 'import { cleanUrl } from "urlwash/same-page"; cleanUrl(1);', "url must be a string"],
])("Node prints an uncaught error in a few lines: %s, %s", (type, script, message) => {
  const { stderr } = spawnSync(process.execPath, [`--input-type=${type}`, "-e", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(stderr).toContain(`TypeError: ${message}`);
  expect(stderr.length).toBeLessThan(2500);
});
