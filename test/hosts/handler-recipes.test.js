// The manual's lines for Hono, Deno.serve and Bun.serve, in those runtimes, from the packed library.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { tool } from "../../scripts/tools.js";
import { scratchDirectory, startServer } from "../support/processes.js";
import { send, talk } from "./support/http.js";
import { lineWith } from "./support/manual.js";
import { install } from "./support/project.js";

const RUNTIMES = {
  Node: [process.execPath],
  Deno: [tool("deno"), "run", "--no-lock", "--no-remote", "--allow-net=127.0.0.1", "--allow-read", "--allow-env"],
  Bun: [tool("bun"), "run", "--no-install"],
};
/** Each recipe's line, made to listen on a free port of loopback. */
const RECIPES = {
  Hono: lineWith("// Hono").replace(/export default (.*);/, "listen($1);"),
  "Deno.serve": lineWith("Deno.serve").replace(/Deno.serve\((.*)\);/, "listen({ fetch: $1 });"),
  "Bun.serve": lineWith("Bun.serve").replace("Bun.serve", "listen"),
};
const IMPORTS = 'import { withCleanUrls } from "urlwash/edge"; import { app, handle, listen } from "./given.js";\n';

const project = scratchDirectory();
beforeAll(() => {
  install(project, ["hono", "@hono/node-server"]);
  cpSync(new URL("support/recipe-server.js", import.meta.url), join(project, "given.js"));
});

describe.each([
  ["Hono", "Node"],
  ["Hono", "Deno"],
  ["Hono", "Bun"],
  ["Deno.serve", "Deno"],
  ["Bun.serve", "Bun"],
])("%s in %s", (recipe, runtime) => {
  let server;
  const visit = (path, options) => send(Number(server.line), path, options);

  beforeAll(async () => {
    const file = join(project, `${recipe}.js`);
    writeFileSync(file, IMPORTS + RECIPES[recipe]);
    const [command, ...args] = RUNTIMES[runtime];
    server = await startServer(command, [...args, file], project);
  });
  afterAll(() => server?.stop());

  test.each([["GET"], ["POST"], ["PUT", "é".repeat(200_000)]])("a %s loses only its tracking", async (method, body) => {
    for (const campaign of ["utm_source=mail&gclid=G", ""]) {
      const path = `/a?z=%7e${campaign && "&"}${campaign}&a`;
      const { text } = await visit(path, { method, body, headers: { cookie: "_fbp=1; sid=2" } });
      const url = "http://site.example/a?z=%7e&a";
      const seen = { url, method, cookie: "_fbp=1; sid=2", body: body ?? "", address: "127.0.0.1", campaign };
      expect(JSON.parse(text)).toEqual(seen);
    }
  });

  test("the campaign survives a redirect, and one that adds a tracker is no loop", async () => {
    const redirecting = (location) => visit("/a?gclid=G", { headers: { "x-location": location } });
    expect(await redirecting("/b")).toMatchObject({ status: 302, headers: { location: "/b?gclid=G" } });
    const seen = { url: "http://site.example/a?utm_id=1", address: "127.0.0.1", campaign: "gclid=G" };
    expect(JSON.parse((await redirecting("/a?utm_id=1")).text)).toMatchObject(seen);
  });

  if (recipe !== "Hono") {
    test("a WebSocket opens", async () => {
      expect(await talk(Number(server.line), "/socket?gclid=1", "tea")).toBe("tea");
    });
  }
});
