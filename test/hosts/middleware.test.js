// The manual's lines for Express and Fastify, in those frameworks on loopback, from the packed library.
import { once } from "node:events";
import { createServer } from "node:http";
import { connect, createServer as createHttp2Server } from "node:http2";
import { createRequire } from "node:module";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import cors from "@fastify/cors";
import express from "express";
import express4 from "express4";
import fastify from "fastify";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchDirectory } from "../support/processes.js";
import { send } from "./support/http.js";
import { lineWith } from "./support/manual.js";
import { install } from "./support/project.js";

const installed = createRequire(join(install(scratchDirectory()), "app.js"));
const { createCleaner } = installed("urlwash");
const { cacheKey, campaignOf, cleanRequest, nodeMiddleware, redirectToClean } = installed("urlwash/edge");

const servers = [];
afterAll(() => {
  for (const server of servers) server.close();
});

/** Takes a server or an application, and gives its port. */
async function listen(app) {
  await app.ready?.();
  const server = app.server ?? (typeof app === "function" ? createServer(app) : app);
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Runs the manual's line on `app`. */
function withRecipe(app, marker, redirect) {
  const line = lineWith(marker).replace("()", redirect ? "(undefined, { redirect: true })" : "()");
  new Function("app", "nodeMiddleware", line)(app, nodeMiddleware);
  return app;
}

function seenBy(request, body, query = request.query) {
  return { url: request.url, query, originalUrl: request.originalUrl, campaign: String(campaignOf(request)), body };
}

const viaExpress = (create) => (redirect) =>
  withRecipe(create(), "// Express", redirect).use(async (request, response) => {
    response.json(seenBy(request, await text(request)));
  });

/** Each gives a server that answers with what the application sees. */
const FRAMEWORKS = {
  "Express 4": viaExpress(express4),
  "Express 5": viaExpress(express),
  Fastify: (redirect) =>
    withRecipe(fastify(), "// Fastify", redirect).all("*", (request) => seenBy(request, request.body ?? "")),
  http(redirect) {
    const middleware = nodeMiddleware(undefined, { redirect });
    return createServer((request, response) =>
      middleware(request, response, async () => {
        const query = Object.fromEntries(new URLSearchParams(request.url.split("?")[1]));
        response.end(JSON.stringify(seenBy(request, await text(request), query)));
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
    cleaning = await listen(FRAMEWORKS[name](undefined));
    redirecting = await listen(FRAMEWORKS[name](true));
  });

  test("the application sees the clean URL and query, and the body", async () => {
    const path = "/a?z=%7e&UTM_Source=x&%66bclid=1&a=b+c";
    const original = { originalUrl: path, campaign: "UTM_Source=x&fbclid=1" };
    const expected = { url: "/a?z=%7e&a=b+c", query: { z: "~", a: "b c" }, ...original };
    expect(await seen(path)).toEqual({ ...expected, body: "" });
    expect(await seen(path, form)).toEqual({ ...expected, body: form.body });
  });

  test.each([
    ["/a?utm_source[]=a&utm_term[b][c]=d&list[]=1", "/a?list[]=1"],
    ["/a?utm_source%5B0%5D=a&id=7", "/a?id=7"],
    ["/a?utm_source[]=a", "/a"],
  ])("the query of %s is that of %s", async (path, clean) => {
    expect((await seen(path)).query).toEqual((await seen(clean)).query);
  });

  test.each(["/img?w=400&h=300&s=ab", "/file?gclid=1&signature=ab", "//a?b&&a"])("%s passes as it is", async (path) => {
    expect((await seen(path)).url).toBe(path);
    expect((await send(redirecting, path)).status).toBe(200);
  });

  test.each([
    ["/a?z=1&gclid=1&a=2", "/a?z=1&a=2"],
    ["//evil.example?gclid=1", "//evil.example"],
    ["/\\evil.example?gclid=1", "//evil.example"],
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

test("Fastify's redirect keeps the headers of its plugins", async () => {
  const app = fastify();
  await app.register(cors);
  const port = await listen(withRecipe(app, "// Fastify", true).get("/a", () => "page"));
  const headers = { location: "/a", "access-control-allow-origin": "*" };
  const response = await send(port, "/a?gclid=1", { headers: { origin: "https://app.example" } });
  expect(response).toMatchObject({ status: 301, headers });
});

describe.each([
  ["Express 4", (trusts) => express4().set("trust proxy", trusts), express4.json()],
  ["Express 5", (trusts) => express().set("trust proxy", trusts), express.json()],
  ["Fastify", (trustProxy) => fastify({ trustProxy })],
])("the single steps in %s", (_, create, bodyParser) => {
  function serve(trusts, answer) {
    const app = create(trusts);
    if (bodyParser) app.use(bodyParser);
    app.all("/a", (request, response) => void response.send(answer(request)));
    return listen(app);
  }

  test("cacheKey has the forwarded scheme and host only where the proxy is trusted", async () => {
    const [trusting, wary] = [await serve(true, cacheKey), await serve(false, cacheKey)];
    for (const host of ["one.example", "two.example", "two.example:8443"]) {
      const options = { headers: { "x-forwarded-host": host, "x-forwarded-proto": "https" } };
      expect((await send(trusting, "/a?gclid=1", options)).text).toBe(`https://${host}/a`);
      expect((await send(wary, "/a?gclid=1", options)).text).toBe("http://site.example/a");
    }
  });

  test("cleanRequest says so where a body parser came first", async () => {
    const port = await serve(false, (request) => {
      try {
        return cleanRequest(request).url;
      } catch ({ message }) {
        return message;
      }
    });
    const json = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
    expect((await send(port, "/a?gclid=1", json)).text).toContain("Clean the request before a body parser");
    expect((await send(port, "/a?gclid=1", { method: "POST" })).text).toBe("http://site.example/a");
  });
});

describe("Node's request", () => {
  test("a router that is mounted on a path is judged and redirected by the whole path", async () => {
    const app = express();
    app.use("/unsubscribe", nodeMiddleware(), (request, response) => response.send(request.url));
    app.use("/shop", nodeMiddleware(undefined, { redirect: true }));
    const port = await listen(app);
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
    const inExpress = express().use(async (request, response) => response.send(await throughHelpers(request)));
    const inFastify = fastify().addHook("onRequest", async (request, reply) =>
      reply.send(await throughHelpers(request)),
    );
    const key = "http://site.example/a?z&a";
    for (const port of [await listen(inExpress), await listen(inFastify)]) {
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
