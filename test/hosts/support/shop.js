// An origin with the habits of a real site. Like one, it ignores parameters and cookies that it does not know.
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { FRESH, redirectTo } from "./http.js";

const sha256 = (text, encoding = "hex") => createHash("sha256").update(text).digest(encoding);

/** Signs the query as it is written, as image services and webhooks do. */
export function signed(path, name) {
  return `${path}&${name}=${sha256(`secret${path}`).slice(0, 16)}`;
}

function page(body, headers = FRESH, status = 200) {
  return { status, headers: { "content-type": "text/html", etag: `"${sha256(body).slice(0, 8)}"`, ...headers }, body };
}

function compressed(reply, { headers }) {
  reply.headers.vary = "Accept-Encoding";
  if (!headers["accept-encoding"]?.includes("gzip")) return reply;
  return {
    ...reply,
    headers: { ...reply.headers, "content-encoding": "gzip" },
    body: gzipSync(reply.body, { level: 1 }),
  };
}

function checked({ url }, name, reply) {
  return url === signed(url.split(`&${name}=`)[0], name) ? reply : page("bad signature", {}, 403);
}

/** Makes a site with its own sessions and comments, and gives the function that answers for it. */
export function newShop(purge) {
  const comments = new Map();
  let sessions = 0;

  const routes = {
    article: ({ id, user }) =>
      page(`article ${id} ${comments.get(id) ?? ""} for ${user}`, user ? { "cache-control": "private" } : FRESH),
    // Forgets to mark a signed-in page as private.
    home: ({ user }) => page(`home for ${user}`, { ...FRESH, vary: "Cookie" }),
    about: ({ headers }) => page(`about in ${headers["accept-language"]}`, { ...FRESH, vary: "Accept-Language" }),
    list: ({ query }) => page(`sorted by ${[...query.keys()].filter((name) => name.startsWith("sort["))}`),
    news: ({ id }) => page(`news ${id}`, { "cache-control": "max-age=0, s-maxage=3600" }),
    guide: (request) => compressed(page(`guide ${request.id} `.repeat(200)), request),
    download(request) {
      const reply = compressed(page("data ".repeat(200), { "cache-control": "max-age=3600, no-transform" }), request);
      // Miniflare's front end recodes text whatever its Cache-Control says.
      reply.headers["content-type"] = "application/octet-stream";
      reply.headers["content-digest"] = `sha-256=:${sha256(reply.body, "base64")}:`;
      return reply;
    },
    img: (request) => checked(request, "s", page(`image ${request.query.get("w")}`)),
    file: (request) => checked(request, "signature", page(`file ${request.query.get("utm_source")}`)),
    hook: (request) => checked(request, "s", page(`received ${request.body}`, {})),
    cart: ({ user }) => page(`cart of ${user}`, { "cache-control": "no-store" }),
    login: () => redirectTo("/home", 303, { "set-cookie": [`sid=user${++sessions}; HttpOnly`, "theme=dark"] }),
    logout: () => redirectTo("/home", 303, { "set-cookie": ["sid=; Max-Age=0", "theme=; Max-Age=0"] }),
    async comment({ id, user, body }) {
      if (!user) return page("sign in first", {}, 403);
      comments.set(id, body);
      await purge(`/article?id=${id}`);
      return redirectTo(`/article?id=${id}#comments`, 303);
    },
    old: ({ id }) => redirectTo(`/article?id=${id}`, 301, FRESH),
    qr: () => redirectTo("/home?utm_source=poster"),
    partner: () => redirectTo("https://partner.example/?utm_source=shop"),
  };

  return async (request) => {
    const { pathname, searchParams: query } = new URL(request.url, "http://site.example");
    const user = /\bsid=(\w+)/.exec(request.headers.cookie)?.[1] ?? request.headers.authorization;
    const route = routes[pathname.slice(1)] ?? (() => page("not found", FRESH, 404));
    const reply = await route({ ...request, query, user, id: query.get("id") });
    const { etag, "content-encoding": _encoding, "content-digest": _digest, ...headers } = reply.headers;
    const isCurrent = reply.status === 200 && request.headers["if-none-match"]?.replace("W/", "") === etag;
    return isCurrent ? { status: 304, headers: { ...headers, etag } } : reply;
  };
}
