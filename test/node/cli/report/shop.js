// The traffic of a made-up shop, where what each parameter does is known.
import { createHash } from "node:crypto";
import { range, sizeOf, traffic } from "./site.js";

const ITEMS = 60;
const LISTS = 8;
const SHARERS = ["mail", "feed", "chat"];

export const SHOP_VERDICTS = {
  // Ignored everywhere.
  click: "irrelevant",
  utm_source: "irrelevant",
  utm_medium: "irrelevant",
  page: "selects",
  // Selects, but every tile has the same size.
  tile: "unknown",
  // Ignored, on a page that changes all day.
  refresh: "unknown",
  // Selects, but was seen once.
  print: "unknown",
};

const item = (random, query = "") => {
  const id = random.below(ITEMS);
  return [`/item/${id}${query}`, sizeOf(id)];
};

const list = (random, page) => {
  const id = random.below(LISTS);
  return [`/list/${id}${page ? `?page=${page}` : ""}`, 30_000 + 1000 * id + 37 * page];
};

const VISITS = [
  (random) => item(random),
  (random) => item(random),
  (random, moment) => item(random, `?click=c${moment}`),
  (random) => item(random, `?utm_source=${random.pick(SHARERS)}&utm_medium=social`),
  (random) => list(random, 0),
  (random) => list(random, 2 + random.below(3)),
  (random) => [`/map/${random.below(5)}${random.oneIn(9) ? "" : `?tile=${random.below(16)}`}`, 4096],
  (random, moment) => [`/news${random.oneIn(2) ? "" : "?refresh=now"}`, 20_000 + (moment >> 5)],
];

export function logOf(requests, { day = 1, method = "GET" } = {}) {
  const line = ([target, size, status = 200]) =>
    `192.0.2.1 - - [0${day}/Mar/2025:10:00:00 +0100] "${method} ${target} HTTP/1.1" ${status} ${size} "-" "Agent"\n`;
  return requests.map(line).join("");
}

export function shopLog(seed = 1) {
  const visits = traffic(seed, 1999, (random, moment) => random.pick(VISITS)(random, moment));
  return logOf([...visits, ["/item/1?print=1", 900]]);
}

/** A crawl of the lists, which fetches each URL once. */
export function shopCrawl() {
  const row = (path, query) => {
    const content = query.startsWith("?page") ? path + query : path;
    return `https://shop.example${path}${query},200,${createHash("md5").update(content).digest("hex")}\n`;
  };
  const rows = range(LISTS, (id) =>
    ["", "?from=menu", "?from=footer", "?page=2"].map((query) => row(`/list/${id}`, query)),
  );
  return `url,status,hash\n${rows.flat().join("")}`;
}
