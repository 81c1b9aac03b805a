// Compiled modules and the ready-made entries as plain files, outside any package, in each real runtime.
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { Miniflare } from "miniflare";
import { chromium } from "playwright";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT, tool } from "../../scripts/tools.js";
import { CHROMIUM_ARGS, findBrowser } from "../support/browsers.js";
import { expectedOutcomes, writeCompiledFixtures } from "../support/compiled-fixtures.js";
import { FIREFOX, launchFirefox } from "../support/firefox.js";
import { outputOf, scratchDirectory } from "../support/processes.js";

const directory = scratchDirectory();
const DENO = [tool("deno"), ["run", "--no-prompt"]];
const ENTRY_ANSWERS = [
  "https://youtu.be/a?si=1",
  "https://youtu.be/a",
  "https://youtu.be/a",
  "https://youtu.be/a?si=1",
];
const FILES = {
  "entries.mjs": `import { cleanUrl, createCleaner } from "./index.js";
    import * as recommended from "./recommended.js";
    import * as samePage from "./same-page.js";
    import { cacheKey } from "./edge.js";
    const link = "https://youtu.be/a?si=1&gclid=1";
    export const answers = [cleanUrl(link), recommended.cleanUrl(link), samePage.cleanUrl(link), cacheKey(link, createCleaner())];`,
  "print-entries.mjs": 'import { answers } from "./entries.mjs"; console.log(JSON.stringify(answers));',
  "print.mjs": 'import { outcomes } from "./fixtures.mjs"; console.log(outcomes());',
  "page.mjs": `import { outcomes } from "./fixtures.mjs";
    import { answers } from "./entries.mjs";
    globalThis.results = { outcomes: outcomes(), answers };`,
  "page.html": '<!doctype html><script type="module" src="page.mjs"></script>',
};
let expected;

beforeAll(() => {
  writeCompiledFixtures(directory);
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(directory, name), text);
  for (const name of readdirSync(join(ROOT, "dist")).filter((file) => file.endsWith(".js"))) {
    copyFileSync(join(ROOT, "dist", name), join(directory, name));
  }
  expected = expectedOutcomes();
  expect(expected.flatMap(({ results }) => results).length).toBeGreaterThan(800);
});

test.each([
  ["Node", process.execPath, []],
  ["Deno, with no package.json and no permissions", ...DENO],
  ["Bun", tool("bun"), []],
])("compiled modules pass the fixtures in %s", (_, runtime, args) => {
  const output = outputOf(runtime, [...args, "print.mjs"], { cwd: directory, maxBuffer: 1 << 26 });
  expect(JSON.parse(output)).toEqual(expected);
});

test("Deno imports the ready-made entries with no package.json", () => {
  expect(JSON.parse(outputOf(DENO[0], [...DENO[1], "print-entries.mjs"], { cwd: directory }))).toEqual(ENTRY_ANSWERS);
});

test("modules for workerd pass the fixtures inside a request", async () => {
  const modulesRoot = join(directory, "workerd");
  writeCompiledFixtures(modulesRoot, "workerd");
  const names = ["worker.mjs", ...readdirSync(modulesRoot)];
  writeFileSync(
    join(modulesRoot, names[0]),
    'import { outcomes } from "./fixtures.mjs"; export default { fetch: () => new Response(outcomes()) };',
  );
  const modules = names.map((name) => ({
    type: name.endsWith(".wasm") ? "CompiledWasm" : "ESModule",
    path: join(modulesRoot, name),
  }));
  const miniflare = new Miniflare({ cf: false, modules, modulesRoot, compatibilityDate: "2024-09-23" });
  onTestFinished(() => miniflare.dispose());
  expect(await (await fetch(await miniflare.ready)).json()).toEqual(expected);
});

describe('a plain <script type="module">', () => {
  function serve(pathname, response) {
    const path = join(directory, basename(pathname));
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", path.endsWith(".html") ? "text/html" : "text/javascript");
    response.setHeader("Content-Security-Policy", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
    response.end(readFileSync(path));
  }

  async function check(browser, origin) {
    const page = await browser.newPage();
    await page.goto(`${origin}/page.html`, { timeout: 0 });
    const { outcomes, answers } = await page.evaluate(() => globalThis.results);
    expect(JSON.parse(outcomes)).toEqual(expected);
    expect(answers).toEqual(ENTRY_ANSWERS);
  }

  test.skipIf(!findBrowser("chromium"))("runs them in Chromium", async () => {
    const server = createServer((request, response) => serve(request.url, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const browser = await chromium.launch({ executablePath: findBrowser("chromium"), args: CHROMIUM_ARGS });
    onTestFinished(() => browser.close());
    await check(browser, `http://127.0.0.1:${server.address().port}`);
  });

  test.skipIf(!FIREFOX)("runs them in Firefox", async () => {
    const firefox = await launchFirefox((url, _request, response) => serve(url.pathname, response));
    onTestFinished(firefox.close);
    await check(firefox.browser, "http://compiled.test");
  });
});
