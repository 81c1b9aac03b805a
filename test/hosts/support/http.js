import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocket, WebSocketServer } from "ws";

export const FRESH = { "cache-control": "max-age=3600" };

export const redirectTo = (location, status = 302, headers = {}) => ({ status, headers: { location, ...headers } });

/** A server on loopback that records each request, and lets `answer` reply to it. Its WebSockets echo. */
export async function startOrigin(answer) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const seen = { method, url, headers, body: String(await buffer(incoming)) };
    requests.push(seen);
    const reply = await answer(seen);
    const body = reply.body ?? "";
    outgoing.writeHead(reply.status ?? 200, { "content-length": Buffer.byteLength(body), ...reply.headers }).end(body);
  });
  new WebSocketServer({ server }).on("connection", (socket, { url, headers }) => {
    socket.on("message", (text) => socket.send([url, headers.cookie, text].filter(Boolean).join(" ")));
  });
  // A connection that closes while idle would race with its reuse.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { port: server.address().port, requests, close };
}

/** Unlike `fetch`, sends the path as it is written, and neither follows a redirect nor decodes the body. */
export async function send(port, path, { method = "GET", headers = {}, body, agent = false } = {}) {
  const length =
    body === undefined || headers["transfer-encoding"] ? {} : { "content-length": Buffer.byteLength(body) };
  const options = { host: "127.0.0.1", port, path, method, agent };
  const outgoing = request({ ...options, headers: { host: "site.example", ...length, ...headers } });
  const [incoming] = await once(outgoing.end(body), "response");
  const bytes = await buffer(incoming);
  return { status: incoming.statusCode, headers: incoming.headers, bytes, text: String(bytes) };
}

/** Opens a WebSocket, sends one message and gives the reply. */
export async function talk(port, path, text, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers: { host: "site.example", ...headers } });
  await once(socket, "open");
  socket.send(text);
  const [reply] = await once(socket, "message");
  socket.close();
  return String(reply);
}
