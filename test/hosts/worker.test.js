import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FRESH, redirectTo, useBundle, useSite } from "./support/site.js";

const bundle = useBundle();
const site = useSite(bundle);

describe("the cache key", () => {
  test("100 tracked spellings of a page reach the origin once, and nobody is redirected", async () => {
    const trackers = ["fbclid", "gclid", "utm_source", "UTM_Medium", "msclkid", "%66bclid", "_ga"];
    const spellings = Array.from({ length: 100 }, (_, index) => {
      const pairs = ["q=a%20b", "id=7"];
      pairs.splice(index % 3, 0, `${trackers[index % trackers.length]}=${index}`);
      return `/story?${pairs.join("&")}`;
    });
    const clean = "/story?q=a%20b&id=7";
    expect(new Set(spellings).size).toBe(100);
    for (const spelling of spellings) {
      expect(await site.visit(spelling)).toMatchObject({ status: 200, text: clean });
      if (spelling === spellings[0]) await site.untilStored(clean);
    }
    expect(site.urls()).toEqual([clean]);
  });

  test("URLs that may be different pages stay apart", async () => {
    const paths = ["/a", "/a/", "/A", "//a", "/a?x", "/a?x=", "/a?x=1&x=2", "/a?x=2&x=1", "/a?x=1;fbclid=2"];
    paths.push("/a?", "/a?x&&y", "/a?x&y", "/a?y&x", "/a?sort[price]=asc&sort[date]=desc");
    for (const path of paths) {
      await site.visit(path);
      await site.untilStored(path);
    }
    for (const path of paths) expect((await site.visit(path)).text).toBe(path);
    expect(site.urls()).toEqual(paths);
  });

  test("hosts stay apart", async () => {
    site.answer = ({ headers }) => ({ headers: FRESH, body: headers.host });
    await site.visit("/home");
    await site.untilStored("/home");
    expect((await site.visit("/home", { headers: { host: "other.example" } })).text).toBe("other.example");
  });

  test("a parameter outside the key cannot reach other visitors", async () => {
    await site.visit("/echo?utm_content=planted");
    await site.untilStored("/echo");
    expect((await site.visit("/echo")).text).toBe("/echo");
    expect(JSON.stringify(site.requests())).not.toContain("planted");
  });

  test("a signed URL is its own key, whole and in order", async () => {
    const path = "/file?z=1&utm_source=a&signature=0123456789abcdef0123456789abcdef";
    expect((await site.visit(path)).text).toBe(path);
    await site.untilStored(path);
  });
});

describe("personal requests", () => {
  test.each([
    ["cookie", { headers: { cookie: "user=1" } }],
    ["authorization", { headers: { authorization: "Bearer 1" } }],
    ["post", { method: "POST", body: "a=1&utm_source=form" }],
    ["put", { method: "PUT", body: "x".repeat(300_000) }],
    ["delete", { method: "DELETE" }],
    ["get-with-body", { method: "GET", body: "a=1" }],
  ])("%s passes through, and neither fills nor reads the cache", async (name, options) => {
    site.answer = () => ({ headers: { "cache-control": "public, max-age=3600" }, body: `${site.urls().length}` });
    expect((await site.visit(`/${name}?fbclid=1`, options)).text).toBe("1");
    expect(site.requests()).toMatchObject([{ url: `/${name}`, ...options }]);
    await site.settle();
    expect((await site.visit(`/${name}`)).text).toBe("2");
    await site.untilStored(`/${name}`);
    expect((await site.visit(`/${name}`, options)).text).toBe("3");
  });
});

describe("responses", () => {
  test.each([
    ["private", { "cache-control": "max-age=3600, Private" }],
    ["no-store", { "cache-control": "no-store, max-age=3600" }],
    ["no-cache", { "cache-control": "no-cache, max-age=3600" }],
    ["cdn-no-store", { ...FRESH, "cdn-cache-control": "no-store" }],
    ["set-cookie", { ...FRESH, "set-cookie": ["a=1", "b=2"] }],
    ["vary-star", { ...FRESH, vary: "*" }],
    ["zstd", { ...FRESH, "content-encoding": "zstd" }],
    ["no-lifetime", { "last-modified": "Mon, 01 Jan 2001 00:00:00 GMT" }],
    ["error", FRESH, 500],
    ["temporary-redirect", { ...FRESH, location: "/elsewhere" }, 302],
  ])("%s is passed on and not stored", async (name, headers, status = 200) => {
    site.answer = () => ({ status, headers });
    expect(await site.visit(`/${name}`)).toMatchObject({ status, headers });
    await site.settle();
    await site.visit(`/${name}`);
    expect(site.urls()).toHaveLength(2);
  });

  test("a compressed one is stored, and reaches each visitor in an encoding that they accept", async () => {
    const headers = { ...FRESH, "content-type": "text/html", "content-encoding": "gzip", vary: "Accept-Encoding" };
    site.answer = () => ({ headers, body: gzipSync("<p>tea") });
    const visit = (encoding) => site.visit("/zipped", { headers: { "accept-encoding": encoding } });
    await visit("gzip");
    await site.untilStored("/zipped");
    expect(String(gunzipSync((await visit("gzip")).bytes))).toBe("<p>tea");
    expect((await visit("identity")).text).toBe("<p>tea");
    expect(site.urls()).toHaveLength(1);
  });
});

describe("HEAD, ranges and conditions", () => {
  const date = "Mon, 01 Jan 2001 00:00:00 GMT";
  const headers = { ...FRESH, etag: '"v2"', "last-modified": date };
  const whole = { headers, body: "0123456789" };
  const part = { status: 206, headers: { ...headers, "content-range": "bytes 2-4/10" }, body: "234" };

  test.each([
    ["head", { method: "HEAD" }, whole, ""],
    ["range", { headers: { range: "bytes=2-4" } }, part, "234"],
    ["conditional", { headers: { "if-none-match": '"v2"' } }, { status: 304, headers }, ""],
  ])("the origin's answer to a %s request is not stored as the page", async (name, options, reply, text) => {
    site.answer = () => reply;
    expect(await site.visit(`/${name}?gclid=1`, options)).toMatchObject({ status: reply.status ?? 200, text });
    expect(site.requests()).toMatchObject([{ url: `/${name}`, ...options }]);
    await site.settle();
    site.answer = () => whole;
    expect(await site.visit(`/${name}`)).toMatchObject({ status: 200, text: whole.body });
  });

  test("a stored page answers them", async () => {
    site.answer = () => whole;
    await site.visit("/stored");
    await site.untilStored("/stored");
    const visit = (headers, method) => site.visit("/stored?gclid=1", { headers, method });
    const head = { status: 200, text: "", headers: { "content-length": "10" } };
    expect(await visit({}, "HEAD")).toMatchObject(head);
    expect(await visit({ range: "bytes=2-4" }, "HEAD")).toMatchObject(head);
    expect(await visit({ range: "bytes=2-4" })).toMatchObject({ status: 206, text: "234" });
    expect((await visit({ "if-none-match": '"v2"' })).status).toBe(304);
    expect((await visit({ "if-modified-since": date })).status).toBe(304);
    expect((await visit({ "if-none-match": '"v1"', "if-modified-since": date })).text).toBe(whole.body);
    expect(site.urls()).toHaveLength(1);

    expect((await visit({ range: "bytes=2-4", "if-range": '"v1"' })).text).toBe(whole.body);
    expect(site.requests()[1].headers["if-range"]).toBe('"v1"');
  });
});

test("links are left alone", async () => {
  const body = '<a href="https://a.example/?gclid=1">';
  site.answer = () => ({ headers: { "content-type": "text/html" }, body });
  expect((await site.visit("/links")).text).toBe(body);
});

describe("campaigns and the origin's redirects", () => {
  const campaign = "utm_source=a%20b&utm_medium=mail&gclid=G";

  test.each([
    ["/dir/", `/dir/?${campaign}`],
    ["dir/?id=7#top#2", `dir/?id=7&${campaign}#top#2`],
    ["/.//evil.example", `/.//evil.example?${campaign}`],
    ["https://www.site.example/", `https://www.site.example/?${campaign}`],
    ["/page?utm_source=poster", "/page?utm_source=poster&gclid=G"],
    ["/page?GCLID=own&utm_id=1"],
    ["https://other.example/?fbclid=1"],
    ["//other.example/"],
    ["https://pay.site.example/"],
    ["http://site.example:8080/"],
    ["/file?signature=abc"],
    ["app://site.example/"],
  ])("Location %s", async (given, location = given) => {
    site.answer = () => redirectTo(given);
    expect((await site.visit(`/dir?${campaign}`)).headers.location).toBe(location);
    expect((await site.visit("/dir")).headers.location).toBe(given);
  });

  test("a stored redirect carries each visitor's own campaign", async () => {
    site.answer = () => redirectTo("/moved/", 301, FRESH);
    expect((await site.visit("/moved?gclid=first")).headers.location).toBe("/moved/?gclid=first");
    await site.untilStored("/moved");
    expect((await site.visit("/moved?fbclid=second")).headers.location).toBe("/moved/?fbclid=second");
    expect((await site.visit("/moved")).headers.location).toBe("/moved/");
    expect(site.urls()).toEqual(["/moved"]);
  });
});
