// The four edge helpers behind Deno.serve or Bun.serve, whichever runs this file. Prints the runtime and the port.
import { createCleaner } from "urlwash";
import { cacheKey, cleanLocation, cleanRequest, redirectToClean } from "urlwash/edge";

const originPort = process.argv[2];
const eager = createCleaner({ preset: "recommended", unwrap: "auto", removeParameters: ["ref"] });

async function proxy(request, cleaner) {
  const clean = cleanRequest(request, cleaner);
  const { pathname, search } = new URL(clean.url);
  const upstream = new Request(`http://127.0.0.1:${originPort}${pathname}${search}`, clean);
  return cleanLocation(await fetch(upstream, { redirect: "manual" }), request.url, cleaner);
}

function upgrade(request, server) {
  if (!globalThis.Deno) return void server.upgrade(request, { data: request.url });
  const { url } = request;
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onmessage = ({ data }) => socket.send(`${url} ${data}`);
  return response;
}

function handle(request, server) {
  if (request.headers.has("upgrade")) return redirectToClean(request) ?? upgrade(cleanRequest(request), server);
  const cleaner = request.headers.has("x-eager") ? eager : undefined;
  switch (request.headers.get("x-helper")) {
    case "cacheKey":
      return Response.json([cacheKey(request, cleaner), cleanRequest(request, cleaner).url]);
    case "redirectToClean":
      return redirectToClean(request, cleaner) ?? new Response("not redirected");
    default:
      return proxy(request, cleaner);
  }
}

// A signal to Deno's launcher does not reach the runtime, and a test run that is killed sends none.
process.stdin.on("end", () => process.exit()).resume();

const websocket = { message: (socket, text) => socket.send(`${socket.data} ${text}`) };
const address = { hostname: "127.0.0.1", port: 0 };
if (globalThis.Deno) Deno.serve({ ...address, onListen: ({ port }) => console.log(`deno ${port}`) }, handle);
else console.log(`bun ${Bun.serve({ ...address, fetch: handle, websocket }).port}`);
