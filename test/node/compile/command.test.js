import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { tool } from "../../../scripts/tools.js";
import { outputOf } from "../../support/processes.js";
import { folderWith, shell, succeeded } from "../cli/run.js";

const POLICY = { preset: "cache", removeParameters: ["mine"] };
const RULES = { version: 1, name: "shop", rules: [{ id: "promo", hosts: ["shop.example"], remove: ["promo"] }] };
const INPUTS = { "policy.json": POLICY, "rules.json": RULES };
const COMPILE = ["compile", "--policy", "policy.json", "--rules", "rules.json"];

test("it writes a module under the options' policy, with the fingerprint at its top", async () => {
  const { call, path, read } = folderWith(INPUTS);
  expect(await call([...COMPILE, "--preset", "samePage", "--output", "src/links.mjs"])).toEqual(succeeded(""));
  const { fingerprint } = createCleaner({ ...POLICY, preset: "samePage", rules: [RULES] });
  expect(read("src/links.mjs").split("\n", 3).slice(1)).toEqual([
    `// Fingerprint: ${fingerprint}`,
    '// Policy: {"preset":"samePage","removeParameters":["mine"],"rules":[{"name":"shop","rules":1}]}',
  ]);
  const script = `import { comparisonKey } from "${pathToFileURL(path("src/links.mjs"))}";
    console.log(comparisonKey("http://www.shop.example/a?mine=1&promo=2&b"))`;
  expect(outputOf(process.execPath, ["--input-type=module", "-e", script])).toBe("https://shop.example/a?b\n");
});

test.each([
  [
    ["--output", "a.js"],
    ["a.d.ts", "a.js"],
  ],
  [
    ["--output", "a.mjs", "--documents"],
    ["a.d.mts", "a.mjs"],
  ],
  [
    ["--output", "a.js", "--target", "workerd"],
    ["a.d.ts", "a.js", "a.wasm"],
  ],
  [["--output", "a.wasm", "--target", "wasm"], ["a.wasm"]],
])("%j writes %j, the same in any folder and any process", async (args, names) => {
  const [first, second] = [folderWith(INPUTS), folderWith(INPUTS)];
  await first.call([...COMPILE, ...args]);
  expect(second.run([...COMPILE, ...args])).toEqual(succeeded(""));
  expect(first.list()).toEqual([...names, ...Object.keys(INPUTS)]);
  for (const name of names) expect(readFileSync(first.path(name)).equals(readFileSync(second.path(name)))).toBe(true);
});

test.each([
  ["links.js", []],
  ["links.mjs", ["--documents"]],
])("the declarations of %s check on their own, and refuse a wrong call", async (name, args) => {
  const { call, cwd } = folderWith({
    "package.json": { type: "module" },
    "use.ts": `import { type CleanResult, clean, fingerprint, group, withCleanUrls } from "./${name}";
      const result: CleanResult = clean(fingerprint);
      const key: string | null = group([{ url: result.originalUrl }], ({ url }) => url)[0].key;
      export default { fetch: withCleanUrls((request: Request) => new Response(request.url + key)) };
      // @ts-expect-error
      clean(1);`,
  });
  await call(["compile", "--output", name, ...args]);
  expect(outputOf(tool("tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.ts"], { cwd })).toBe("");
});

test.each([
  { preset: "samepage" },
  { key: { fragment: "drop" } },
  { rules: [{ ...RULES, rules: [{ id: "a", remove: [{ regex: "(" }] }] }] },
  { rules: Array.from({ length: 40 }, (_, index) => ({ ...RULES, name: `set ${index}`, isolated: true })) },
])("a bad policy gets the error of createCleaner, and no file is touched: %#", async (policy) => {
  const old = { "a.js": "old", "a.d.ts": "old", "a.wasm": "old" };
  const { call, list, read } = folderWith({ "policy.json": policy, ...old });
  const { status, stderr } = await call([
    "compile",
    "--policy",
    "policy.json",
    "--target",
    "workerd",
    "--output",
    "a.js",
  ]);
  expect(status).toBe(2);
  expect(() => createCleaner(policy)).toThrow(new TypeError(stderr.replace("urlwash: policy.json: ", "").trim()));
  expect(list().filter((name) => read(name) === "old")).toEqual(Object.keys(old).sort());
  expect(list()).toHaveLength(4);
});

test("where one file cannot be written, none is replaced", () => {
  const { run, path, read, list } = folderWith({ "a.js": "old", "a.wasm": "old" });
  mkdirSync(path("a.d.ts"));
  const { status, stderr } = run(["compile", "--target", "workerd", "--output", "a.js"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("a.d.ts")]);
  expect([read("a.js"), read("a.wasm"), list()]).toEqual(["old", "old", ["a.d.ts", "a.js", "a.wasm"]]);
});

test("a folder that cannot be made is an error, and not an endless loop", () => {
  const { cwd } = folderWith();
  const script = 'mkdir gone; cd gone; rmdir ../gone; timeout 20 "$NODE" "$COMMAND" compile --output a/b/c.js';
  expect(shell(script, cwd)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^urlwash: a: /m) });
});

test.each([
  [[], "--output with a name that ends in .js or .mjs"],
  [["--output", "a.ts"], "--output with a name that ends in .js or .mjs"],
  [["--output", "a.wasm"], "or else --target wasm"],
  [["--output", "a.js", "--target", "wasm"], "ends in .wasm"],
  [["--output", "a.wasm", "--target", "wasm", "--documents"], "--documents does not go with --target wasm"],
  [["--output", "a.js", "--target", "node"], "module, workerd, wasm"],
  [["--output", "a.wasm", "--target", "wasm", "--rules", "regex.json"], '"doubled" of "shop"'],
])("%j is refused", (args, message) => {
  const regex = { ...RULES, rules: [{ id: "doubled", remove: [{ regex: "(.)\\1" }] }] };
  const { run, list } = folderWith({ "regex.json": regex });
  expect(run(["compile", ...args])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(list()).toEqual(["regex.json"]);
});
