import { gzipSync } from "node:zlib";
import { chromium } from "playwright";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHROMIUM_ARGS, findBrowser } from "../support/browsers.js";
import { startOrigin, talk } from "./support/http.js";
import { FRESH, redirectTo, useBundle, useSite } from "./support/site.js";
import { LEAN_MAIN, startWorker } from "./support/workerd.js";

const bundle = useBundle();
const leanBundle = useBundle(LEAN_MAIN);
const executablePath = findBrowser("chromium");

describe.each([false, true])("CLEAN_LOCATION and SORT_QUERY, with REDIRECT %s", (REDIRECT) => {
  const POLICY = { preset: "recommended", unwrap: "auto" };
  const site = useSite(bundle, { REDIRECT, POLICY, CLEAN_LOCATION: true, SORT_QUERY: true });

  test.each([
    ["/new?utm_source=a&id=7#top", "/new?id=7#top"],
    ["https://other.example/?gclid=1", "https://other.example/"],
    ["/.//evil.example/?gclid=1", "/.//evil.example/"],
    ["/as-written?b=1&a=2", "/as-written?b=1&a=2"],
    ["/old/?x=https://evil.example/", "/old/?x=https://evil.example/"],
    ["https://www.site.example/?x=https://evil.example/", "https://www.site.example/?x=https://evil.example/"],
    ["/old", "/old"],
  ])("Location %s becomes %s, and is not followed", async (location, cleaned) => {
    site.answer = () => redirectTo(location);
    expect(await site.visit("/old")).toMatchObject({ status: 302, headers: { location: cleaned } });
    expect(site.urls()).toEqual(["/old"]);
  });

  test.each(["/insists?a=1&b=2&utm_source=direct", "/insists?b=2&a=1"])(
    "insisting on %s is no loop",
    async (wanted) => {
      site.answer = ({ url }) =>
        url === wanted ? { headers: FRESH, body: "page" } : redirectTo(wanted, 302, { "set-cookie": "a=1" });
      const expected = { status: 200, text: "page", headers: { "set-cookie": ["a=1"], "cache-control": "no-store" } };
      expect(await site.visit("/insists?b=2&a=1")).toMatchObject(expected);
      expect(site.urls()).toEqual(["/insists?a=1&b=2", wanted]);
    },
  );

  test.each([
    [302, {}],
    [307, { method: "POST", body: "a=1" }],
  ])("a loop of %i that cannot be avoided ends with advice", async (status, options) => {
    site.answer = () => redirectTo("/loop?utm_source=a", status);
    const expected = { status: 508, text: expect.stringContaining("keepParameters") };
    expect(await site.visit("/loop", options)).toMatchObject(expected);
  });

  test("a GET is sorted, and a POST is not but invalidates the sorted page", async () => {
    expect((await site.visit("/sorted?b=2&a=1")).text).toBe("/sorted?a=1&b=2");
    await site.untilStored("/sorted?a=1&b=2");
    expect(await site.outcome("/sorted?a=1&b=2")).toBe("hit");
    expect((await site.visit("/sorted?b=2&a=1", { method: "POST" })).text).toBe("/sorted?b=2&a=1");
    expect(await site.isStored("/sorted?a=1&b=2")).toBe(false);
  });

  test("a form may redirect to its own page", async () => {
    site.answer = () => redirectTo("/form?utm_source=sent", 303);
    expect((await site.visit("/form", { method: "POST", body: "a=1" })).status).toBe(303);
    expect(site.urls()).toEqual(["/form"]);
  });
});

describe("REDIRECT, and variables given as text", () => {
  const POLICY = '{ "removeParameters": ["ref"], "keepParameters": ["utm_id"] }';
  const site = useSite(bundle, { REDIRECT: "true", POLICY });

  test.each([
    ["/a?z=1&ref=x&msclkid=1&utm_id=2", "/a?z=1&utm_id=2"],
    ["//evil.example?fbclid=1", "//evil.example"],
    ["///evil.example/?fbclid=1", "///evil.example/"],
    ["/\\evil.example/?fbclid=1", "//evil.example/"],
    ["/.//evil.example/?fbclid=1", "//evil.example/"],
    ["/@evil.example?fbclid=1&", "/@evil.example"],
  ])("%s leads to %s on the same site, in one step", async (path, clean) => {
    const { status, headers } = await site.visit(path, { headers: { "x-forwarded-host": "evil.example" } });
    expect([status, new URL(headers.location, "https://site.example").href]).toEqual([
      301,
      `https://site.example${clean}`,
    ]);
    expect(site.urls()).toEqual([]);
    expect((await site.visit(clean)).status).toBe(200);
  });

  test("a WebSocket is not redirected", async () => {
    expect(await talk(site.port(), "/socket?fbclid=1", "tea")).toBe("/socket?fbclid=1 tea");
  });

  test("a POST is not redirected", async () => {
    expect(await site.visit("/a?fbclid=1", { method: "POST", body: "b" })).toMatchObject({ status: 200, text: "/a" });
  });
});

describe("CLEAN_LINKS", () => {
  const site = useSite(bundle, { CLEAN_LINKS: true, POLICY: { preset: "recommended" } });
  const html = { "content-type": "text/html; charset=UTF-8" };
  const tracked = '<a href="/a?gclid=1">tea</a>';
  const clean = '<a href="/a">tea</a>';

  test.each([
    ['<a href="https://a.example/?a=1&amp;gclid=1&amp;b=2">', '<a href="https://a.example/?a=1&amp;b=2">'],
    ['<a href="https://a.example/?gclid=1&#38;a=1&#x26;b=2">', '<a href="https://a.example/?a=1&#x26;b=2">'],
    ['<a href="https://a.example/?a=1&copy=2&gclid=1">', '<a href="https://a.example/?a=1&copy=2">'],
    [`<a href='https://a.example/?q="é"&amp;gclid=1'>`, '<a href="https://a.example/?q=&quot;é&quot;">'],
    ['<a href="https://www.google.com/url?q=https%3A%2F%2Fa.example%2F">', '<a href="https://a.example/">'],
    ['<area href="../b?utm_source=a&amp;id=7#top">', '<area href="../b?id=7#top">'],
    ['<a href="//a.example?gclid=1">', '<a href="//a.example">'],
    ['<a href="?gclid=1#top">', '<a href="?#top">'],
    ['<base href="https://youtu.be/"><a href="b?si=1">', '<base href="https://youtu.be/"><a href="b">'],
    ["<A HREF='/a?id=7&amp;b'><a href='mailto:a@a.example?gclid=1'><a href='#/route?gclid=1'>"],
    ["<script>'<a href=\"/?gclid=1\">'</script>"],
  ])("%s", async (body, expected = body) => {
    site.answer = () => ({ headers: html, body });
    expect((await site.visit("/page?id=1")).text).toBe(expected);
  });

  test("a compressed page is cleaned from the origin and from the cache, and its ETag is weak", async () => {
    const headers = { ...html, ...FRESH, etag: '"v1"', "content-encoding": "gzip" };
    site.answer = () => ({ headers, body: gzipSync(tracked) });
    const visit = (more) => site.visit("/zipped", { headers: { "accept-encoding": "identity", ...more } });
    expect(await visit()).toMatchObject({ text: clean, headers: { etag: 'W/"v1"' } });
    await site.untilStored("/zipped");
    expect((await visit()).text).toBe(clean);
    expect((await visit({ "if-none-match": 'W/"v1"' })).status).toBe(304);
    expect(site.urls()).toHaveLength(1);
  });

  test("a range of a page is answered with the whole page", async () => {
    const part = { status: 206, headers: { ...html, "content-range": "bytes 0-1/28" }, body: "<a" };
    site.answer = ({ headers }) => (headers.range ? part : { headers: html, body: tracked });
    expect(await site.visit("/part", { headers: { range: "bytes=0-1" } })).toMatchObject({ status: 200, text: clean });
  });

  test.each([
    [{ "content-type": "text/plain" }, Buffer.from(tracked)],
    [{ ...html, "cache-control": "no-transform" }, Buffer.from(tracked)],
    [{ ...html, "content-digest": "sha-256=:AAAA:" }, Buffer.from(tracked)],
    [{ ...html, "cdn-cache-control": "no-transform" }, Buffer.from(tracked)],
    [{ "content-type": "text/html; charset=utf-16le" }, Buffer.from(tracked, "utf16le")],
    [{ "content-type": "text/html" }, Buffer.from('<a href="/café?gclid=1">é', "latin1")],
  ])("%j keeps its bytes", async (headers, body) => {
    site.answer = () => ({ headers, body });
    expect((await site.visit("/other")).bytes).toEqual(body);
  });
});

describe("NO_VARY_SEARCH and IGNORE_COOKIES", () => {
  const POLICY = { removeParameters: ["ref", "x_*"], keepParameters: ["utm_id"] };
  const site = useSite(bundle, { NO_VARY_SEARCH: true, SORT_QUERY: true, IGNORE_COOKIES: "consent, ab_*", POLICY });
  const headerFor = async (path) => (await site.visit(path)).headers["no-vary-search"];

  test("the header has the names that this URL would lose", async () => {
    const header = await headerFor("/page?id=7&mkt_tok=1&pk_campaign=a&pk_source=b&utm_%22=1");
    expect(header).toMatch(/^key-order, params=\("[\w.-]+"( "[\w.-]+")*\)$/);
    for (const name of ["utm_source", "gclid", "ref", "mkt_tok"]) expect(header).toContain(`"${name}"`);
    for (const name of ["id", "utm_id", "pk_source"]) expect(header).not.toContain(`"${name}"`);
    expect(await headerFor("/page?id=7")).not.toContain("mkt_tok");
    expect(await headerFor("/unsubscribe?mc_eid=1")).not.toContain("mc_eid");
  });

  test("a signed URL and a redirect get none, and the origin's own stays", async () => {
    expect(await headerFor("/file?sig=abc")).toBeUndefined();
    site.answer = () => redirectTo("/dir/", 301, { "no-vary-search": "params" });
    expect(await headerFor("/dir?gclid=1")).toBeUndefined();
    site.answer = () => ({ headers: { "no-vary-search": 'params=("tab")' } });
    expect(await headerFor("/own")).toBe('params=("tab")');
  });

  test.skipIf(!executablePath)("Chromium answers another campaign from its own cache", async () => {
    const browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    // Private, so that the Worker's cache cannot be the one that answers.
    site.answer = ({ url }) => ({ headers: { "cache-control": "private, max-age=60" }, body: url });
    for (const query of ["id=1&utm_source=a", "gclid=b&id=1", "id=2"]) {
      await page.goto(`http://127.0.0.1:${site.port()}/story?${query}`);
    }
    expect(site.urls().filter((url) => url.startsWith("/story"))).toEqual(["/story?id=1", "/story?id=2"]);
  });

  test("the owner's cookies are ignored beside the usual ones", async () => {
    const outcome = (cookie) => site.outcome("/cookies", { headers: { cookie } });
    expect(await outcome("consent=1; ab_home=b; _ga=1")).toBe("fwd=uri-miss; stored");
    expect(await outcome("consented=1")).toBe("fwd=bypass; detail=cookie");
  });
});

test.each([
  [{ POLICY: "{ preset: cache }" }, /The POLICY variable is not valid: .*JSON/],
  [{ POLICY: '"cache"' }, /The POLICY variable is not valid: it must be an object/],
  [{ POLICY: { keepParameters: "id" } }, /The POLICY variable is not valid: policy.keepParameters must be an array/],
  [{ IGNORE_COOKIES: "a, *" }, /The IGNORE_COOKIES variable must be a list of cookie names/],
  [{ POLICY: { keepParameters: ["gclid"] } }, /need src\/index.ts, not src\/lean.ts/, leanBundle],
  [{ REDIRECT: "yes" }, /The REDIRECT variable must be true or false, not "yes"/],
])("the Worker does not start with %j", async (variables, message, directory = bundle) => {
  const origin = await startOrigin(() => ({}));
  onTestFinished(origin.close);
  let log = "";
  const handleRuntimeStdio = (stdout, stderr) => {
    stdout.resume();
    stderr.on("data", (chunk) => {
      log += chunk;
    });
  };
  const starting = startWorker(directory, origin.port, variables, { handleRuntimeStdio });
  await expect(starting).rejects.toThrow("failed to start");
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(message);
});
