import { createCleaner } from "urlwash";
import { cacheKey, cleanLocation, cleanRequest, nodeMiddleware, redirectToClean } from "urlwash/edge";
import { expect, test } from "vitest";

const SITE = "https://a.example";
const get = (path, init) => new Request(SITE + path, init);
const redirect = (location) => new Response(null, { status: 302, headers: { location, "x-kept": "1" } });

test("the cache key is the URL that the origin sees", () => {
  const request = get("/a/?z=%20&fbclid=1&a=2&msclkid=3&a=1");
  expect(cacheKey(request)).toBe(`${SITE}/a/?z=%20&a=2&a=1`);
  expect(cleanRequest(request).url).toBe(cacheKey(request));
  expect(cacheKey(get("/a?gclid=1#top"))).toBe(`${SITE}/a`);
});

test("a string or a URL has the key of a GET of it", () => {
  const url = "https://A.example:443/a b?z=1&gclid=1&a=2#top";
  for (const given of [url, new URL(url), new Request(url)]) {
    expect(cacheKey(given)).toBe(`${SITE}/a%20b?z=1&a=2`);
    expect(cacheKey(given, undefined, { sortQuery: true })).toBe(`${SITE}/a%20b?a=2&z=1`);
  }
});

test("every query of two or three pairs is cut as the cache preset cuts it", () => {
  const { cleanUrl } = createCleaner({ preset: "cache" });
  const pairs = ["a=1", "", "gclid=1", "amp;b=2", "amp;utm_id=1", "amp;", "c=/x?utm_term=1", "gclid=1?e=2", "?f"];
  const longer = (queries) => queries.flatMap((query) => pairs.map((pair) => `${query}&${pair}`));
  const urls = [...longer(pairs), ...longer(longer(pairs))].map((query) => `${SITE}/?${query}`);
  expect(urls.filter((url) => cacheKey(url) !== cleanUrl(url))).toEqual([]);
});

test.each(["/img?w=400&h=300&s=ab", "/?sort[price]=asc&sort[date]=desc", "/a?", "/a?b&&a=%7e&"])(
  "%s has no tracking, and passes as it is in a copy",
  (path) => {
    const request = get(path);
    const copy = cleanRequest(request);
    copy.headers.set("x-added", "1");
    expect([copy.url, cacheKey(request), request.headers.has("x-added")]).toEqual([SITE + path, SITE + path, false]);
  },
);

test.each([
  ["GET", "/?z=1&gclid=1&a=2&a=1", "/?a=2&a=1&z=1"],
  ["HEAD", "/?z=1&a=2", "/?a=2&z=1"],
  ["POST", "/?z=1&gclid=1&a=2", "/?z=1&a=2"],
  ["GET", "/?z=1&&amp;b=2&%61=3", "/?&%61=3&amp;b=2&z=1"],
  ["GET", "/?z=1&a[]=1&a%5B%5D=2&a[]=3", "/?a[]=1&a%5B%5D=2&a[]=3&z=1"],
  ["GET", "/?z=1&sig=ab&a=2", "/?z=1&sig=ab&a=2"],
])("sortQuery gives %s %s the key %s, under any cleaner", (method, path, key) => {
  for (const cleaner of [undefined, createCleaner(), createCleaner({ skipSignedUrls: false })]) {
    const args = [get(path, { method }), cleaner, { sortQuery: true }];
    expect([cacheKey(...args), cleanRequest(...args).url]).toEqual([SITE + key, SITE + key]);
  }
});

test("a request to upgrade passes as the same object", () => {
  // A browser's Request may not have the header, though its Headers may.
  const request = Object.defineProperty(get("/?z&gclid=1&a"), "headers", {
    value: new Headers({ upgrade: "websocket" }),
  });
  expect(cleanRequest(request, undefined, { sortQuery: true })).toBe(request);
  expect(cacheKey(request, undefined, { sortQuery: true })).toBe(request.url);
  expect(redirectToClean(request)).toBeUndefined();
});

test("the arguments that map adds are not options", () => {
  expect([get("/?z&gclid=1&a")].map(cacheKey)).toEqual([`${SITE}/?z&a`]);
});

test("a cleaner says only what to remove", () => {
  const cleaner = createCleaner({
    removeParameters: ["sid"],
    unwrap: "auto",
    hostAliases: { "a.example": "b.example" },
    clean: { lowercaseAll: true, trailingSlash: "strip" },
  });
  const request = get("/A/?u=https://c.example/&sid=1");
  expect(cacheKey(request, cleaner)).toBe(`${SITE}/A/?u=https://c.example/`);
  expect(redirectToClean(request, cleaner).headers.get("location")).toBe("/A/?u=https://c.example/");
});

test("method, headers and body carry over", async () => {
  const cleaned = cleanRequest(get("/form?gclid=1", { method: "POST", body: "a=1", headers: { "x-kept": "1" } }));
  expect([cleaned.url, cleaned.method, cleaned.headers.get("x-kept")]).toEqual([`${SITE}/form`, "POST", "1"]);
  expect(await cleaned.text()).toBe("a=1");
});

test("only a GET or HEAD with tracking is redirected, and on its own origin", () => {
  expect(redirectToClean(get("/?b&a"))).toBeUndefined();
  expect(redirectToClean(get("/?gclid=1", { method: "POST" }))).toBeUndefined();
  expect(redirectToClean(get("/?gclid=1&sig=x"))).toBeUndefined();
  const response = redirectToClean(get("//evil.example/?gclid=1&b&a", { method: "HEAD" }));
  expect([response.status, response.headers.get("location")]).toEqual([301, "/.//evil.example/?b&a"]);
});

test("a Location is cleaned, unless that would loop", () => {
  const cleaned = cleanLocation(redirect("../b?gclid=1#f"), `${SITE}/x/y/z`);
  const { headers } = cleaned;
  expect([cleaned.status, headers.get("location"), headers.get("x-kept")]).toEqual([302, "../b#f", "1"]);
  for (const untouched of [redirect("/b"), redirect("/a?gclid=1"), new Response("no redirect")]) {
    expect(cleanLocation(untouched, `${SITE}/a`)).toBe(untouched);
  }
});

test.each([
  ["/b?gclid=1&id=7", "/b?id=7"],
  ["?gclid=1#f", "/x/y#f"],
  ["//a.example/b?gclid=1", "//a.example/b"],
  ["/.//evil.example?gclid=1", "/.//evil.example"],
  ["https://a.example/b?gclid=1", "https://a.example/b"],
])("behind a proxy, Location %s becomes %s and takes nothing from the inner address", (given, location) => {
  expect(cleanLocation(redirect(given), "http://localhost:3000/x/y?id=1").headers.get("location")).toBe(location);
});

test("a wrong argument is refused by name", () => {
  for (const helper of [cleanRequest, redirectToClean]) {
    expect(() => helper(`${SITE}/?gclid=1`)).toThrow(/^request must be a Request, not "https:/);
  }
  expect(() => cacheKey("/a?gclid=1")).toThrow('request must be a Request or an absolute URL, not "/a?gclid=1"');
  for (const helper of [cacheKey, cleanRequest, redirectToClean]) {
    expect(() => helper(get("/"), { preset: "cache" })).toThrow(/^cleaner must be what createCleaner returns/);
  }
  expect(() => cacheKey(get("/"), undefined, { sort: true })).toThrow(/^options.sort is not a field/);
  expect(() => nodeMiddleware({ redirect: true })).toThrow(/^cleaner must be what createCleaner returns/);
  expect(() => nodeMiddleware(undefined, { redirect: 1 })).toThrow("options.redirect must be true or false, not 1");
  expect(() => cleanLocation(redirect("/b"), "/a")).toThrow('requestUrl must be an absolute URL, not "/a"');
});
