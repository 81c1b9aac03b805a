// Builds this application with the packed library, starts it on loopback and checks its redirects and routes.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { OFFLINE, ROOT } from "../../scripts/tools.js";
import { send } from "../../test/hosts/support/http.js";

const NEXT = "node_modules/next/dist/bin/next";
const SITE = "https://site.example";
const BEHIND_PROXY = { "x-forwarded-proto": "https", "x-forwarded-host": "evil.example" };
const options = {
  cwd: fileURLToPath(new URL(".", import.meta.url)),
  env: { ...process.env, ...OFFLINE, NEXT_TELEMETRY_DISABLED: "1" },
  stdio: ["ignore", "pipe", "inherit"],
  encoding: "utf8",
};

function install() {
  execFileSync("npm", ["ci", "--ignore-scripts"], options);
  const tarball = execFileSync("npm", ["pack", "--silent", "--ignore-scripts", ROOT], options)
    .trim()
    .split("\n")
    .at(-1);
  execFileSync("npm", ["install", "--no-save", "--ignore-scripts", `./${tarball}`], options);
  rmSync(new URL(tarball, import.meta.url));
}

async function portOf(server) {
  let port;
  for await (const line of createInterface(server.stdout)) {
    port ??= /127\.0\.0\.1:(\d+)/.exec(line)?.[1];
    if (line.includes("Ready")) return port;
  }
  throw new Error("next start ended before it was ready");
}

/** Follows redirects as a browser at SITE would, and gives the page that they end on. */
async function visit(port, path, headers) {
  for (let hops = 0; hops < 3; hops++) {
    const { status, text, headers: answer } = await send(port, path, { headers });
    if (!answer.location) return { status, path, names: /Parameters: ([^<]*)/.exec(text)?.[1] };
    const target = new URL(answer.location, SITE);
    assert.equal(target.origin, SITE, `${path} left the site`);
    path = target.pathname + target.search;
  }
  throw new Error(`${path} redirects for ever`);
}

install();
execFileSync(process.execPath, [NEXT, "build"], { ...options, stdio: "inherit" });
const server = spawn(process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"], options);
try {
  const port = await portOf(server);
  for (const headers of [{}, BEHIND_PROXY]) {
    for (const [given, path, names] of [
      ["/story?z=1&utm_source=mail&a=2", "/story?z=1&a=2", "z a"],
      ["/story?z=1&a=2", "/story?z=1&a=2", "z a"],
      ["/story?q=a%20b&flag&gclid=1", "/story?q=a%20b&flag", "q flag"],
      ["/file?gclid=1&signature=ab", "/file?gclid=1&signature=ab", "gclid signature"],
      ["//evil.example?gclid=1", "/evil.example", ""],
    ]) {
      assert.deepEqual(await visit(port, given, headers), { status: 200, path, names });
    }
  }
  const link = { method: "POST", body: "https://youtu.be/v?si=1&gclid=1&msclkid=1&ref=a&t=95" };
  for (const [path, runtime] of Object.entries({ "/api/edge": "edge", "/api/node": "nodejs" })) {
    const { status, text } = await send(port, path, link);
    assert.equal(status, 200, `${path} failed`);
    assert.deepEqual(JSON.parse(text), {
      runtime,
      plain: "https://youtu.be/v?si=1&msclkid=1&ref=a&t=95",
      key: "https://youtu.be/v?si=1&ref=a&t=95",
      text: "See https://youtu.be/v?ref=a&t=95.",
      html: '<a href="https://youtu.be/v?t=95">',
    });
  }
  const body = Buffer.alloc(15_000_000);
  for (const headers of [{ "content-type": "image/png" }, {}, { "transfer-encoding": "chunked" }]) {
    const { status, text } = await send(port, "/api/upload?gclid=1", { method: "POST", headers, body });
    assert.deepEqual([status, Number(text)], [200, body.length], `an upload with ${JSON.stringify(headers)}`);
  }
  console.log("The middleware and both runtimes work in Next.js.");
} finally {
  server.kill();
}
