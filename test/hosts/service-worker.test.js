// The manual's service worker, bundled from the packed library, in Chromium.
import { build } from "esbuild";
import { chromium } from "playwright";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CHROMIUM_ARGS, findBrowser } from "../support/browsers.js";
import { scratchDirectory } from "../support/processes.js";
import { redirectTo, startOrigin } from "./support/http.js";
import { exampleWith } from "./support/manual.js";
import { install } from "./support/project.js";

const executablePath = findBrowser("chromium");
const project = scratchDirectory();
const RECIPE = exampleWith("respondWith");
/** Each has the scope of its name. */
const WORKERS = {
  recipe: RECIPE,
  step: 'addEventListener("fetch", (event) => event.respondWith(fetch(cleanRequest(event.request))));',
  redirect: RECIPE.replace("fetch(request)", "fetch(request), { redirect: true }"),
  offline: RECIPE.replace("fetch(request)", 'new Response([request.mode, request.destination, request.url].join(" "))'),
};
const PAGE = {
  headers: { "content-type": "text/html; charset=utf-8", "access-control-allow-origin": "*" },
  body: "<p>page",
};

async function scriptOf(code) {
  const contents = `import { cleanRequest, withCleanUrls } from "urlwash/edge";\n${code}`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: project }, bundle: true, write: false });
  return { headers: { "content-type": "text/javascript" }, body: outputFiles[0].text };
}

describe.skipIf(!executablePath)("in a service worker", () => {
  const scripts = {};
  let site;
  let other;
  let browser;
  let page;
  let answer;
  const at = (path, server = site) => `http://127.0.0.1:${server.port}${path}`;
  const asked = (server = site) => server.requests.filter(({ url }) => !/\.(js|ico)$/.test(url));
  const urls = (server) => asked(server).map(({ url }) => url);

  async function submit(action) {
    await page.setContent(`<form method="post" action="${action}"><button name="a" value="é">Send</button></form>`);
    await Promise.all([page.waitForURL(action), page.click("button")]);
    return asked().at(-1);
  }

  async function follow(href, { from = at("/"), rel = "" } = {}) {
    await page.goto(from);
    site.requests.length = 0;
    await page.setContent(`<a href="${href}" rel="${rel}">link</a>`);
    await Promise.all([page.waitForEvent("load"), page.click("a")]);
  }

  beforeAll(async () => {
    install(project);
    for (const [name, code] of Object.entries(WORKERS)) scripts[`/${name}.js`] = await scriptOf(code);
    site = await startOrigin((request) => scripts[request.url] ?? answer?.(request) ?? PAGE);
    other = await startOrigin(() => PAGE);
    browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
    page = await browser.newPage();
    await page.goto(at("/"));
    for (const name of Object.keys(WORKERS)) {
      await page.evaluate(async (name) => {
        const { installing } = await navigator.serviceWorker.register(`/${name}.js`, { scope: `/${name}/` });
        await new Promise((done) =>
          installing.addEventListener("statechange", () => installing.state === "activated" && done()),
        );
      }, name);
    }
  });
  beforeEach(() => {
    answer = undefined;
    site.requests.length = 0;
    other.requests.length = 0;
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
    other?.close();
  });

  describe.each(["recipe", "step"])("the %s", (scope) => {
    const posted = `/${scope}/save${scope === "step" ? "?gclid=G" : ""}`;

    test("cleans a navigation, with its cookies, and leaves the address", async () => {
      await page.context().addCookies([{ name: "sid", value: "1", url: at("/") }]);
      await follow(at(`/${scope}/a?z&gclid=G&a#top`));
      expect(asked()).toMatchObject([{ url: `/${scope}/a?z&a`, headers: { cookie: "sid=1" } }]);
      expect(page.url()).toBe(at(`/${scope}/a?z&gclid=G&a#top`));
    });

    test("sends a form and a script's POST whole", async () => {
      await page.goto(at(`/${scope}/`));
      await page.evaluate(() => fetch("save?gclid=G", { method: "POST", body: "é" }));
      expect(asked().at(-1)).toMatchObject({ method: "POST", url: posted, body: "é" });
      expect(await submit(at(`/${scope}/save?gclid=G`))).toMatchObject({
        method: "POST",
        url: posted,
        body: "a=%C3%A9",
      });
    });

    test("does not make another site's form its own", async () => {
      await page.goto(at("/", other));
      const { url, headers } = await submit(at(`/${scope}/save?gclid=G`));
      expect([url, headers.origin]).toEqual([`/${scope}/save?gclid=G`, at("", other)]);
    });
  });

  test.each([
    ["recipe", "", "/a?gclid=G"],
    ["recipe", "noreferrer", "/a?gclid=G"],
    ["step", "", "/a?gclid=G"],
    ["redirect", "", "/a"],
  ])("the %s does not make another site's link its own, with rel=%j", async (scope, rel, path) => {
    const from = `http://localhost:${other.port}/`;
    await page.context().addCookies([{ name: "strict", value: "1", url: at("/"), sameSite: "Strict" }]);
    await follow(at(`/${scope}/a?gclid=G`), { from, rel });
    await page.context().clearCookies({ name: "strict" });
    const [{ url, headers }] = asked();
    expect(headers.cookie ?? "").not.toContain("strict");
    expect([url, headers.referer]).toEqual([`/${scope}${path}`, rel ? undefined : from]);
  });

  test("the handler can still tell a navigation", async () => {
    await follow(at("/offline/a?gclid=G"));
    expect(await page.textContent("body")).toBe(`navigate document ${at("/offline/a")}`);
  });

  test("a request to another site keeps its parameters", async () => {
    await page.goto(at("/recipe/"));
    await page.evaluate((url) => fetch(url).then(({ ok }) => ok), at("/conversion?gclid=G", other));
    expect(urls(other)).toEqual(["/conversion?gclid=G"]);
  });

  test("the campaign survives redirects within the site, and does not leave it", async () => {
    const targets = { "/recipe/a": "/recipe/b", "/recipe/b": "/recipe/c?id=7", "/recipe/out": at("/in", other) };
    answer = ({ url }) => targets[url] && redirectTo(targets[url]);
    await follow(at("/recipe/a?gclid=G"));
    expect([page.url(), urls()]).toEqual([at("/recipe/c?id=7&gclid=G"), ["/recipe/a", "/recipe/b", "/recipe/c?id=7"]]);
    await follow(at("/recipe/out?gclid=G"));
    expect(urls(other)).toEqual(["/in"]);
    await page.goto(at("/recipe/later"));
    expect(page.url()).toBe(at("/recipe/later"));
  });

  test.each(["/recipe/a", "/recipe/a?gclid=G"])("from %s, a redirect that adds a tracker is no loop", async (path) => {
    answer = ({ url }) => (url === "/recipe/a" ? redirectTo("/recipe/a?utm_source=direct") : PAGE);
    await follow(at(path));
    expect([await page.textContent("p"), urls().at(-1)]).toEqual(["page", "/recipe/a?utm_source=direct"]);
  });
});
