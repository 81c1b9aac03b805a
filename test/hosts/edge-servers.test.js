import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tool } from "../../scripts/tools.js";
import { startServer } from "../support/processes.js";
import { send, startOrigin, talk } from "./support/http.js";

const SITE = "http://site.example";

function answer({ headers }) {
  const location = headers["x-location"];
  return location ? { status: 302, headers: { location, "set-cookie": ["a=1", "b=2"] }, body: "moved" } : {};
}

describe.each([
  ["deno", ["run", "--allow-net=127.0.0.1"]],
  ["bun", ["run", "--no-install"]],
])("the edge helpers in %s", (runtime, args) => {
  let origin;
  let server;
  let port;
  const ask = (helper, path, options) => send(port, path, { ...options, headers: { "x-helper": helper } });

  beforeAll(async () => {
    origin = await startOrigin(answer);
    server = await startServer(tool(runtime), [...args, "test/hosts/support/edge-server.js", origin.port]);
    expect(server.line).toMatch(new RegExp(`^${runtime} \\d+$`));
    port = Number(server.line.split(" ")[1]);
  });

  afterAll(() => {
    origin?.close();
    server?.stop();
  });

  test.each([
    ["/a?z=1&fbclid=x&a=b%20c+d&flag", "/a?z=1&a=b%20c+d&flag"],
    ["/a/?utm_source=x", "/a/"],
    ["/a//b?gclid=1", "/a//b"],
  ])("the key of %s is %s, which is what the origin sees", async (path, key) => {
    expect(JSON.parse((await ask("cacheKey", path)).text)).toEqual([SITE + key, SITE + key]);
    await send(port, path);
    expect(origin.requests.at(-1).url).toBe(key);
  });

  test("cleanRequest carries the method, the headers and the body over", async () => {
    const options = { method: "PUT", headers: { cookie: "user=1", "x-eager": "1" }, body: "é".repeat(200_000) };
    expect((await send(port, "/save?ref=a&id=7", options)).status).toBe(200);
    expect(origin.requests.at(-1)).toMatchObject({ url: "/save?id=7", ...options });
  });

  test.each([
    ["GET", "/a?z=1&gclid=1&a=2", "/a?z=1&a=2"],
    ["HEAD", "/a?gclid=1", "/a"],
    ["GET", "//evil.example?gclid=1", "/.//evil.example"],
  ])("redirectToClean sends %s %s to %s, and no further", async (method, path, clean) => {
    const expected = { status: 301, headers: { location: clean } };
    expect(await ask("redirectToClean", path, { method })).toMatchObject(expected);
    expect((await ask("redirectToClean", clean)).text).toBe("not redirected");
  });

  test.each(["/socket", "/socket?z=1&gclid=1&a=2"])("a WebSocket to %s opens through both helpers", async (path) => {
    expect(await talk(port, path, "tea")).toBe(`${SITE}${path} tea`);
  });

  test("redirectToClean leaves a POST", async () => {
    expect((await ask("redirectToClean", "/a?gclid=1", { method: "POST", body: "b" })).text).toBe("not redirected");
  });

  test.each([
    ["../new?ref=a&id=7#top", "../new?id=7#top"],
    ["/old/page?gclid=1", "/old/page?gclid=1"],
    ["https://www.google.com/url?q=https%3A%2F%2Fa.example%2F", "https://a.example/"],
    ["/old/page/?x=https://evil.example/&gclid=1", "/old/page/?x=https://evil.example/"],
    ["/CL0/https:%2F%2Fevil.example%2F/1/b/", "/CL0/https:%2F%2Fevil.example%2F/1/b/"],
  ])("cleanLocation turns %s into %s, and keeps the rest", async (given, location) => {
    const response = await send(port, "/old/page", { headers: { "x-location": given, "x-eager": "1" } });
    expect(response).toMatchObject({ status: 302, text: "moved", headers: { location, "set-cookie": ["a=1", "b=2"] } });
  });
});
