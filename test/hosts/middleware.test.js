// The manual's own lines, in the real frameworks on loopback. edge-servers.test.js has Deno and Bun.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createHttp2Server } from "node:http2";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createAdaptorServer } from "@hono/node-server";
import express from "express";
import fastify from "fastify";
import { createCleaner } from "urlwash";
import { cacheKey, cleanRequest, nodeMiddleware, redirectToClean } from "urlwash/edge";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { send } from "./support/http.js";
import { exampleWith } from "./support/manual.js";

// Inside the checkout, where an example finds the packages that it imports.
const directory = mkdtempSync(join(ROOT, "build", "middleware-"));
const servers = [];
let examples = 0;
afterAll(() => {
  for (const server of servers) server.close();
  rmSync(directory, { recursive: true });
});

async function listen(server) {
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Runs the manual's example, with `edit` made to its text. */
async function appOf(marker, edit = ["", ""]) {
  const path = join(directory, `example-${examples++}.mjs`);
  writeFileSync(path, `${exampleWith(marker).replace(...edit)}\nexport { app };`);
  return import(path);
}

const REDIRECTING = ["nodeMiddleware()", "nodeMiddleware(undefined, { redirect: true })"];

/** Each gives a server that answers with the URL, the query and the body that the application sees. */
const FRAMEWORKS = {
  async Express(redirect) {
    const { app } = await appOf("express()", redirect && REDIRECTING);
    app.use(async (request, response) => {
      const { url, query, originalUrl } = request;
      response.json({ url, query, originalUrl, body: await text(request) });
    });
    return createServer(app);
  },
  async Fastify(redirect) {
    const { app } = await appOf("fastify()", redirect && REDIRECTING);
    app.all("*", ({ url, query, originalUrl, body = "" }) => ({ url, query, originalUrl, body }));
    await app.ready();
    return app.server;
  },
  async Hono(redirect) {
    const { app } = await appOf("new Hono()", redirect ? undefined : [/^app\.use.*/m, ""]);
    app.all("*", async ({ req, json }) => {
      return json({ url: req.url.replace("http://site.example", ""), query: req.query(), body: await req.text() });
    });
    return createAdaptorServer({
      fetch: redirect ? app.fetch : (request, ...rest) => app.fetch(cleanRequest(request), ...rest),
    });
  },
  http(redirect) {
    const middleware = nodeMiddleware(undefined, { redirect });
    return createServer((request, response) =>
      middleware(request, response, async () => {
        const { url, originalUrl } = request;
        const query = Object.fromEntries(new URLSearchParams(url.split("?")[1]));
        response.end(JSON.stringify({ url, query, originalUrl, body: await text(request) }));
      }),
    );
  },
};

describe.each(Object.keys(FRAMEWORKS))("%s", (name) => {
  const form = { method: "POST", headers: { "content-type": "text/plain" }, body: "utm_source=form" };
  let cleaning;
  let redirecting;
  const seen = async (path, options) => JSON.parse((await send(cleaning, path, options)).text);

  beforeAll(async () => {
    cleaning = await listen(await FRAMEWORKS[name](undefined));
    redirecting = await listen(await FRAMEWORKS[name](true));
  });

  test("the application sees the clean URL and query, and the body", async () => {
    const path = "/a?z=%7e&UTM_Source=x&%66bclid=1&a=b+c";
    const original = name === "Hono" ? {} : { originalUrl: path };
    const expected = { url: "/a?z=%7e&a=b+c", query: { z: "~", a: "b c" }, ...original };
    expect(await seen(path)).toEqual({ ...expected, body: "" });
    expect(await seen(path, form)).toEqual({ ...expected, body: form.body });
  });

  test.each(["/img?w=400&h=300&s=ab", "/file?gclid=1&signature=ab", "//a?b&&a"])("%s passes as it is", async (path) => {
    expect((await seen(path)).url).toBe(path);
    expect((await send(redirecting, path)).status).toBe(200);
  });

  test.each([
    ["/a?z=1&gclid=1&a=2", "/a?z=1&a=2"],
    ["//evil.example?gclid=1", "//evil.example"],
    // Hono's server for Node refuses a backslash.
    ...(name === "Hono" ? [] : [["/\\evil.example?gclid=1", "//evil.example"]]),
    ["/a/..//evil.example?gclid=1", "//evil.example"],
    ["http://evil.example/a?gclid=1", "/a"],
  ])("behind a TLS proxy, %s leads to %s on the visitor's site", async (path, clean) => {
    const headers = { host: "localhost:3000", "x-forwarded-host": "evil.example", "x-forwarded-proto": "https" };
    const {
      status,
      headers: { location },
    } = await send(redirecting, path, { headers });
    expect([status, new URL(location, "https://site.example").href]).toEqual([301, `https://site.example${clean}`]);
  });

  test("a form and an upgrade are not redirected", async () => {
    expect((await send(redirecting, "/a?gclid=1", form)).status).toBe(200);
    expect((await send(redirecting, "/a?gclid=1", { headers: { upgrade: "websocket" } })).status).toBe(200);
  });
});

describe("Node's request", () => {
  test("a router that is mounted on a path is judged and redirected by the whole path", async () => {
    const app = express();
    app.use("/unsubscribe", nodeMiddleware(), (request, response) => response.send(request.url));
    app.use("/shop", nodeMiddleware(undefined, { redirect: true }));
    const port = await listen(createServer(app));
    expect((await send(port, "/unsubscribe/a?mc_eid=1&gclid=1")).text).toBe("/a?mc_eid=1");
    const locations = ["/shop/a?gclid=1", "/shop/?gclid=1", "/shop?gclid=1"].map((path) => send(port, path));
    expect((await Promise.all(locations)).map(({ headers }) => headers.location)).toEqual([
      "/shop/a",
      "/shop/",
      "/shop",
    ]);
  });

  test("rules see the Host header, and a bad one changes nothing else", async () => {
    const middleware = nodeMiddleware(createCleaner({ skipHosts: ["site.example"] }));
    const server = createServer((request, response) => middleware(request, response, () => response.end(request.url)));
    const port = await listen(server);
    expect((await send(port, "/a?gclid=1")).text).toBe("/a?gclid=1");
    for (const host of ["other.example:8080", "[::1]", "a/?b=#", "a b", "a:99999"]) {
      expect((await send(port, "/a?gclid=1&id=7", { headers: { host } })).text).toBe("/a?id=7");
    }
    expect((await send(port, "*", { method: "OPTIONS" })).text).toBe("*");
  });

  async function throughHelpers(request) {
    const clean = cleanRequest(request);
    const location = redirectToClean(request)?.headers.get("location") ?? null;
    return JSON.stringify([cacheKey(request), clean.url, clean.headers.get("x-kept"), await clean.text(), location]);
  }

  test("the helpers take that of Express and of Fastify", async () => {
    const viaExpress = express().use(async (request, response) => response.send(await throughHelpers(request)));
    const viaFastify = fastify().addHook("onRequest", async (request, reply) =>
      reply.send(await throughHelpers(request)),
    );
    await viaFastify.ready();
    const key = "http://site.example/a?z&a";
    for (const port of [await listen(createServer(viaExpress)), await listen(viaFastify.server)]) {
      const ask = async (options) => JSON.parse((await send(port, "/a?z&gclid=1&a", options)).text);
      expect(await ask({ headers: { "x-kept": "1" } })).toEqual([key, key, "1", "", "/a?z&a"]);
      expect(await ask({ method: "PUT", body: "é" })).toEqual([key, key, null, "é", null]);
    }
  });

  test("and that of http2", async () => {
    const port = await listen(
      createHttp2Server(async (request, response) => response.end(await throughHelpers(request))),
    );
    const session = connect(`http://127.0.0.1:${port}`);
    const answer = await text(session.request({ ":path": "/a?gclid=1", ":authority": "site.example" }));
    session.close();
    expect(JSON.parse(answer)).toEqual(["http://site.example/a", "http://site.example/a", null, "", "/a"]);
  });
});
