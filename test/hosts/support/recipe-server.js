// What the manual's lines for Hono, Deno and Bun take as given. A test adds one of those lines, and runs the file.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { ipRestriction } from "hono/ip-restriction";
import { campaignOf } from "urlwash/edge";

const { Bun, Deno } = globalThis;
const { getConnInfo } = await import(Bun ? "hono/bun" : Deno ? "hono/deno" : "@hono/node-server/conninfo");

async function answer(request, address) {
  const { url, method, headers } = request;
  const location = headers.get("x-location");
  if (location && !url.endsWith(location)) return new Response(null, { status: 302, headers: { location } });
  const campaign = String(campaignOf(request));
  return Response.json({ url, method, cookie: headers.get("cookie"), body: await request.text(), address, campaign });
}

function upgrade(request, server) {
  if (Bun) return void server.upgrade(request);
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onmessage = ({ data }) => socket.send(data);
  return response;
}

export function handle(request, server) {
  if (request.headers.has("upgrade")) return upgrade(request, server);
  if (Deno) return answer(request, server.remoteAddr.hostname);
  server.timeout(request, 30);
  return answer(request, server.requestIP(request)?.address);
}

export const app = new Hono()
  .use(ipRestriction(getConnInfo, { allowList: ["127.0.0.1"] }))
  .all("*", (context) => answer(context.req.raw, getConnInfo(context).remote.address));

/** Starts this runtime's own server on loopback, and prints its port. */
export function listen({ fetch }) {
  // A signal to Deno's launcher does not reach the runtime, and a test run that is killed sends none.
  process.stdin.on("end", () => process.exit()).resume();
  const address = { hostname: "127.0.0.1", port: 0 };
  const print = ({ port }) => console.log(String(port));
  if (Bun) print(Bun.serve({ ...address, fetch, websocket: { message: (socket, text) => socket.send(text) } }));
  else if (Deno) Deno.serve({ ...address, onListen: print }, fetch);
  else serve({ ...address, fetch }, print);
}
