// Sends the same seeded visits to a site directly and, to its twin, through the Worker. `comparable` and
// `expectedLocation` hold every difference that is allowed, and docs/edge.md lists the same.
import { Agent } from "node:http";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { Random } from "../support/random.js";
import { send, startOrigin, talk } from "./support/http.js";
import { newShop, signed } from "./support/shop.js";
import { useBundle, useSite } from "./support/site.js";

const SEED = Number(process.env.REPLAY_SEED ?? 1);
const REQUESTS = 3000;
const CAMPAIGNS = ["utm_source=mail&utm_medium=a%20b&utm_id=", "fbclid=", "gclid=", "msclkid=", "_ga=2."];
const ANALYTICS_COOKIES = [[], ["_ga=GA1.1.7", "_ga_X1=GS1"], ["__cf_bm=a.b", "_fbp=fb.1"]];
const TRANSPORT_HEADERS = ["date", "connection", "keep-alive", "transfer-encoding", "content-length"];
const CACHE_HEADERS = ["age", "cache-status", "cf-cache-status"];

const site = useSite(useBundle());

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
  for (const name of [...TRANSPORT_HEADERS, ...CACHE_HEADERS]) delete headers[name];
  if (headers["cache-control"]?.includes("no-transform")) return { status, headers, body: bytes.toString("hex") };
  // Any other body may arrive in another encoding, and then has a weak entity tag.
  const { "content-encoding": encoding, etag, ...rest } = headers;
  const body = String(encoding && bytes.length ? gunzipSync(bytes) : bytes);
  return { status, headers: { ...rest, etag: etag?.replace("W/", "") }, body };
}

function expectedLocation(location, campaign) {
  const isOwnCampaign = location.includes("utm_") && campaign.startsWith("utm_");
  if (!campaign || !location.startsWith("/") || isOwnCampaign) return location;
  return location.replace(/#|$/, (end) => (location.includes("?") ? "&" : "?") + campaign + end);
}

test(`${REQUESTS} requests get the site's own answers, and repeat views are hits`, async () => {
  const random = new Random(SEED);
  const visitors = Array.from({ length: 40 }, () => newVisitor(random));
  const twin = await startOrigin(newShop());
  const agent = new Agent({ keepAlive: true });
  onTestFinished(twin.close);
  onTestFinished(() => agent.destroy());
  site.answer = newShop();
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
      expect(await talk(site.port(), url, "hello", headers)).toBe(await talk(twin.port, url, "hello", headers));
      statuses.add(101);
      continue;
    }
    if (isCacheable && visitor.etags.has(path) && random.oneIn(4)) headers["if-none-match"] = visitor.etags.get(path);

    const options = { ...step, headers, agent };
    const [direct, proxied] = await Promise.all([send(twin.port, url, options), site.visit(url, options)]);
    const expected = comparable(direct);
    if (direct.headers.location) expected.headers.location = expectedLocation(direct.headers.location, campaign);
    expect(comparable(proxied), `request ${count}, ${url}, ${JSON.stringify(headers)}`).toEqual(expected);

    statuses.add(direct.status);
    if (isCacheable && !visitor.session.length) {
      if (viewed.has(path)) repeats.push(proxied.headers["cache-status"].includes("; hit"));
      viewed.add(path);
    }
    if (proxied.headers.etag) visitor.etags.set(path, proxied.headers.etag);
    const cookies = direct.headers["set-cookie"]?.filter((text) => !text.includes("Max-Age=0"));
    visitor.session = cookies?.map((text) => text.split(";")[0]) ?? visitor.session;
  }

  const hits = repeats.filter(Boolean).length;
  console.log(`${hits} of ${repeats.length} repeat views were hits`);
  expect([...statuses].sort()).toEqual([101, 200, 301, 302, 303, 304, 403, 404]);
  expect(repeats.length).toBeGreaterThan(REQUESTS / 3);
  expect(hits / repeats.length).toBeGreaterThanOrEqual(0.9);
  // A hit is what the header says only if the origin was spared.
  expect(site.requests().length).toBeLessThan(twin.requests.length - hits * 0.99);
});
