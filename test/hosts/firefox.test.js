// The shared fixtures in Firefox. Vitest's browser mode needs Playwright's own build of it, so Puppeteer drives this one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { FIREFOX, launchFirefox } from "../support/firefox.js";

const FIXTURES = join(ROOT, "test/fixtures");
const files = readdirSync(FIXTURES).filter((name) => name.endsWith(".json"));

// Groups and results cross as JSON text, which carries lone surrogates safely.
const RUNNER = `
  import { createCleaner } from "urlwash";
  import { runCase } from "./test/support/run-case.js";

  globalThis.runGroup = (text) => {
    const group = JSON.parse(text);
    let cleaner;
    const outcomes = group.cases.map((fixture) => {
      try {
        cleaner ??= createCleaner(group.policy);
        return { result: runCase(cleaner, group, fixture) };
      } catch (error) {
        return { error: String(error) };
      }
    });
    return JSON.stringify(outcomes);
  };`;

describe.skipIf(!FIREFOX)("Firefox", () => {
  let firefox;
  let page;

  beforeAll(async () => {
    const stdin = { contents: RUNNER, resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    firefox = await launchFirefox((url, _request, response) => {
      const isScript = url.pathname === "/runner.js";
      response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
      response.setHeader("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
      response.end(isScript ? outputFiles[0].text : '<!doctype html><script type="module" src="/runner.js"></script>');
    });
    page = await firefox.browser.newPage();
    await page.goto("http://fixtures.test/", { timeout: 0 });
  });

  afterAll(() => firefox?.close());

  test("this is the runtime that it claims to be", async () => {
    expect(await page.evaluate(() => navigator.userAgent)).toMatch(/Firefox\//);
    expect(files.length).toBeGreaterThan(0);
  });

  for (const file of files) {
    for (const group of JSON.parse(readFileSync(join(FIXTURES, file), "utf8"))) {
      describe(`${file}: ${group.name}`, () => {
        let outcomes;

        beforeAll(async () => {
          outcomes = JSON.parse(await page.evaluate((text) => runGroup(text), JSON.stringify(group)));
        });

        for (const [index, fixture] of group.cases.entries()) {
          test(JSON.stringify(fixture.args).slice(0, 200), () => {
            expect(outcomes[index]).toEqual({ result: fixture.expect });
          });
        }
      });
    }
  }
});
