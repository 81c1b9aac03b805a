// The built extension in Firefox. Puppeteer browses; the popup and the options page are worked by scripts that are
// installed with the extension (see examples/extension/test/user.js).
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { FIREFOX, launchFirefox } from "../support/firefox.js";
import { EXAMPLE, makeTestCopy, REMOTE_HOST, Remote } from "./support/extension.js";

const SAMPLE = JSON.parse(readFileSync(join(EXAMPLE, "test/settings-v1.json"), "utf8"));
const SWITCHES = JSON.parse(readFileSync(new URL("../stored/extension-1.switches.json", import.meta.url), "utf8"));
const LISTED = { ...SAMPLE, unwrap: "listed" };
const PATIENT = { timeout: 60_000, interval: 10 };

const wrapped = (target, wrapper = "http://go.test/out") => `${wrapper}?to=${encodeURIComponent(target)}`;

describe.skipIf(!FIREFOX)("the extension in Firefox", () => {
  let folder;
  let firefox;
  let page;
  const remote = new Remote();
  /** By URL: HTML, or a function that gives `[status, location]`. Any other URL is an empty page. */
  let routes;
  /** What reached the server, as "METHOD url body". */
  let requests;

  async function respond(url, request, response) {
    if (url.host === REMOTE_HOST) return remote.respond(request, response);
    const body = await text(request).catch(() => "");
    if (url.pathname !== "/favicon.ico") requests.push(`${request.method} ${url} ${body}`.trim());
    const route = routes[url.href] ?? routes[url.origin + url.pathname] ?? "";
    const [status, location] = (typeof route === "function" && route(url)) || [200];
    response.writeHead(status, {
      "Content-Type": url.pathname.endsWith(".css") ? "text/css" : "text/html",
      "Cache-Control": "no-store",
      "Access-Control-Allow-Origin": request.headers.origin ?? "*",
      "Access-Control-Allow-Headers": "x-token",
      ...(location && { Location: location }),
    });
    response.end(`<!doctype html>${typeof route === "string" ? route : ""}`);
  }

  async function launch() {
    const prefs = {
      "browser.download.folderList": 2,
      "browser.download.dir": join(folder, "downloads"),
      "browser.download.alwaysOpenPanel": false,
      // The end of a session removes a temporary add-on. This treats its storage as that of a permanent one.
      "extensions.webextensions.keepStorageOnUninstall": true,
      "extensions.webextensions.keepUuidOnUninstall": true,
    };
    firefox = await launchFirefox(respond, { userDataDir: join(folder, "profile"), prefs });
    [page] = await firefox.browser.pages();
    page.setDefaultTimeout(PATIENT.timeout);
    // Firefox would take a blank tab for the options page.
    await page.goto("http://start.test/");
  }

  const installTestCopy = () => remote.install(firefox.browser, join(folder, "copy"));
  const inExtension = (script, ...args) => remote.run(script, ...args);
  const useSettings = (settings) => inExtension((user, settings) => user.store(settings), settings);

  /** Where the browser ends up. */
  async function landing(url) {
    requests = [];
    // Firefox's driver can take the extension's redirect for a second navigation, and `goto` then fails.
    await page.evaluate(() => {
      window.isLeaving = true;
    });
    await page.goto(url).catch((error) => {
      if (!error.message.includes("interrupted an unfinished navigation")) throw error;
      return expect.poll(() => page.evaluate(() => !window.isLeaving && document.readyState), PATIENT).toBe("complete");
    });
    return page.evaluate(() => location.href);
  }

  async function clickLink(href, options) {
    routes["http://news.test/"] = `<a href="${href}"><b>link</b></a>`;
    await landing("http://news.test/");
    await page.bringToFront();
    await page.click("b", options);
  }

  /** Firefox may load a redirected sub-resource twice: ahead of the parser, and again for it. */
  const distinctRequests = () => [...new Set(requests)].sort();

  const arrival = (url) => expect.poll(() => page.evaluate(() => location.href), PATIENT).toBe(url);

  function download(name) {
    return vi.waitFor(() => JSON.parse(readFileSync(join(folder, "downloads", name), "utf8")), PATIENT);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "urlwash-extension-"));
    for (const name of ["profile", "downloads"]) mkdirSync(join(folder, name));
    execFileSync(process.execPath, [join(EXAMPLE, "build.js"), join(folder, "build")]);
    makeTestCopy(join(folder, "build"), join(folder, "copy"));
    routes = {};
    requests = [];
    await launch();
  });

  beforeEach(() => {
    routes = {};
    requests = [];
  });

  afterAll(async () => {
    await firefox?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  describe("as built, with no settings", () => {
    beforeAll(() => firefox.browser.installExtension(join(folder, "build")));
    afterAll(installTestCopy);

    test("a navigation loses its tracking and no other byte", async () => {
      const url = "http://shop.test/a?q=x%20y+z&utm_source=mail&flag&fbclid=1#top";
      // Installing returns before the background page has started.
      await expect
        .poll(() => landing("http://start.test/").then(() => landing(url)), PATIENT)
        .toBe("http://shop.test/a?q=x%20y+z&flag#top");
      expect(requests).toEqual(["GET http://shop.test/a?q=x%20y+z&flag"]);
    });
  });

  describe("requests", () => {
    beforeAll(() => useSettings(LISTED));

    test("a listed wrapper is never contacted, and an unlisted one is left", async () => {
      expect(await landing(wrapped("http://shop.test/a?id=1&gclid=2"))).toBe("http://shop.test/a?id=1");
      expect(requests).toEqual(["GET http://shop.test/a?id=1"]);
      const unlisted = wrapped("http://shop.test/", "http://other.test/r");
      expect(await landing(unlisted)).toBe(unlisted);
    });

    test("sub-resources are cleaned, and those that a rule blocks or that report the page are dropped", async () => {
      routes["http://news.test/story"] = `
        <img src="http://cdn.test/a.png?w=1&utm_source=a">
        <link rel="stylesheet" href="http://cdn.test/a.css?fbclid=1">
        <iframe src="http://cdn.test/frame?gclid=1"></iframe>
        <img src="http://beacon.test/b.png">
        <img src="${wrapped("http://news.test/story?seen")}">`;
      await landing("http://news.test/story");
      expect(distinctRequests()).toEqual([
        "GET http://cdn.test/a.css",
        "GET http://cdn.test/a.png?w=1",
        "GET http://cdn.test/frame",
        "GET http://news.test/story",
      ]);
    });

    describe("a page's own requests stay as they are", () => {
      const fetchStatus = (url, options) => fetch(url, options).then(({ status }) => status);

      test.each([
        ["http://news.test/api?utm_source=a", { redirect: "error" }],
        ["http://news.test/api?utm_source=a", { redirect: "manual" }],
        ["http://api.test/?id=1&gclid=2", { headers: { "x-token": "1" } }],
        [wrapped("http://news.test/"), {}],
      ])("a fetch of %s with %j", async (url, options) => {
        await landing("http://news.test/");
        expect(await page.evaluate(fetchStatus, url, options)).toBe(200);
        expect(requests.at(-1)).toBe(`GET ${url}`);
      });

      test("a script", async () => {
        routes["http://news.test/"] = '<script src="/a.js?utm_source=a"></script>';
        await landing("http://news.test/");
        expect(requests.at(-1)).toBe("GET http://news.test/a.js?utm_source=a");
      });

      test("unless a rule blocks them", async () => {
        await landing("http://news.test/");
        await expect(page.evaluate(fetchStatus, "http://beacon.test/")).rejects.toThrow("NetworkError");
      });
    });

    test.each([301, 302, 303, 307, 308])("the Location of a %i is cleaned", async (status) => {
      routes["http://short.test/1"] = () => [status, "/2?utm_source=a"];
      routes["http://short.test/2"] = () => [status, wrapped("http://shop.test/?fbclid=1")];
      expect(await landing("http://short.test/1")).toBe("http://shop.test/");
      expect(requests).toEqual(["GET http://short.test/1", "GET http://short.test/2", "GET http://shop.test/"]);
    });

    test("a POST is untouched, also through a 307, and the GET after a 303 is cleaned", async () => {
      routes["http://shop.test/"] =
        '<form method="post" action="/buy?gclid=1"><button name="n" value="2">buy</button></form>';
      routes["http://shop.test/buy"] = () => [307, "/pay?gclid=1"];
      routes["http://shop.test/pay"] = () => [303, "/thanks?gclid=1"];
      await landing("http://shop.test/");
      await page.click("button");
      await arrival("http://shop.test/thanks");
      expect(requests.slice(1)).toEqual([
        "POST http://shop.test/buy?gclid=1 n=2",
        "POST http://shop.test/pay?gclid=1 n=2",
        "GET http://shop.test/thanks",
      ]);
    });

    describe("a site that insists on its parameter makes no loop", () => {
      test("by redirecting to itself", async () => {
        routes["http://loop.test/"] = (url) => !url.search && [302, "/?gclid=1"];
        expect(await landing("http://loop.test/?gclid=0")).toBe("http://loop.test/?gclid=1");
        expect(requests).toEqual(["GET http://loop.test/", "GET http://loop.test/?gclid=1"]);
      });

      test("by way of a second page", async () => {
        routes["http://loop.test/"] = (url) => !url.search && [302, "/gate"];
        routes["http://loop.test/gate"] = () => [302, `/?gclid=${requests.length}`];
        expect(await landing("http://loop.test/?gclid=0")).toBe("http://loop.test/?gclid=2");
      });

      test("with a new address each time", async () => {
        routes["http://loop.test/"] = (url) =>
          !url.searchParams.has("gclid") && [302, `/?n=${requests.length}&gclid=1`];
        expect(await landing("http://loop.test/")).toBe("http://loop.test/?n=5&gclid=1");
      });

      test("by script", async () => {
        routes["http://loop.test/"] =
          '<script>onload = () => location.search || location.replace("/?gclid=1")</script>';
        await clickLink("http://loop.test/?gclid=0");
        await arrival("http://loop.test/?gclid=1");
        expect(requests.slice(1)).toEqual(["GET http://loop.test/", "GET http://loop.test/?gclid=1"]);
      });
    });

    test("under listed unwrapping a javascript: link runs, and where it leads is cleaned", async () => {
      await clickLink("javascript:void location.assign('http://shop.test/?gclid=1' + '&ran')");
      await arrival("http://shop.test/?ran");
    });
  });

  describe("with the version 1 sample, which unwraps automatically", () => {
    const TRACKED = "javascript:void (document.title = 'ran', String('http://shop.test/a?id=1&gclid=2'))";
    const scriptHasRun = () => expect.poll(() => page.title(), PATIENT).toBe("ran");

    beforeAll(() => useSettings(SAMPLE));

    test("every field takes effect", async () => {
      const target = "http://shop.test/?utm_campaign=a&utm_source=b&share_id=c";
      expect(await landing(wrapped(target, "http://other.test/r"))).toBe("http://shop.test/?utm_campaign=a");
      expect(await landing("http://www.bank.test/?gclid=1")).toBe("http://www.bank.test/?gclid=1");
    });

    test("a click on a javascript: link goes to the clean link that it quotes", async () => {
      await clickLink(TRACKED);
      await arrival("http://shop.test/a?id=1");
    });

    test("a middle click opens it in a new tab, and the script does not run", async () => {
      await clickLink(TRACKED, { button: "middle" });
      await expect.poll(() => requests, PATIENT).toContain("GET http://shop.test/a?id=1");
      expect(await page.evaluate(() => [location.href, document.title])).toEqual(["http://news.test/", ""]);
    });

    test.each(["'ran'", "'ran', String('http:')"])("a script without a link runs: %s", async (script) => {
      await clickLink(`javascript:void (document.title = ${script})`);
      await scriptHasRun();
    });

    test("where cleaning is off, scripts run and sub-resources stay as they are", async () => {
      routes["http://bank.test/"] =
        `<a href="${TRACKED}">link</a><iframe src="http://cdn.test/frame?gclid=1"></iframe>`;
      routes["http://cdn.test/frame"] = '<img src="http://beacon.test/?gclid=1">';
      await landing("http://bank.test/");
      expect(requests.slice(1)).toEqual(["GET http://cdn.test/frame?gclid=1", "GET http://beacon.test/?gclid=1"]);
      await page.click("a");
      await scriptHasRun();
    });
  });

  test("stored settings of each release open whole, and are not written to", async () => {
    const open = async (user) => {
      const options = await user.openOptions();
      const checked = options.all("input:checked").map(({ id }) => id);
      return { checked, allowed: options.rows("#allowed").map((row) => row.slice(0, 2)), stored: await user.stored() };
    };
    const exact = ["utm_campaign", "on shop.test"];
    await useSettings(SAMPLE);
    expect(await inExtension(open)).toEqual({ checked: ["auto"], allowed: [exact], stored: SAMPLE });
    await useSettings(SWITCHES);
    expect(await inExtension(open)).toEqual({
      checked: ["paused", "affiliate", "listed"],
      allowed: [exact, ["mc_*", "on news.test and its subdomains"], ["gclid", "on every site"]],
      stored: SWITCHES,
    });
    await useSettings({ ...SWITCHES, paused: false });
    expect(await landing("http://www.news.test/?mc_cid=1&gclid=2&partner=3&utm_campaign=4")).toBe(
      "http://www.news.test/?mc_cid=1&gclid=2",
    );
  });

  test("the popup opens at its full width, and both pages fit a phone", async () => {
    await useSettings(SAMPLE);
    const sizes = await inExtension(async (user, link) => {
      await user.visit(link, "http://news.test/");
      const page = (await user.openPopup()).find("body").ownerDocument;
      await user.until(() => page.defaultView.innerWidth === 488);
      const sizes = [];
      for (const src of ["popup.html", "options.html"]) {
        const frame = page.body.appendChild(Object.assign(page.createElement("iframe"), { src, width: 320 }));
        await user.until(() => frame.contentDocument.querySelector("li.row"));
        const { documentElement: html } = frame.contentDocument;
        const widths = [...html.querySelectorAll("li.row > span")].map((title) => title.offsetWidth);
        sizes.push({ overflow: html.scrollWidth - html.clientWidth, isReadable: Math.min(...widths) > 150 });
      }
      return sizes;
    }, wrapped("http://news.test/?gclid=1"));
    expect(sizes).toEqual(Array(2).fill({ overflow: 0, isReadable: true }));
  });

  describe("the popup", () => {
    beforeEach(() => useSettings(LISTED));

    test("lists what was cleaned in this tab alone, the page first", async () => {
      routes["http://news.test/"] = '<img src="http://beacon.test/b.png">';
      const link = wrapped("http://news.test/?gclid=1");
      const shown = await inExtension(async (user, link) => {
        await user.visit("http://other.test/?fbclid=1", "http://other.test/");
        const tabId = await user.visit(link, "http://news.test/");
        const popup = await user.openPopup();
        const badge = await browser.browserAction.getBadgeText({ tabId });
        return { host: popup.find("#host").textContent, rows: popup.rows("#entries"), badge };
      }, link);
      expect(shown).toEqual({
        host: "news.test",
        badge: "2",
        rows: [
          ["http://news.test/", "Page", "Open original once", "Load again"],
          [link, "Wrapper on go.test", "Off on that site"],
          ["gclid=1", "Parameter on news.test", "Allow this parameter here"],
          ["http://beacon.test/b.png", "Blocked", "Off on that site"],
        ],
      });
    });

    test("shows markup in a URL as text", async () => {
      routes["http://news.test/"] = '<img src="http://cdn.test/?utm_%3Cimg%3E=%3Cb%3E&a=&amp;lt;b&amp;gt;">';
      const shown = await inExtension(async (user) => {
        await user.visit("http://news.test/");
        const popup = await user.openPopup();
        await popup.press("utm_", "Allow this parameter here");
        await user.until(() => popup.buttonIn("utm_", "Allowed"));
        const [[url]] = popup.rows("#entries");
        const inPopup = popup.all("#entries :is(a, b, img)").length;
        const options = await user.openOptions();
        return {
          url,
          name: options.rows("#allowed").at(-1)[0],
          elements: inPopup + options.all("#allowed img").length,
        };
      });
      expect(shown).toEqual({ url: "http://cdn.test/?a=&lt;b&gt;", name: "utm_<img>", elements: 0 });
    });

    test('"allow this parameter here" keeps that parameter on the host that lost it', async () => {
      await inExtension(async (user, link) => {
        const tabId = await user.visit(link, "http://news.test/");
        const popup = await user.openPopup();
        await popup.press("gclid=1Parameter", "Allow this parameter here");
        await popup.press("utm_*=3Parameter", "Allow this parameter here");
        await user.until(() => popup.all("button:disabled").length === 2);
        await popup.press("Page", "Load again");
        await user.arrival(tabId, "http://news.test/?gclid=1&utm_*=3");
      }, wrapped("http://news.test/?gclid=1&fbclid=2&utm_*=3"));
      expect(await landing("http://news.test/b?gclid=1&utm_source=2")).toBe("http://news.test/b?gclid=1");
      expect(await landing("http://other.test/?gclid=1")).toBe("http://other.test/");
    });

    test('"allow this parameter here" reaches a parameter in the fragment', async () => {
      await inExtension(async (user) => {
        await user.visit("http://news.test/#utm_source=rss", "http://news.test/");
        const popup = await user.openPopup();
        await popup.press("utm_source=rss", "Allow this parameter here");
        await user.until(() => popup.buttonIn("utm_source=rss", "Allowed"));
      });
      expect(await landing("http://news.test/#utm_source=rss")).toBe("http://news.test/#utm_source=rss");
    });

    test.each([
      ["a redirect", (target) => () => [302, target]],
      ["a script", (target) => `<script>location.replace("${target}")</script>`],
    ])('"open original once" passes a wrapper that goes on by %s, and only once', async (_name, goOnTo) => {
      const target = "http://news.test/?gclid=1";
      routes["http://go.test/out"] = goOnTo(target);
      const settings = await inExtension(
        async (user, link, target) => {
          const tabId = await user.visit(link, "http://news.test/");
          await (await user.openPopup()).press("Page", "Open original once");
          await user.arrival(tabId, target);
          await browser.tabs.reload(tabId);
          await user.arrival(tabId, "http://news.test/");
          return user.stored();
        },
        wrapped(target),
        target,
      );
      expect(requests).toEqual(
        ["http://news.test/", wrapped(target), target, "http://news.test/"].map((url) => `GET ${url}`),
      );
      expect(settings).toEqual(LISTED);
    });

    test('"open original once" opens a page that a rule blocks', async () => {
      await inExtension(async (user) => {
        const { id } = await browser.tabs.create({ url: "http://beacon.test/page" });
        await user.until(() => browser.browserAction.getBadgeText({ tabId: id }));
        await (await user.openPopup()).press("Blocked page", "Open original once");
        await user.arrival(id, "http://beacon.test/page");
      });
      await expect.poll(() => requests, PATIENT).toEqual(["GET http://beacon.test/page"]);
    });

    test('"pause everywhere" stops cleaning and blocking, and the icon shows it', async () => {
      const toggle = async (user, finalUrl, icon) => {
        const tabId = await user.visit("http://news.test/?gclid=1", finalUrl);
        (await user.openPopup()).find("#paused").click();
        return user.titleWithIcon(tabId, icon);
      };
      expect(await inExtension(toggle, "http://news.test/", "icon-paused.svg")).toBe("urlwash is paused everywhere");
      routes["http://other.test/"] = '<img src="http://beacon.test/b.png">';
      await landing("http://other.test/?gclid=1");
      expect(distinctRequests()).toEqual(["GET http://beacon.test/b.png", "GET http://other.test/?gclid=1"]);
      expect(await inExtension(toggle, "http://news.test/?gclid=1", "icon.svg")).toBe("urlwash");
      expect(await landing("http://other.test/?gclid=1")).toBe("http://other.test/");
    });

    test("the icon shows that a site is off, in that site's tabs alone", async () => {
      const titles = await inExtension(async (user) => {
        const bank = await user.visit("http://www.bank.test/");
        const news = await user.visit("http://news.test/?gclid=1", "http://news.test/");
        const titles = [await user.titleWithIcon(bank, "icon-off.svg"), await user.titleWithIcon(news, "icon.svg")];
        (await user.openPopup()).find("#off").click();
        await browser.tabs.update(bank, { url: "http://other.test/" });
        return [...titles, await user.titleWithIcon(news, "icon-off.svg"), await user.titleWithIcon(bank, "icon.svg")];
      });
      expect(titles).toEqual(["urlwash is off on www.bank.test", "urlwash", "urlwash is off on news.test", "urlwash"]);
    });

    test('"off on this site" turns cleaning off there, and on again', async () => {
      const toggle = async (user, finalUrl) => {
        await user.visit("http://news.test/?gclid=1", finalUrl);
        const { offHosts } = await user.stored();
        (await user.openPopup()).find("#off").click();
        await user.until(async () => (await user.stored()).offHosts.length !== offHosts.length);
      };
      await inExtension(toggle, "http://news.test/");
      expect(await landing("http://news.test/?gclid=1")).toBe("http://news.test/?gclid=1");
      expect(await landing("http://other.test/?gclid=1")).toBe("http://other.test/");
      await inExtension(toggle, "http://news.test/?gclid=1");
      expect(await landing("http://news.test/?gclid=1")).toBe("http://news.test/");
    });

    test('"off on that site" spares a wrapper', async () => {
      const link = wrapped("http://news.test/");
      await inExtension(async (user, link) => {
        await user.visit(link, "http://news.test/");
        const popup = await user.openPopup();
        await popup.press("Wrapper on go.test", "Off on that site");
        await user.until(() => popup.buttonIn("Wrapper on go.test", "Off"));
      }, link);
      expect(await landing(link)).toBe(link);
    });
  });

  describe("the options page", () => {
    const chooseUnwrap = async (user, unwrap) => {
      (await user.openOptions()).find(`#${unwrap}`).click();
      await user.until(async () => (await user.stored())?.unwrap === unwrap);
    };
    const importFile = async (user, ...file) => (await user.openOptions()).importFile(...file);
    const unlisted = wrapped("http://shop.test/", "http://other.test/r");

    beforeEach(async () => {
      await useSettings(null);
      rmSync(join(folder, "downloads"), { recursive: true });
      mkdirSync(join(folder, "downloads"));
    });

    test("switches between listed and automatic unwrapping", async () => {
      expect(await landing(unlisted)).toBe(unlisted);
      await inExtension(chooseUnwrap, "auto");
      expect(await landing(unlisted)).toBe("http://shop.test/");
      await inExtension(chooseUnwrap, "listed");
      expect(await landing(unlisted)).toBe(unlisted);
    });

    test("affiliate parameters stay until their switch is on", async () => {
      await useSettings({ ...LISTED, ruleSets: SWITCHES.ruleSets });
      expect(await landing("http://shop.test/?partner=1")).toBe("http://shop.test/?partner=1");
      await inExtension(async (user) => {
        (await user.openOptions()).find("#affiliate").click();
        await user.until(async () => (await user.stored()).removeAffiliate);
      });
      expect(await landing("http://shop.test/?partner=1")).toBe("http://shop.test/");
    });

    test("adds sites and parameters as people type them, and says what is wrong with the rest", async () => {
      const { errors, offHosts } = await inExtension(async (user) => {
        const options = await user.openOptions();
        const errors = [];
        for (const site of [" Bank.TEST ", "https://bank.test:8443/login?a", "*.bücher.test", "a b", "a.test,b.test"]) {
          errors.push(await options.submit("#add-site", { site }));
        }
        for (const [parameter, site] of [
          ["utm_*", "shop.test"],
          ["gclid", ""],
          ["gclid", ""],
          ["a=1", ""],
          ["a", "/"],
        ]) {
          errors.push(await options.submit("#add-parameter", { parameter, site }));
        }
        return { errors: errors.filter(Boolean), ...(await user.stored()) };
      });
      expect(offHosts).toEqual(["bank.test", "xn--bcher-kva.test"]);
      expect(errors.map((error) => error.split(". ")[0])).toEqual([
        '"a b" is not a site',
        '"a.test,b.test" is not a site',
        `"a=1" is not a parameter's name`,
        '"/" is not a site',
      ]);
      expect(await landing("http://www.bücher.test/?fbclid=1")).toBe("http://www.xn--bcher-kva.test/?fbclid=1");
      expect(await landing("http://www.shop.test/?utm_id=1&fbclid=2")).toBe("http://www.shop.test/?utm_id=1");
      expect(await landing("http://other.test/?utm_id=1&gclid=2")).toBe("http://other.test/?gclid=2");
    });

    test("lists the stored settings and removes them", async () => {
      await useSettings(SAMPLE);
      const shown = await inExtension(async (user) => {
        const options = await user.openOptions();
        const rows = [...options.rows("#allowed"), ...options.rows("#off-hosts")];
        for (const text of ["utm_campaign", "bank.test", "mine.json"]) await options.press(text, "Remove");
        await user.until(() => !options.buttonIn("", "Remove"));
        return { rows, unwrap: options.find("[name=unwrap]:checked").id, left: await user.stored() };
      });
      expect(shown).toEqual({
        rows: [
          ["utm_campaign", "on shop.test", "Remove"],
          ["bank.test", "and its subdomains", "Remove"],
        ],
        unwrap: "auto",
        left: { version: 1, unwrap: "auto", offHosts: [], allowed: [], ruleSets: [] },
      });
    });

    test("imports a rule set, replaces it by name, and exports it as it came", async () => {
      const [ruleSet] = SAMPLE.ruleSets;
      const older = { ...ruleSet, rules: [{ id: "old", remove: ["id"] }] };
      await inExtension(importFile, "urlwash", "mine.json", JSON.stringify(older));
      expect(await inExtension(importFile, "urlwash", "mine.json", JSON.stringify(ruleSet))).toBe(
        "Imported 3 rules from mine.json.",
      );
      expect(await landing("http://shop.test/?share_id=1&id=2")).toBe("http://shop.test/?id=2");
      await inExtension(async (user) => (await user.openOptions()).press("mine.json", "Export"));
      expect(await download("urlwash_rules.json")).toEqual(ruleSet);
    });

    test.each([
      ["CleanLinks", JSON.stringify({ ".test": { ".shop": { actions: { remove: ["trk_.+"] } } } })],
      ["ClearURLs", JSON.stringify({ providers: { shop: { urlPattern: "^https?://shop\\.test", rules: ["trk_a"] } } })],
      ["$removeparam", "||shop.test^$removeparam=trk_a"],
    ])("imports a %s file", async (format, contents) => {
      expect(await inExtension(importFile, format, "list", contents)).toBe("Imported 1 rule from list.");
      expect(await landing("http://shop.test/?trk_a=1&id=2")).toBe("http://shop.test/?id=2");
      expect(await landing("http://other.test/?trk_a=1")).toBe("http://other.test/?trk_a=1");
    });

    test("a $removeparam file acts on the content types that it names", async () => {
      await inExtension(importFile, "$removeparam", "list", "$removeparam=page\n$removeparam=pixel,image");
      routes["http://news.test/"] = '<img src="/a.png?page=1&pixel=2">';
      await landing("http://news.test/?page=1&pixel=2");
      expect(distinctRequests()).toEqual(["GET http://news.test/?pixel=2", "GET http://news.test/a.png?page=1"]);
    });

    test("imports a Brave file, and says what it left out", async () => {
      const rule = { include: ["*://go.test/out?*"], exclude: [], action: "redirect", param: "to" };
      const contents = JSON.stringify([rule, { ...rule, action: "teleport" }]);
      const report = await inExtension(importFile, "Brave debounce", "list", contents);
      expect(report).toMatch(/^Imported 1 rule from list\.1 rule left out.*teleport/);
      expect(await landing(wrapped("http://shop.test/"))).toBe("http://shop.test/");
    });

    test("exports a CleanLinks file that imports again, and says what it left out", async () => {
      await useSettings(SAMPLE);
      const report = await inExtension(async (user) => {
        const options = await user.openOptions();
        await options.press("mine.json", "Export for CleanLinks");
        return options.find("#report").textContent;
      });
      expect(report).toMatch(/left out.*beacon/);
      const exported = await download("clean_links_rules.json");
      expect(exported[".test"][".shop"].actions.remove).toHaveLength(1);

      await useSettings(null);
      await inExtension(importFile, "CleanLinks", "list", JSON.stringify(exported));
      expect(await landing(wrapped("http://shop.test/?share_id=1&id=2"))).toBe("http://shop.test/?id=2");
    });

    test.each([
      ["CleanLinks", "<html>", /JSON/],
      ["$removeparam", "<html>", /web page/],
      ["urlwash", '{"version": 1, "rules": [', /JSON/],
      ["urlwash", '{"version": 1, "rules": [{"id": "a", "hosts": ["a b"]}]}', /hosts\[0\] must be a host/],
      ["urlwash", "null", /no rules/],
    ])("a broken %s file shows its error and changes nothing: %s", async (format, contents, reason) => {
      await useSettings(SAMPLE);
      const [message, settings] = await inExtension(
        async (user, ...file) => [await (await user.openOptions()).importFile(...file), await user.stored()],
        format,
        "mine.json",
        contents,
      );
      expect(message).toMatch(/^mine\.json was not imported: /);
      expect(message).toMatch(reason);
      expect(settings).toEqual(SAMPLE);
    });

    test.each([
      ["of a later version", { ...SAMPLE, version: 2 }],
      ["with a damaged field", { ...SAMPLE, allowed: "utm_campaign" }],
      ["with a damaged switch", { ...SAMPLE, paused: "no" }],
      ["with a damaged rule", { ...SAMPLE, ruleSets: [{ version: 1 }] }],
      ["that are no object", "text"],
    ])("settings %s are reported and never overwritten", async (_name, settings) => {
      await useSettings(settings);
      const shown = await inExtension(async (user) => {
        const options = await user.openOptions();
        const error = options.find("#error").textContent;
        options.find("#auto").click();
        await user.until(() => options.find("#listed").checked);
        return { error, settings: await user.stored() };
      });
      expect(shown).toEqual({ error: expect.stringContaining("cannot be read"), settings });
      expect(await landing("http://bank.test/?gclid=1")).toBe("http://bank.test/");
    });

    test("settings outlast a restart of Firefox", async () => {
      await inExtension(chooseUnwrap, "auto");
      await firefox.close();
      await launch();
      await installTestCopy();
      expect(await inExtension(async (user) => (await user.openOptions()).find(":checked").id)).toBe("auto");
      expect(await landing(unlisted)).toBe("http://shop.test/");
    });
  });
});
