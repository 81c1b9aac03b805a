// The example Worker as a shared cache: RFC 9111, RFC 9211 and RFC 9213.
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FRESH, redirectTo, useBundle, useSite } from "./support/site.js";
import { LEAN_MAIN } from "./support/workerd.js";

const site = useSite(useBundle(LEAN_MAIN));
const STORED = "fwd=uri-miss; stored";
const dateIn = (seconds) => new Date(Date.now() + seconds * 1000).toUTCString();

let pages = 0;
const newPath = () => `/page/${pages++}`;

async function storedPath(options) {
  const path = newPath();
  expect(await site.outcome(path, options)).toBe(STORED);
  await site.untilStored(path);
  return path;
}

describe("cookies", () => {
  test.each(["_ga=GA1.1.7; _ga_X1=GS1; _fbp=1,2", "__cf_bm=a=; cf_clearance=b;"])(
    "%s is hidden from the origin, and 20 spellings give 19 hits",
    async (cookie) => {
      const path = newPath();
      const outcomes = [];
      for (let index = 0; index < 20; index++) {
        outcomes.push(await site.outcome(`${path}?fbclid=${index}`, { headers: { cookie } }));
        if (!index) await site.untilStored(path);
      }
      expect(outcomes).toEqual([STORED, ...Array(19).fill("hit")]);
      expect(site.requests().map(({ headers }) => headers.cookie)).toEqual([undefined]);
    },
  );

  test.each(["_ga=1; sid=2", "_gallery=1", "_GA=1", "_ga", "x_ga=1", "_ga=1, sid=2", "CF_Authorization=1"])(
    "%s skips the cache, and reaches the origin whole",
    async (cookie) => {
      expect(await site.outcome(await storedPath(), { headers: { cookie } })).toBe("fwd=bypass; detail=cookie");
      expect(site.requests().at(-1).headers.cookie).toBe(cookie);
    },
  );

  test("a form gets its analytics cookies", async () => {
    expect(await site.outcome("/form", { method: "POST", headers: { cookie: "_ga=1" } })).toBe("fwd=method");
    expect(site.requests()[0].headers.cookie).toBe("_ga=1");
  });

  test("a cookie that Cloudflare sets reaches only the first visitor", async () => {
    site.answer = () => ({ headers: { ...FRESH, "set-cookie": "__cf_bm=1; HttpOnly" } });
    expect((await site.visit("/bot")).headers["set-cookie"]).toEqual(["__cf_bm=1; HttpOnly"]);
    await site.untilStored("/bot");
    expect((await site.visit("/bot")).headers).not.toHaveProperty("set-cookie");
  });
});

describe("freshness", () => {
  test.each([
    [{ "cache-control": "no-cache", "cdn-cache-control": "max-age=600" }, 600],
    [{ "cache-control": "no-store", "cdn-cache-control": "max-age=600;x=1, none", expires: "0" }, 600],
    [{ "cdn-cache-control": "no-store", "cloudflare-cdn-cache-control": "max-age=900" }, 900],
    [{ "cache-control": "max-age=300", "cdn-cache-control": "max-age = 9 &" }, 300],
    [{ "cache-control": "max-age=300", "cdn-cache-control": "" }, 300],
    [{ "cache-control": 'Max-Age=0, S-Maxage="600", x="no-store, private"' }, 600],
    [{ "cache-control": "max-age=600", age: "200" }, 400],
    [{ expires: dateIn(7200), date: dateIn(0), pragma: "no-cache" }, 7200],
  ])("%j is fresh for %i s, and comes back as it was", async (headers, ttl) => {
    site.answer = () => ({ headers });
    const hit = await site.visit(await storedPath());
    const { "cloudflare-cdn-cache-control": _, age = 0, ...passed } = headers;
    expect(hit.headers).toMatchObject(passed);
    expect(Object.keys(hit.headers).join()).not.toMatch(/cloudflare-cdn|urlwash/);
    expect(hit.headers["cache-control"]).toBe(headers["cache-control"]);
    const left = Number(/^urlwash; hit; ttl=(\d+)$/.exec(hit.headers["cache-status"])[1]);
    expect([ttl - 1, ttl]).toContain(left + Number(hit.headers.age) - age);
  });

  test.each([
    [{ ...FRESH, "cdn-cache-control": "private" }, "private"],
    [{ ...FRESH, "cdn-cache-control": "public", expires: dateIn(7200) }, "no-lifetime"],
    [{ "cdn-cache-control": "max-age=600", "cloudflare-cdn-cache-control": "no-cache" }, "no-cache"],
    [{ "cache-control": "max-age=600, s-maxage=0" }, "expired"],
    [{ "cache-control": "max-age=soon" }, "expired"],
    [{ "cache-control": "max-age=600", age: "600" }, "expired"],
    [{ "cache-control": "max-age=600", date: dateIn(-700) }, "expired"],
    [{ expires: "3000" }, "expired"],
    [{ ...FRESH, "set-cookie": "_ga=1" }, "set-cookie"],
    [{ ...FRESH, vary: "Accept, *" }, "vary"],
  ])("%j is not stored: %s", async (headers, reason) => {
    site.answer = () => ({ headers });
    expect(await site.outcome(newPath())).toBe(`fwd=uri-miss; detail=${reason}`);
  });

  test("a page goes stale by the CDN's lifetime, not the browser's", async () => {
    site.answer = () => ({ headers: { ...FRESH, "cdn-cache-control": "max-age=1", date: dateIn(5) } });
    const path = newPath();
    await site.visit(path);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(await site.outcome(path)).toMatch(/^fwd=(stale|uri-miss)/);
  });

  test.each([
    [{ "cache-control": "no-cache" }, "fwd=request; stored"],
    [{ "cache-control": "max-age=0" }, "fwd=request; stored"],
    [{ "cache-control": "min-fresh=4000" }, "fwd=request; stored"],
    [{ pragma: "no-cache" }, "fwd=request; stored"],
    [{ "cache-control": "no-cache, no-store" }, "fwd=request; detail=request-no-store"],
    [{ "cache-control": "max-age=600" }, "hit"],
    [{ "x-forwarded-host": "other.example" }, "fwd=bypass; detail=x-forwarded-host"],
  ])("a request with %j gives %s", async (headers, outcome) => {
    expect(await site.outcome(await storedPath(), { headers })).toBe(outcome);
  });

  test("a reload that finds the page private removes it, and one that finds an error does not", async () => {
    const path = await storedPath();
    const reload = () => site.visit(path, { headers: { "cache-control": "no-cache" } });
    site.answer = () => ({ status: 503 });
    await reload();
    expect(await site.isStored(path)).toBe(true);
    site.answer = () => ({ headers: { "cache-control": "private" } });
    await reload();
    expect(await site.isStored(path)).toBe(false);
  });

  test("Cache-Status keeps the members of earlier caches", async () => {
    site.answer = () => ({ headers: { ...FRESH, "cache-status": "Inner; hit" } });
    expect((await site.visit(await storedPath())).headers["cache-status"]).toMatch(
      /^Inner; hit, urlwash; hit; ttl=\d+$/,
    );
  });

  test("a stored 404 is neither a range nor a 304", async () => {
    site.answer = () => ({ status: 404, headers: { ...FRESH, etag: '"a"' }, body: "missing" });
    const path = await storedPath();
    for (const headers of [{ range: "bytes=0-1" }, { "if-none-match": '"a"' }]) {
      expect(await site.visit(path, { headers })).toMatchObject({ status: 404, text: "missing" });
    }
  });
});

describe("invalidation", () => {
  test.each([
    ["POST", 200, false],
    ["DELETE", 204, false],
    ["PATCH", 303, false],
    ["MKCOL", 201, false],
    ["POST", 403, true],
    ["OPTIONS", 200, true],
  ])("after %s and %i, stored is %s", async (method, status, isStored) => {
    const path = await storedPath();
    site.answer = () => ({ status });
    await site.visit(`${path}?gclid=1`, { method, headers: { cookie: "sid=1" } });
    expect(await site.isStored(path)).toBe(isStored);
  });

  test("it reaches Location and Content-Location, but only on the request's origin", async () => {
    const paths = [await storedPath(), await storedPath()];
    const [first, second] = paths.map((path) => `http://site.example${path}`);
    site.answer = () => redirectTo(`${first}?utm_source=form#new`, 303, { "content-location": second });
    await site.visit("/comment", { method: "POST", headers: { host: "other.example" } });
    expect(await Promise.all(paths.map(site.isStored))).toEqual([true, true]);
    await site.visit("/comment", { method: "POST" });
    expect(await Promise.all(paths.map(site.isStored))).toEqual([false, false]);
  });

  test("a page that was on its way during the change is not served after it", async () => {
    let finish;
    site.answer = ({ method }) => (method === "GET" ? new Promise((resolve) => (finish = resolve)) : {});
    const slow = site.visit("/raced");
    await expect.poll(() => finish, { timeout: 60_000 }).toBeDefined();
    await site.visit("/raced", { method: "POST" });
    finish({ headers: FRESH, body: "old" });
    await slow;
    site.answer = () => ({ headers: FRESH, body: "new" });
    expect((await site.visit("/raced")).text).toBe("new");
  });
});

describe("Vary", () => {
  const inLanguage = (language) => ({ headers: language === undefined ? {} : { "accept-language": language } });

  test("each variant is stored, and a change invalidates all of them", async () => {
    const vary = "Accept-Encoding, Cookie, Accept-Language";
    let version = 1;
    site.answer = ({ headers }) => ({ headers: { ...FRESH, vary }, body: `${headers["accept-language"]} ${version}` });
    const path = await storedPath(inLanguage("de"));
    expect(await site.outcome(path, inLanguage("fr"))).toBe("fwd=vary-miss; stored");
    expect(await site.outcome(path)).toBe("fwd=vary-miss; stored");
    await site.settle();
    version = 2;
    for (const language of ["de", "fr", undefined]) {
      expect(await site.visit(path, inLanguage(language))).toMatchObject({ text: `${language} 1`, headers: { vary } });
    }
    await site.visit(path, { method: "PUT" });
    for (const language of ["de", "fr"]) {
      expect((await site.visit(path, inLanguage(language))).text).toBe(`${language} 2`);
    }
  });

  test("Origin selects a variant, though the origin does not say so", async () => {
    site.answer = ({ headers }) => ({ headers: FRESH, body: `${headers.origin}` });
    const path = await storedPath();
    for (const origin of ["https://a.example", "https://b.example", undefined]) {
      const options = { headers: origin ? { origin } : {} };
      expect((await site.visit(path, options)).text).toBe(`${origin}`);
      await expect.poll(() => site.outcome(path, options), { timeout: 60_000 }).toBe("hit");
    }
  });
});

test.each([", no-transform", ""])("max-age=60%s under a digest keeps its bytes in each encoding", async (more) => {
  const plain = Buffer.from("tea ".repeat(500));
  // No encoder but the origin's gives these bytes.
  const bodies = { gzip: gzipSync(plain, { level: 0 }), identity: plain };
  const digestOf = (body) => `sha-256=:${createHash("sha256").update(body).digest("base64")}:`;
  site.answer = (request) => {
    const encoding = request.headers["accept-encoding"].includes("gzip") && { "content-encoding": "gzip" };
    const body = encoding ? bodies.gzip : plain;
    const headers = { "content-type": "text/plain", "cache-control": `max-age=60${more}`, vary: "Accept-Encoding" };
    return { headers: { ...headers, ...encoding, etag: '"v1"', "content-digest": digestOf(body) }, body };
  };
  const path = newPath();
  for (const encoding of ["gzip", "gzip", "identity", "identity", "gzip"]) {
    const { bytes, headers } = await site.visit(path, { headers: { "accept-encoding": encoding } });
    expect(bytes.equals(bodies[encoding])).toBe(true);
    expect(headers).toMatchObject({ etag: '"v1"', "content-digest": digestOf(bytes) });
    await site.settle();
  }
  // The compressed one is fetched a second time, to be stored.
  expect(site.urls()).toHaveLength(3);
  const part = await site.visit(path, { headers: { "accept-encoding": "gzip", range: "bytes=2-9" } });
  expect([part.status, part.bytes, part.headers["content-digest"]]).toEqual([
    206,
    bodies.gzip.subarray(2, 10),
    undefined,
  ]);
});
