// Installs the working tree as a user would. It needs the npm registry, so it is apart from `npm test`.
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build as esbuild } from "esbuild";
import { build as viteBuild } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BUNDLE_LIMITS, gzippedSizes } from "../../scripts/bundle.js";
import { ROOT, tool } from "../../scripts/tools.js";
import { send, startOrigin } from "../hosts/support/http.js";
import { bundleWorker, copyExample, startWorker } from "../hosts/support/workerd.js";
import { outputOf, scratchDirectory } from "../support/processes.js";

const require = createRequire(import.meta.url);
const scratch = scratchDirectory();
const repository = join(scratch, "urlwash");
const sources = { git: `git+${pathToFileURL(repository)}` };

const PROGRAM = `
  import { cleanUrl, createCleaner } from "urlwash";
  import { cacheKey } from "urlwash/edge";
  import * as recommended from "urlwash/recommended";
  import { recommendedRules } from "urlwash/rules";
  import * as samePage from "urlwash/same-page";
  console.log(cleanUrl("https://a.example/?gclid=1&a"));
  console.log(createCleaner({ rules: [recommendedRules] }).cleanUrl("https://youtu.be/v?si=1"));
  console.log(recommended.cleanUrl("https://youtu.be/w?si=1"));
  console.log(samePage.comparisonKey("http://www.a.example/b/"));
  console.log(cacheKey(new Request("https://a.example/?b&msclkid=1&a")));`;
const ANSWERS =
  "https://a.example/?a\nhttps://youtu.be/v\nhttps://youtu.be/w\nhttps://a.example/b\nhttps://a.example/?b&a\n";

function startProject(directory) {
  mkdirSync(directory);
  writeFileSync(join(directory, "package.json"), "{}");
  writeFileSync(join(directory, "program.mjs"), PROGRAM);
}

beforeAll(() => {
  const files = outputOf("git", ["ls-files", "-co", "--exclude-standard"]).trim().split("\n");
  // Git lists a deleted file until the deletion is staged.
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const inRepository = { cwd: repository };
  outputOf("git", ["init"], inRepository);
  outputOf("git", ["add", "."], inRepository);
  outputOf("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test"], inRepository);
  symlinkSync(join(ROOT, "node_modules"), join(repository, "node_modules"));
  sources.tarball = join(repository, outputOf("npm", ["pack"], inRepository).trim().split("\n").at(-1));
});

test("publint and attw pass", () => {
  expect(outputOf(tool("publint"), ["run", "--strict", sources.tarball])).toContain("All good");
  expect(outputOf(tool("attw"), [sources.tarball, "--profile", "node16"])).toContain("urlwash/edge");
});

describe.each(["tarball", "git"])("installed from %s", (source) => {
  const cwd = join(scratch, source);
  const command = join(cwd, "node_modules/.bin/urlwash");

  beforeAll(() => {
    startProject(cwd);
    outputOf("npm", ["install", "--prefer-offline", sources[source]], { cwd });
  });

  test.each([
    ["Node", process.execPath, []],
    ["Deno with no permissions", tool("deno"), ["run", "--no-prompt"]],
    ["Bun", tool("bun"), []],
  ])("it imports in %s", (_, runtime, args) => {
    expect(outputOf(runtime, [...args, "program.mjs"], { cwd })).toBe(ANSWERS);
  });

  test("require() loads it", () => {
    const args = ["-p", 'require("urlwash").cleanUrl("https://a.example/?gclid=1")'];
    expect(outputOf(process.execPath, args, { cwd })).toBe("https://a.example/\n");
  });

  test("require() and import give one module, also where require is a global", () => {
    const script = `Promise.all(["", "/recommended", "/same-page", "/edge", "/rules"].map(async (entry) =>
        (await import("urlwash" + entry)) === (await import(require.resolve("urlwash" + entry)))))
      .then((same) => console.log(...same, require("urlwash").createCleaner().cleanUrl("https://a.example/?gclid=1")))`;
    expect(outputOf(process.execPath, ["-e", script], { cwd })).toBe("true true true true true https://a.example/\n");
  });

  test.each(["node", "jsdom"])("Jest loads every entry point with require(), in its %s environment", (environment) => {
    const entries = { "": "cleanUrl", "/recommended": "cleanUrl", "/same-page": "cleanUrl", "/edge": "cacheKey" };
    const calls = Object.entries(entries).map(([entry, call]) => `require("urlwash${entry}").${call}(link)`);
    writeFileSync(
      join(cwd, "load.test.js"),
      `const link = "https://a.example/?a&gclid=1";
      const cleaner = require("urlwash").createCleaner({ rules: [require("urlwash/rules").recommendedRules] });
      test("cleans", () => expect([${calls}, cleaner.cleanUrl(link)]).toEqual(Array(5).fill("https://a.example/?a")));
      test("takes bytes", () => expect(cleaner.cleanLines(Buffer.from(link), "clean")).toHaveLength(20));`,
    );
    const args = [
      "--json",
      "--no-watchman",
      "--env",
      require.resolve(`jest-environment-${environment}`),
      "load.test.js",
    ];
    expect(JSON.parse(outputOf(tool("jest"), args, { cwd })).numPassedTests).toBe(2);
  });

  test("it brings its manual and its changelog", () => {
    for (const file of ["docs/compile.md", "CHANGELOG.md"]) {
      expect(existsSync(join(cwd, "node_modules/urlwash", file)), file).toBe(true);
    }
  });

  test.each(Object.entries(BUNDLE_LIMITS))("a bundle of %s has at most %i bytes gzipped", async (contents, most) => {
    expect(Math.max(...(await gzippedSizes(contents, cwd)))).toBeLessThanOrEqual(most);
  });

  test("what the command compiles runs where the package is not installed", () => {
    const elsewhere = join(scratch, `${source}-compiled`);
    writeFileSync(join(cwd, "policy.json"), '{ "preset": "samePage", "removeParameters": ["mine"] }');
    for (const [name, ...args] of [
      ["links.mjs", "--documents"],
      ["keys.wasm", "--target", "wasm"],
    ]) {
      outputOf(command, ["compile", "--policy", "policy.json", "--output", join(elsewhere, name), ...args], { cwd });
    }
    const link = "http://www.a.example/b/?mine=1&c";
    writeFileSync(
      join(elsewhere, "use.mjs"),
      `import { cleanText, comparisonKey } from "./links.mjs"; console.log(cleanText("(${link})"), comparisonKey("${link}"));`,
    );
    for (const [runtime, ...args] of [[process.execPath], [tool("deno"), "run", "--no-prompt"], [tool("bun")]]) {
      expect(outputOf(runtime, [...args, "use.mjs"], { cwd: elsewhere })).toBe(
        "(http://www.a.example/b/?c) https://a.example/b?c\n",
      );
    }
    const embedder = [join(ROOT, "examples/wasm/keys.js"), "keys.wasm", link];
    expect(outputOf(process.execPath, embedder, { cwd: elsewhere })).toBe("https://a.example/b?c\n");
  });

  test("it brings the rule sets' schema", () => {
    const args = ["-p", 'require("urlwash/rule-set.schema.json").$schema'];
    expect(outputOf(process.execPath, args, { cwd })).toContain("json-schema.org");
  });

  test.each([
    ["program.mts", "nodenext"],
    ["program.cts", "node16"],
  ])("its types check in %s under %s, without skipLibCheck", (file, module) => {
    writeFileSync(join(cwd, file), PROGRAM);
    expect(outputOf(tool("tsc"), ["--strict", "--noEmit", "--module", module, file], { cwd })).toBe("");
  });

  test("Vite's tree shaking keeps the core", async () => {
    const rollupOptions = { input: join(cwd, "program.mjs"), output: { entryFileNames: "bundle.mjs" } };
    await viteBuild({ root: cwd, configFile: false, logLevel: "error", build: { rollupOptions } });
    expect(outputOf(process.execPath, ["dist/bundle.mjs"], { cwd })).toBe(ANSWERS);
  });

  test.each([
    ["as it is", {}],
    ["with conditions of its own", { conditions: ["production"] }],
    ["as CommonJS", { format: "cjs" }],
  ])("esbuild bundles it for Node %s, and the bundle runs elsewhere", async (_, options) => {
    const outfile = join(scratch, `${source}-bundle.${options.format ?? "mjs"}`);
    const entryPoints = [join(cwd, "program.mjs")];
    await esbuild({
      entryPoints,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      logLevel: "error",
      ...options,
    });
    expect(outputOf(process.execPath, [outfile], { cwd: scratch })).toBe(ANSWERS);
  });

  test("under edge-light, each core is an imported module and none is compiled from bytes", async () => {
    const options = {
      bundle: true,
      format: "esm",
      conditions: ["edge-light"],
      external: ["*.wasm?module"],
      write: false,
    };
    const [{ text }] = (await esbuild({ entryPoints: [join(cwd, "program.mjs")], ...options })).outputFiles;
    expect(text.match(/\w+\.wasm\?module/g).sort()).toEqual(
      ["documents", "full", "keys", "plain", "rules"].map((core) => `${core}.wasm?module`),
    );
    expect(text).not.toContain("new WebAssembly.Module(");
  });

  test("wrangler bundles the example Worker with it, and workerd runs that", async () => {
    const bundle = await bundleWorker(copyExample(cwd));
    const origin = await startOrigin(({ url }) => ({ body: url }));
    onTestFinished(origin.close);
    const { miniflare, port } = await startWorker(bundle, origin.port);
    onTestFinished(() => miniflare.dispose());
    expect((await send(port, "/?b&msclkid=1&a")).text).toBe("/?b&a");
  });

  test.each([
    ["Node", command, []],
    ["Deno", tool("deno"), ["run", "-A", command]],
    ["Bun", tool("bun"), [command]],
  ])("the command runs in %s", (_, runtime, args) => {
    expect(outputOf(runtime, [...args, "key"], { cwd, input: "https://a.example/?b&a\n" })).toBe(
      "https://a.example?a&b\n",
    );
  });
});

test("bun add takes the tarball", () => {
  const cwd = join(scratch, "bun");
  startProject(cwd);
  outputOf(tool("bun"), ["add", sources.tarball], { cwd });
  expect(outputOf(tool("bun"), ["program.mjs"], { cwd })).toBe(ANSWERS);
});
