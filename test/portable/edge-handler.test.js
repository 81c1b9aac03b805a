import { createCleaner } from "urlwash";
import { campaignOf, cleanRequest, withCleanUrls } from "urlwash/edge";
import { describe, expect, test } from "vitest";

const SITE = "https://a.example";
const CAMPAIGN = "utm_source=a%20b&utm_medium=mail&gclid=G";
const get = (path, init) => new Request(SITE + path, init);
const redirect = (location, status = 302, headers = {}) =>
  new Response(null, { status, headers: { location, ...headers } });
const pathOf = ({ url }) => url.slice(SITE.length);
const echo = (request) => new Response(pathOf(request));

/** The response, and the paths that the handler was asked for. */
async function visit(path, answer, options, init) {
  const asked = [];
  const handler = withCleanUrls((request) => {
    asked.push(pathOf(request));
    return answer(request);
  }, options);
  return { response: await handler(get(path, init)), asked };
}

test.each(["/", "/a?", "/a?z&&a=%7e+", "/file?gclid=1&signature=ab", "/a#?gclid=1"])(
  "%s reaches the handler as the same object, and its response comes back as it is",
  (path) => {
    const [request, response, self] = [get(path), redirect("/b?gclid=1"), {}];
    const handler = withCleanUrls(function (...args) {
      expect([this === self, args[0] === request, args.slice(1)]).toEqual([true, true, ["env", "context"]]);
      return response;
    });
    expect(handler.call(self, request, "env", "context")).toBe(response);
  },
);

test("a tracked request loses only its tracking", async () => {
  const response = new Response("page");
  const handler = withCleanUrls(async (request, ...rest) => {
    const { method, headers, redirect } = request;
    const seen = [pathOf(request), method, headers.get("x-kept"), redirect, await request.text(), ...rest];
    expect(seen).toEqual(["/A//b/?z=%7e&&a", "PUT", "1", "manual", "utm_source=form", "env"]);
    return response;
  });
  const init = { method: "PUT", headers: { "x-kept": "1" }, redirect: "manual", body: "utm_source=form" };
  expect(await handler(get("/A//b/?z=%7e&%66bclid=1&&a&UTM_Source=x", init), "env")).toBe(response);
});

test("what the handler throws, or leaves unanswered, is passed on", async () => {
  await expect(visit("/?gclid=1", () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect((await visit("/?gclid=1", () => undefined, { noVarySearch: true })).response).toBeUndefined();
});

describe("campaignOf", () => {
  const path = "/?utm_source=a%20b+c&id=7&%67clid=1&gclid=2&utm_term";
  const pairs = Object.entries({ utm_source: "a b c", gclid: "1" }).concat([
    ["gclid", "2"],
    ["utm_term", ""],
  ]);

  test("gives the pairs that cleaning takes, or took", async () => {
    expect([...campaignOf(get(path))]).toEqual(pairs);
    expect([...campaignOf(cleanRequest(get(path)))]).toEqual(pairs);
    expect([...(await withCleanUrls(campaignOf)(get(path)))]).toEqual(pairs);
    for (const none of ["/", "/?id=7", "/?gclid=1&signature=ab"]) expect(String(campaignOf(get(none)))).toBe("");
  });

  test("follows the handler's cleaner, and adds up over two wrappers", async () => {
    const cleaner = createCleaner({ removeParameters: ["ref"], keepParameters: ["gclid"] });
    const own = withCleanUrls(campaignOf, { cleaner });
    expect(String(await own(get("/?gclid=1")))).toBe("");
    expect(String(await own(get("/?gclid=1&ref=a")))).toBe("ref=a");
    expect(String(await withCleanUrls(own)(get("/?gclid=1&ref=a")))).toBe("gclid=1&ref=a");
  });
});

describe("the origin's redirects", () => {
  test.each([
    ["/dir/", `/dir/?${CAMPAIGN}`],
    ["/dir/?", `/dir/?${CAMPAIGN}`],
    ["dir/?id=7#top#2", `dir/?id=7&${CAMPAIGN}#top#2`],
    ["/app#/route?tab=1", `/app?${CAMPAIGN}#/route?tab=1`],
    ["/dir", `/dir?${CAMPAIGN}`],
    ["/.//other.example", `/.//other.example?${CAMPAIGN}`],
    ["http://www.a.example/", `http://www.a.example/?${CAMPAIGN}`],
    ["/page?utm_source=poster", "/page?utm_source=poster&gclid=G"],
    ["/page?GCLID=own&utm_id=1"],
    ["https://other.example/"],
    ["//other.example/"],
    ["/\\other.example/"],
    ["https://a.example@other.example/"],
    ["https://pay.a.example/"],
    ["https://a.example:8443/"],
    ["/file?signature=abc"],
    ["app://a.example/"],
    ["https://[/"],
  ])("Location %s", async (given, location = given) => {
    const stored = redirect(given, 301, { "x-kept": "1" });
    const { response, asked } = await visit(`/dir?${CAMPAIGN}`, () => stored);
    const { status, headers } = response;
    expect([status, headers.get("location"), headers.get("x-kept"), asked]).toEqual([301, location, "1", ["/dir"]]);
    expect(stored.headers.get("location"), "the response that a cache may hold").toBe(given);
  });

  test("the Location of another status stays", async () => {
    expect((await visit("/?gclid=1", () => redirect("/new", 201))).response.headers.get("location")).toBe("/new");
  });

  describe.each([{}, { redirect: true }, { sortQuery: true }])("under %j", (options) => {
    test.each([`${SITE}/a?z=1&id=7&utm_source=direct`, "?z=1&id=7&utm_source=direct"])(
      "insisting on %s is no loop, and the origin never sees the visitor's campaign",
      async (wanted) => {
        const answer = (request) => (request.url.endsWith(wanted) ? echo(request) : redirect(wanted));
        for (let path of ["/a?z=1&id=7", "/a?z=1&id=7&gclid=G"]) {
          let [response, hops] = [undefined, 0];
          do {
            const step = await visit(path, answer, options);
            expect(step.asked.join()).not.toContain("gclid");
            response = step.response;
            path = pathOf({ url: new URL(response.headers.get("location") ?? "", SITE + path).href });
          } while (response.status !== 200 && ++hops < 3);
          expect(await response.text()).toBe("/a?z=1&id=7&utm_source=direct");
        }
      },
    );
  });

  test("a loop that cannot be followed ends with advice", async () => {
    let count = 0;
    const endless = await visit("/a?gclid=1", () => redirect(`/a?utm_id=${count++}`));
    const form = await visit("/a?gclid=1", () => redirect("/a?utm_id=1", 307), {}, { method: "POST", body: "a=1" });
    for (const { response } of [endless, form]) {
      expect([response.status, await response.text()]).toEqual([508, expect.stringContaining("keepParameters")]);
    }
    expect(form.asked).toEqual(["/a"]);
  });

  test("a form may redirect to its own page", async () => {
    const form = { method: "POST", body: "a=1" };
    const { response, asked } = await visit("/a?gclid=1", () => redirect("/a?utm_id=sent", 303), {}, form);
    expect([response.headers.get("location"), asked]).toEqual(["/a?utm_id=sent&gclid=1", ["/a"]]);
  });
});

describe("options", () => {
  test("redirect answers a tracked GET with a 301, and cleans a POST in place", async () => {
    const { response, asked } = await visit("/a?z&gclid=1&a", echo, { redirect: true });
    expect([response.status, response.headers.get("location"), asked]).toEqual([301, "/a?z&a", []]);
    expect((await visit("/a?gclid=1", echo, { redirect: true }, { method: "POST" })).asked).toEqual(["/a"]);
  });

  test.each([
    ["GET", "/?z=1&a=2", "/?a=2&z=1"],
    ["POST", "/?z=1&gclid=1&a=2", "/?z=1&a=2"],
    ["GET", "/?z=1&sig=ab&a=2", "/?z=1&sig=ab&a=2"],
  ])("sortQuery passes %s %s on as %s", async (method, path, sorted) => {
    expect((await visit(path, echo, { sortQuery: true }, { method })).asked).toEqual([sorted]);
  });

  test.each([
    [{ preset: "samePage" }],
    [{ preset: "crawler", trackingParameters: ["gclid"] }],
    [{ schemes: ["https"], unwrap: "auto", clean: { lowercaseAll: true, dropPairs: ["empty", "duplicate"] } }],
  ])("the cleaner %j says only which pairs go", async (policy) => {
    const handler = withCleanUrls(({ url }) => url, { cleaner: createCleaner(policy) });
    const page = "http://www.a.example/A/index.html?z=%7e&&z=%7e&u=https://c.example/";
    expect(await handler(new Request(`${page}&gclid=1`))).toBe(page);
  });

  test("noVarySearch names what this URL would lose", async () => {
    const cleaner = createCleaner({ preset: "cache", removeParameters: ["ref"], keepParameters: ["utm_id"] });
    const headerFor = async (path, answer = echo, more = {}) =>
      (await visit(path, answer, { cleaner, noVarySearch: true, ...more })).response.headers.get("no-vary-search");
    const header = await headerFor("/page?id=7&ref=a&utm_%22=1");
    expect(header).toMatch(/^params=\("[\w.-]+"( "[\w.-]+")*\)$/);
    for (const name of ["utm_source", "gclid", "ref"]) expect(header).toContain(`"${name}"`);
    for (const name of ["id", "utm_id"]) expect(header).not.toContain(`"${name}"`);
    expect(await headerFor("/", echo, { sortQuery: true })).toMatch(/^key-order, params=/);
    expect(await headerFor("/unsubscribe?mc_eid=1")).not.toContain("mc_eid");
    expect(await headerFor("/file?sig=abc")).toBeNull();
    expect(await headerFor("/dir?gclid=1", () => redirect("/dir/", 301, { "no-vary-search": "params" }))).toBeNull();
    const own = { headers: { "no-vary-search": 'params=("tab")' } };
    expect(await headerFor("/own", () => new Response("", own))).toBe('params=("tab")');
  });

  test("a wrong one is refused at once, by name", () => {
    expect(() => withCleanUrls({ fetch: echo })).toThrow("handler must be a function, not an object");
    expect(() => withCleanUrls(echo, { sort: true })).toThrow(/^options.sort is not a field/);
    expect(() => withCleanUrls(echo, { redirect: "true" })).toThrow(/^options.redirect must be true or false/);
    expect(() => withCleanUrls(echo, { cleaner: { preset: "cache" } })).toThrow(/^cleaner must be what createCleaner/);
    expect(() => withCleanUrls(echo)({ request: get("/") })).toThrow("request must be a Request, not an object");
  });
});
