// examples/worker in workerd, with Varnish behind it. The replay sends the same seeded visits to a twin of the cache and
// the site, whose Worker only calls `fetch`, since the platform negotiates encodings itself whatever a Worker does.
// `comparable` and `expectedLocation` hold every difference that is allowed.
import { once } from "node:events";
import { Agent, createServer } from "node:http";
import { gunzipSync } from "node:zlib";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchDirectory } from "../support/processes.js";
import { Random } from "../support/random.js";
import { FRESH, send, startOrigin, talk } from "./support/http.js";
import { install } from "./support/project.js";
import { newShop, signed } from "./support/shop.js";
import { isHit, startVarnish } from "./support/varnish.js";
import { bundleWithoutCleaning, bundleWorker, copyExample, startWorker } from "./support/workerd.js";

const SEED = Number(process.env.REPLAY_SEED ?? 1);
const REQUESTS = 3000;
const CAMPAIGNS = ["utm_source=mail&utm_medium=a%20b&utm_id=", "fbclid=", "gclid=", "msclkid=", "_ga=2."];
const ANALYTICS_COOKIES = [[], ["_ga=GA1.1.7", "_ga_X1=GS1"], ["__cf_bm=a.b", "_fbp=fb.1"]];
/** The clock, the cache's own notes, and the framing, which depends on whether the cache has the whole body yet. */
const VARYING_HEADERS = ["date", "age", "x-varnish", "transfer-encoding", "content-length"];

const project = scratchDirectory();
let bundle;
beforeAll(async () => {
  bundle = await bundleWorker(copyExample(install(project)));
});

async function cacheBefore(origin) {
  onTestFinished(origin.close);
  const cache = await startVarnish(project, origin.port);
  onTestFinished(cache.stop);
  return cache;
}

async function workerBefore(cache, code = bundle) {
  const { miniflare, port } = await startWorker(code, cache.port);
  onTestFinished(() => miniflare.dispose());
  return port;
}

/** The shop purges a page when it changes. */
async function cachedShop() {
  const origin = await startOrigin(newShop((path) => cache.purge(path)));
  const cache = await cacheBefore(origin);
  return { ...cache, requests: origin.requests };
}

/** `isCacheable`: the site lets a shared cache store it. `campaign`: tracking that the link had on top. */
function randomStep(random) {
  const id = random.below(8);
  const view = (path) => ({ path, isCacheable: true });
  const post = (path) => ({ path, method: "POST", body: `text=${random.below(1000)}&utm_source=form` });
  const exact = (step) => ({ ...step, campaign: "" });
  const views = [
    ...[`/article?id=${id}`, `/article?id=${id}`, `/news?id=${id}`, `/guide?id=${id}`, `/old?id=${id}`].map(view),
    ...["/home", "/about", "/download", "/gone"].map(view),
    view(random.pick(["/list?sort[price]=asc&sort[date]=desc", "/list?sort[date]=desc&sort[price]=asc"])),
    exact(view(signed(`/img?w=${id}00&h=300`, "s"))),
    exact(view(signed("/file?z=1&utm_source=mail", "signature"))),
  ];
  const others = [
    ...["/cart", "/qr", "/partner"].map((path) => ({ path })),
    ...["/login", "/logout", "/logout", `/comment?id=${id}`, `/comment?id=${id}`].map(post),
    exact(post(signed(`/hook?tenant=${id}&call=1`, "s"))),
    exact({ path: "/img?w=1&s=forged" }),
    { path: `/article?id=${id}`, method: "HEAD" },
    { path: "/home", headers: { authorization: "Bearer 1" } },
    { path: "/chat?room=1", isSocket: true },
  ];
  return {
    campaign: random.oneIn(3) ? "" : random.pick(CAMPAIGNS) + random.below(1e9),
    ...random.pick(random.oneIn(5) ? others : views),
  };
}

function newVisitor(random) {
  const headers = { "accept-language": random.pick(["en", "de", "fr"]) };
  headers["accept-encoding"] = random.pick(["gzip", "gzip, deflate", "identity"]);
  return { headers, analytics: random.pick(ANALYTICS_COOKIES), session: [], etags: new Map() };
}

function comparable({ status, headers: given, bytes }) {
  const headers = { ...given };
  for (const name of VARYING_HEADERS) delete headers[name];
  return { status, headers, body: String(headers["content-encoding"] && bytes.length ? gunzipSync(bytes) : bytes) };
}

function expectedLocation(location, campaign) {
  const isOwnCampaign = location.includes("utm_") && campaign.startsWith("utm_");
  if (!campaign || !location.startsWith("/") || isOwnCampaign) return location;
  return location.replace(/#|$/, (end) => (location.includes("?") ? "&" : "?") + campaign + end);
}

test(`${REQUESTS} requests get the cache's own answers, and repeat views are hits`, async () => {
  const random = new Random(SEED);
  const visitors = Array.from({ length: 40 }, () => newVisitor(random));
  const [twin, site] = [await cachedShop(), await cachedShop()];
  const [twinPort, port] = [await workerBefore(twin, bundleWithoutCleaning(project)), await workerBefore(site)];
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const viewed = new Set();
  const statuses = new Set();
  const repeats = [];

  for (let count = 0; count < REQUESTS; count++) {
    const visitor = random.pick(visitors);
    const { path, campaign, isCacheable, isSocket, ...step } = randomStep(random);
    const url = campaign ? path + (path.includes("?") ? "&" : "?") + campaign : path;
    const cookie = [...visitor.analytics, ...visitor.session].join("; ");
    const headers = { ...visitor.headers, ...step.headers, ...(cookie && { cookie }) };
    if (isSocket) {
      expect(await talk(port, url, "hello", headers)).toBe(await talk(twinPort, url, "hello", headers));
      statuses.add(101);
      continue;
    }
    if (isCacheable && visitor.etags.has(path) && random.oneIn(4)) headers["if-none-match"] = visitor.etags.get(path);

    const options = { ...step, headers, agent };
    const [plain, cleaned] = await Promise.all([send(twinPort, url, options), send(port, url, options)]);
    const expected = comparable(plain);
    if (plain.headers.location) expected.headers.location = expectedLocation(plain.headers.location, campaign);
    expect(comparable(cleaned), `request ${count}, ${url}, ${JSON.stringify(headers)}`).toEqual(expected);

    statuses.add(plain.status);
    if (isCacheable && !visitor.session.length) {
      if (viewed.has(path)) repeats.push([isHit(cleaned), isHit(plain)]);
      viewed.add(path);
    }
    if (cleaned.headers.etag) visitor.etags.set(path, cleaned.headers.etag);
    const cookies = plain.headers["set-cookie"]?.filter((text) => !text.includes("Max-Age=0"));
    visitor.session = cookies?.map((text) => text.split(";")[0]) ?? visitor.session;
  }

  const [hits, hitsWithout] = [0, 1].map((side) => repeats.filter((outcomes) => outcomes[side]).length);
  const shareOf = (count) => `${count} (${((100 * count) / repeats.length).toFixed(1)}%)`;
  console.log(`Hits in ${repeats.length} repeat views: ${shareOf(hits)}, and without cleaning ${shareOf(hitsWithout)}`);
  expect([...statuses].sort()).toEqual([101, 200, 301, 302, 303, 304, 403, 404]);
  expect(repeats.length).toBeGreaterThan(REQUESTS / 3);
  expect(hits / repeats.length).toBeGreaterThanOrEqual(0.9);
  // A hit is what the header says only if the origin was spared.
  expect(twin.requests.length - site.requests.length).toBeGreaterThan((hits - hitsWithout) * 0.99);
});

test("a purge of the clean URL reaches every tracked spelling", async () => {
  let post = "public";
  const origin = await startOrigin(() => ({ headers: FRESH, body: post }));
  const cache = await cacheBefore(origin);
  const port = await workerBefore(cache);
  const spellings = CAMPAIGNS.flatMap((campaign) => [`/?${campaign}1&p=7&q`, `/?p=7&${campaign}2&q`, "/?p=7&q"]);
  async function versions() {
    const texts = new Set();
    for (const path of spellings) texts.add((await send(port, path)).text);
    return [...texts];
  }

  expect(await versions()).toEqual(["public"]);
  post = "withdrawn";
  expect(await versions()).toEqual(["public"]);
  await cache.purge("/?p=7&q");
  expect(await versions()).toEqual(["withdrawn"]);
  expect(origin.requests.map(({ url }) => url)).toEqual(["/?p=7&q", "/?p=7&q"]);
});

test("a page that the origin cuts off fails, and the next visitor gets it whole", async () => {
  const page = Buffer.alloc(100_000, "a");
  let isBroken = true;
  const server = createServer((_, response) => {
    response.writeHead(200, { ...FRESH, "content-length": page.length });
    if (isBroken) response.write(page.subarray(0, 30_000), () => response.destroy());
    else response.end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = { port: server.address().port, close: () => server.close().closeAllConnections() };
  const port = await workerBefore(await cacheBefore(origin));
  const outcome = (path) =>
    send(port, path).then(
      ({ status, bytes }) => (status === 200 ? bytes.length : "failed"),
      () => "failed",
    );

  expect(await outcome("/?gclid=1")).toBe("failed");
  isBroken = false;
  expect(await outcome("/?gclid=2")).toBe(page.length);
});
