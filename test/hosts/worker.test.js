// examples/worker and the manual's Workers, bundled by wrangler from the packed library and run in workerd.
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { scratchDirectory } from "../support/processes.js";
import { FRESH, redirectTo, send, startOrigin, talk } from "./support/http.js";
import { exampleWith, inlineCodeWith } from "./support/manual.js";
import { install } from "./support/project.js";
import { bundleWorker, CONFIG, copyExample, startWorker, withDocuments } from "./support/workerd.js";

const project = scratchDirectory();
const WITHOUT_BUILD_STEP = { "wrangler.jsonc": { ...CONFIG, build: undefined } };
let origin;
let answer;

beforeAll(async () => {
  install(project);
  origin = await startOrigin((request) => answer(request));
});
beforeEach(() => {
  origin.requests.length = 0;
  answer = ({ url }) => ({ body: url });
});
afterAll(() => origin?.close());

function useWorker(files) {
  const worker = { visit: (path, options) => send(worker.port, path, options) };
  beforeAll(async () => {
    Object.assign(worker, await startWorker(await bundleWorker(copyExample(project, files)), origin.port));
  });
  afterAll(() => worker.miniflare?.dispose());
  return worker;
}

describe("the example, with a policy of its own", () => {
  const worker = useWorker({
    "policy.json": { preset: "cache", removeParameters: ["ref"], keepParameters: ["utm_id"] },
  });
  const { visit } = worker;

  test.each([
    ["/story?q=a%20b&%66bclid=1&ref=a&utm_id=2&UTM_Medium=3&flag", "/story?q=a%20b&utm_id=2&flag"],
    ["//a/?msclkid=1", "//a/"],
    ["/a?"],
    ["/a?y&&x=1;fbclid=2"],
    ["/file?z=1&utm_source=a&signature=ab"],
  ])("the origin is asked for %s without tracking", async (path, clean = path) => {
    expect(await visit(path)).toMatchObject({ status: 200, text: clean });
  });

  test.each([
    { headers: { cookie: "_fbp=fb.1.1.7; _ga=1; sid=2", authorization: "Bearer 1", range: "bytes=1-2" } },
    { method: "POST", body: "a=1&utm_source=form" },
    { method: "PUT", body: "é".repeat(300_000) },
    { method: "HEAD" },
    { method: "DELETE" },
  ])("request %# reaches the origin as its untracked twin does", async (options) => {
    await visit("/a?fbclid=1", options);
    await visit("/a", options);
    expect(origin.requests[0]).toEqual(origin.requests[1]);
    expect(origin.requests[0]).toMatchObject(options);
  });

  test("nothing is stored, so no visitor gets another's answer", async () => {
    answer = ({ headers }) => ({ headers: FRESH, body: `account ${headers["x-api-key"]}` });
    for (const key of ["1", "2"]) {
      expect((await visit("/api/me?gclid=1", { headers: { "x-api-key": key } })).text).toBe(`account ${key}`);
    }
  });

  test("a WebSocket opens", async () => {
    expect(await talk(worker.port, "/socket?gclid=1", "tea", { cookie: "a=1" })).toBe("/socket?gclid=1 a=1 tea");
  });

  test("a redirect keeps its cookies and gains the campaign", async () => {
    answer = () => redirectTo("/dir/", 301, { "set-cookie": ["a=1", "b=2"] });
    const headers = { location: "/dir/?ref=a%20b&gclid=G", "set-cookie": ["a=1", "b=2"] };
    expect(await visit("/dir?ref=a%20b&gclid=G")).toMatchObject({ status: 301, headers });
  });

  test("an origin that sets a cookie and redirects to add a tracker causes no loop", async () => {
    const wanted = "/a?utm_source=direct";
    answer = ({ url, headers }) =>
      url === wanted ? { headers: FRESH, body: headers.cookie } : redirectTo(wanted, 302, { "set-cookie": "b=2" });
    const headers = { "set-cookie": ["b=2"], "cache-control": "no-store" };
    const response = await visit(wanted, { headers: { cookie: "a=1" } });
    expect(response).toMatchObject({ status: 200, text: "a=1; b=2", headers });
  });
});

test("a bad policy stops the deployment, and the error names the field", async () => {
  const folder = copyExample(project, { "policy.json": { preset: "cache", keepParameters: "id" } });
  await expect(bundleWorker(folder)).rejects.toThrow("keepParameters must be an array");
});

describe("the manual's first Worker", () => {
  const { visit } = useWorker({
    ...WITHOUT_BUILD_STEP,
    "index.js": exampleWith("withCleanUrls((request) => fetch(request)) }"),
  });

  test("cleans with no build step", async () => {
    expect((await visit("/?b&msclkid=1&a")).text).toBe("/?b&a");
  });
});

describe("a Worker that is itself the origin", () => {
  const index = `
    import { WorkerEntrypoint } from "cloudflare:workers";
    import { withCleanUrls } from "urlwash/edge";
    export class App extends WorkerEntrypoint {
      fetch({ url, cf, headers }) {
        return Response.json([url, cf.country, headers.get("cf-connecting-ip")]);
      }
    }
    export default { fetch: ${inlineCodeWith("ctx.exports")} };`;
  const worker = useWorker({ ...WITHOUT_BUILD_STEP, "index.js": index });

  test("its application gets the clean URL, request.cf and the client's address", async () => {
    const response = await worker.miniflare.dispatchFetch("http://site.example/?gclid=1&a", { cf: { country: "NZ" } });
    expect(await response.json()).toEqual(["http://site.example/?a", "NZ", "127.0.0.1"]);
  });
});

describe("the recipe for a page's links", () => {
  const { visit } = useWorker(withDocuments(exampleWith("HTMLRewriter")));
  const html = { "content-type": "text/html; charset=UTF-8" };
  const tracked = '<a href="https://a.example/?gclid=1">tea</a>';

  test.each([
    ['<a href="https://a.example/?a=1&amp;gclid=1&amp;b=2">', '<a href="https://a.example/?a=1&amp;b=2">'],
    ['<a href="https://a.example/?a=1&#038;gclid=1&#038;b=2#c">', '<a href="https://a.example/?a=1&#038;b=2#c">'],
    ['<a href="https://a.example/?gclid=1&#038;a=1&#x26;b=2">', '<a href="https://a.example/?a=1&#x26;b=2">'],
    ['<area href="https://a.example/?a=1&copy=2&gclid=1">', '<area href="https://a.example/?a=1&copy=2">'],
    [`<a href='https://a.example/?q="é"&amp;gclid=1'>`, '<a href="https://a.example/?q=&quot;é&quot;">'],
    ["<A HREF='https://a.example/?id=7&amp;b'><a href='mailto:a@a.example?gclid=1'><a href='/a?gclid=1'><a href>"],
    [`<script>'${tracked}'</script>`],
  ])("%s", async (body, expected = body) => {
    answer = () => ({ headers: html, body });
    expect((await visit("/page?gclid=1")).text).toBe(expected);
  });

  test("a compressed page is cleaned", async () => {
    answer = () => ({ headers: { ...html, "content-encoding": "gzip" }, body: gzipSync(tracked) });
    const { text } = await visit("/", { headers: { "accept-encoding": "identity" } });
    expect(text).toBe('<a href="https://a.example/">tea</a>');
  });

  test.each([
    [{ "content-type": "text/plain" }, Buffer.from(tracked)],
    [{ ...html, "cache-control": "no-transform" }, Buffer.from(tracked)],
    [{ ...html, "content-digest": "sha-256=:AAAA:" }, Buffer.from(tracked)],
    [{ ...html, "content-range": "bytes 0-43/100" }, Buffer.from(tracked), 206],
    [{ "content-type": "text/html; charset=utf-16le" }, Buffer.from(tracked, "utf16le")],
    [{ "content-type": "text/html" }, Buffer.from('<a href="https://a.example/café?gclid=1">é', "latin1")],
    [html, Buffer.alloc(0), 304],
  ])("%j keeps its bytes", async (headers, body, status = 200) => {
    answer = () => ({ status, headers, body });
    expect(await visit("/")).toMatchObject({ status, bytes: body });
  });
});
