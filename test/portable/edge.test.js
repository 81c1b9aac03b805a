import { createCleaner } from "urlwash";
import { cacheKey, cleanLocation, cleanRequest, redirectToClean } from "urlwash/edge";
import { expect, test } from "vitest";

const SITE = "https://a.example";
const get = (path, init) => new Request(SITE + path, init);
const redirect = (location) => new Response(null, { status: 302, headers: { location, "x-kept": "1" } });

test("the cache key is the URL that the origin sees", () => {
  const request = get("/a/?z=%20&fbclid=1&a=2&msclkid=3&a=1");
  expect(cacheKey(request)).toBe(`${SITE}/a/?a=2&a=1&z=%20`);
  expect(cleanRequest(request).url).toBe(cacheKey(request));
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
  expect(redirectToClean(request, cleaner).headers.get("location")).toBe(`${SITE}/A/?u=https://c.example/`);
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
  expect([response.status, response.headers.get("location")]).toEqual([301, `${SITE}//evil.example/?b&a`]);
});

test("a Location is cleaned, unless that would loop", () => {
  const cleaned = cleanLocation(redirect("../b?gclid=1#f"), `${SITE}/x/y/z`);
  const { headers } = cleaned;
  expect([cleaned.status, headers.get("location"), headers.get("x-kept")]).toEqual([302, `${SITE}/x/b#f`, "1"]);
  for (const untouched of [redirect("/b"), redirect("/a?gclid=1"), new Response("no redirect")]) {
    expect(cleanLocation(untouched, `${SITE}/a`)).toBe(untouched);
  }
});

test("a wrong argument is refused by name", () => {
  for (const helper of [cacheKey, cleanRequest, redirectToClean]) {
    expect(() => helper(`${SITE}/?gclid=1`)).toThrow(/^request must be a Request, not "https:/);
    expect(() => helper(get("/"), { preset: "cache" })).toThrow(/^cleaner must be what createCleaner returns/);
  }
  expect(() => cleanLocation(redirect("/b"), "/a")).toThrow('requestUrl must be an absolute URL, not "/a"');
});
