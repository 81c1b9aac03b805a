import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import * as edge from "urlwash/edge";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/tools.js";
import { compile, importCompiled, OWN_POLICY } from "../../support/compile.js";
import { LINKS } from "../../support/links.js";
import { PRESETS } from "../../support/vocabulary.js";

const ruleSet = (...rules) => ({ rules: [{ version: 1, name: "mine", rules }] });

test.each([...PRESETS.map((preset) => ({ preset })), OWN_POLICY])(
  "under $preset it is as a cleaner",
  async (policy) => {
    const [compiled, cleaner] = [await importCompiled(policy), createCleaner(policy)];
    for (const call of ["clean", "cleanUrl", "comparisonKey"]) {
      expect(LINKS.map(compiled[call])).toEqual(LINKS.map(cleaner[call]));
    }
    expect(compiled.fingerprint).toBe(cleaner.fingerprint);
  },
);

test("it exports the plain calls, group, fingerprint and the edge functions, and on request those for documents", async () => {
  const names = ["clean", "cleanUrl", "comparisonKey", "deduplicate", "equivalent", "group", "fingerprint"];
  names.push(...Object.keys(edge));
  expect(Object.keys(await importCompiled({})).sort()).toEqual(names.sort());
  names.push("cleanText", "cleanHtml", "findLinks");
  expect(Object.keys(await importCompiled({}, { documents: true })).sort()).toEqual(names.sort());
});

test.each(["conservative", "cache", "recommended", "samePage"])(
  "under %s its edge functions are those of urlwash/edge with that cleaner",
  async (preset) => {
    const policy = { preset, removeParameters: ["mine"], keepParameters: ["gclid"] };
    const [compiled, cleaner] = [await importCompiled(policy), createCleaner(policy)];
    const handle = compiled.withCleanUrls(({ url }) => new Response(url));
    const response = await handle(new Request("https://a.example/?b&mine=1&gclid=2#c"));
    expect(await response.text()).toMatch(/^https:\/\/a\.example\/\?b&gclid=2\b/);
    const urls = LINKS.filter((link) => /^https?:\/\/[^@]*$/.test(link) && URL.canParse(link));
    expect(urls.map((url) => compiled.cacheKey(url))).toEqual(urls.map((url) => edge.cacheKey(url, cleaner)));
  },
);

test.each([
  ["plain", { removeParameters: ["a"], key: { subdomains: "remove" } }],
  ["rules", { preset: "cache", removeParameters: ["a"] }],
  ["rules", { skipHosts: ["a.example"] }],
  ["rules", { preset: "recommended", unwrap: "off" }],
  ["unwrapping", { unwrap: "auto" }],
  ["unwrapping", { preset: "recommended" }],
  ["keys", { parser: "browser" }],
  ["keys", { key: { query: "essential" } }],
  ["keys", ruleSet({ id: "a", key: { ignore: ["page"] } })],
  ["documents", {}, true],
  ["full", { preset: "samePage" }, true],
])("the smallest core is %s for %j", (core, policy, documents = false) => {
  const { wasm } = compile(policy, { target: "workerd", documents });
  expect(Buffer.compare(wasm, readFileSync(join(ROOT, `dist/cores/${core}.wasm`)))).toBe(0);
});

describe("text from a policy stays text", () => {
  const TEXTS = [
    '"; globalThis.escaped = true; "',
    "\nglobalThis.escaped = true;//",
    "\u2028globalThis.escaped = true;//",
    "*/ globalThis.escaped = true; /*",
    "`;$".concat("{globalThis.escaped = true}`"),
    "</script><!--",
    "//# sourceMappingURL=a",
    "$&$'\\",
    "__proto__",
    "é😀",
  ];

  test.each(TEXTS)("%j", async (text) => {
    const regex = `(.)\\1|${text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}`;
    const rules = [{ id: text, remove: [{ regex }], rewrite: { regex: "^/x", replace: `/${text}` } }];
    const policy = { keepParameters: [text.replaceAll("*", "")], rules: [{ version: 1, name: text, rules }] };
    const { module } = compile(policy);
    expect(module.slice(0, module.indexOf("COMPILED_FINGERPRINT"))).not.toMatch(/[^\n -~]|<\/|<!|\/\/#/);
    const [compiled, cleaner] = [await importCompiled(policy), createCleaner(policy)];
    const url = `https://a.example/x?${encodeURIComponent(text)}=1&aa&b`;
    expect(compiled.clean(url)).toEqual(cleaner.clean(url));
    expect(globalThis.escaped).toBe(undefined);
    const named = JSON.parse(module.match(/^\/\/ Policy: (.*)$/m)[1]);
    expect(named).toMatchObject({ keepParameters: policy.keepParameters, rules: [{ name: text, rules: 1 }] });
  });
});
