// The scripts of examples/page, in Chromium.
import { build } from "esbuild";
import { chromium } from "playwright";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { CHROMIUM_ARGS, findBrowser } from "../support/browsers.js";
import { startOrigin } from "./support/http.js";

const executablePath = findBrowser("chromium");
const TRACKED = "See https://a.example/?id=7&utm_source=mail, or not.";
const CLEAN = "See https://a.example/?id=7, or not.";
const PAGE = `<!doctype html><script type="module" src="/page.js"></script>
  <p id="tracked">${TRACKED.replace("&", "&amp;")}</p><p id="plain"><b>Bold</b> text</p>
  <textarea></textarea><input type="password">`;
const SCRIPT = `
  import { tidyAddressBar } from "./examples/page/address-bar.js";
  import "./examples/page/clipboard.js";
  history.replaceState({ router: 1 }, "");
  window.counted = location.search;
  tidyAddressBar();`;

describe.skipIf(!executablePath)("in a page", () => {
  let site;
  let browser;
  let page;
  const open = (path) => page.goto(`http://127.0.0.1:${site.port}${path}`);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: SCRIPT, resolveDir: ROOT },
      // The package declares its files free of side effects, and here the examples are among them.
      ignoreAnnotations: true,
      bundle: true,
      format: "esm",
      write: false,
    });
    const script = { headers: { "content-type": "text/javascript" }, body: outputFiles[0].text };
    const headers = { "content-type": "text/html", "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };
    site = await startOrigin(({ url }) => (url === "/page.js" ? script : { headers, body: PAGE }));
    browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
    page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  });

  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  test.each([
    ["/story?z=1&utm_source=mail&a=2#top", "/story?z=1&a=2#top"],
    ["//story?gclid=1", "//story"],
  ])("the address %s becomes %s after it is read, with no new request or history entry", async (path, clean) => {
    const entries = await page.evaluate(() => history.length);
    await open(path);
    const state = () => [location.href.slice(location.origin.length), window.counted, history.state, history.length];
    expect(await page.evaluate(state)).toEqual([clean, /\?[^#]*/.exec(path)[0], { router: 1 }, entries + 1]);
    expect(site.requests.map(({ url }) => url)).not.toContain(clean.split("#")[0]);
  });

  test("a copied link is clean, and other text keeps its formatting", async () => {
    await open("/");
    await page.locator("#tracked").selectText();
    await page.keyboard.press("ControlOrMeta+C");
    expect((await clipboard()).trim()).toBe(CLEAN);
    await page.locator("#plain").selectText();
    await page.keyboard.press("ControlOrMeta+C");
    expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toContain("text/html");
    await page.fill("textarea", TRACKED);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("ControlOrMeta+C");
    expect(await clipboard()).toBe(CLEAN);
  });

  test("a pasted link is clean and can be undone, and a password stays whole", async () => {
    await open("/");
    await page.evaluate((text) => navigator.clipboard.writeText(text), TRACKED);
    await page.press("textarea", "ControlOrMeta+V");
    expect(await page.inputValue("textarea")).toBe(CLEAN);
    await page.press("textarea", "ControlOrMeta+Z");
    expect(await page.inputValue("textarea")).toBe("");
    await page.press("input", "ControlOrMeta+V");
    expect(await page.inputValue("input")).toBe(TRACKED);
  });
});
