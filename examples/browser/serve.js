// Bundles the playground and serves it on loopback. Usage: node examples/browser/serve.js [--port 8080]
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const CSP = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** A browser stores the policy by origin, so it is there after a restart only if the port is the same. */
const USUAL_PORT = 8437;
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

async function buildSite() {
  const entryPoints = { main: join(HERE, "src/page/main.ts"), worker: join(HERE, "src/worker/main.ts") };
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", outdir: HERE, write: false });
  const files = new Map(outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]));
  for (const name of await readdir(join(HERE, "public"))) {
    files.set(`/${name}`, await readFile(join(HERE, "public", name)));
  }
  return files;
}

const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
const files = await buildSite();
const server = createServer((request, response) => {
  const path = request.url.split("?")[0].replace(/^\/$/, "/index.html");
  const body = files.get(path);
  response.writeHead(body ? 200 : 404, {
    "content-type": `${(body && TYPES[extname(path)]) ?? "text/plain"}; charset=utf-8`,
    "content-security-policy": CSP,
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
  });
  response.end(body ?? "Not found\n");
});
try {
  await once(server.listen(Number(port ?? USUAL_PORT), "127.0.0.1"), "listening");
} catch (error) {
  if (port !== undefined || error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${USUAL_PORT} is taken. A policy that your browser stored there will not show on another.`);
  await once(server.listen(0, "127.0.0.1"), "listening");
}
console.log(`The playground is at http://127.0.0.1:${server.address().port}/`);
