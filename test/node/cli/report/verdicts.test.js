import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ignoredEverywhere, range, reportOn, sizeOf, times, traffic, verdictsOn } from "./site.js";

const IGNORED = ignoredEverywhere("?x=red", "?x=blue");
const digest = (text) => createHash("md5").update(String(text)).digest("hex");
const eachPage = (requests, count = 10) => range(count).flatMap((page) => requests(`/p/${page}`, sizeOf(page), page));

// biome-ignore format: a case a line
const CASES = [
  ["is ignored on steady pages", "irrelevant", IGNORED],
  ["has one value that is no default", "irrelevant", ignoredEverywhere("?x=newsletter")],
  ["is ignored on a site with one path", "irrelevant", eachPage((_, size, id) => [[`/?id=${id}`, size], [`/?x=a${id}&id=${id}`, size]])],
  ["meets passing errors, 304 and 206", "irrelevant", [...IGNORED, ["/p/1?x=red", 9, 503], ["/p/2?x=red", 0, 304], ["/p/3?x=red", 99, 206], ["/p/4?x=red", 0]]],
  ["meets the redirect to https", "irrelevant", [...IGNORED.map(([target]) => [target, 178, 301]), ...IGNORED]],
  ["is also seen on one page that changes", "irrelevant", [...IGNORED, ["/", 900], ["/?x=red", 910], ["/", 920]]],
  ["is seen with and without gzip", "irrelevant", [...IGNORED, ["/", 900], ["/?x=red", 300], ["/", 300], ["/?x=red", 900]]],

  ["selects everywhere", "selects", times(2, eachPage((path, size) => [[path, size], [`${path}?x=2`, size + 9]]))],
  ["selects, each URL in a run of its own", "selects", eachPage((path, size) => [...times(2, [[path, size]]), ...times(2, [[`${path}?x=2`, size + 9]])])],
  ["selects on one page", "selects", [...IGNORED, ...times(2, [["/list", 700], ["/list?x=red", 800]])]],
  ["selects for one value", "selects", [...IGNORED, ...times(2, [["/p/1?x=print", 800], ["/p/1", sizeOf(1)]])]],
  ["selects and is never absent", "selects", times(2, range(5, (id) => [`/item?x=${id}`, sizeOf(id)]))],
  ["makes a page missing", "selects", [...IGNORED, ...times(2, [["/p/1?x=gone", 150, 404], ["/p/1", sizeOf(1)]])]],

  ["differs once, for one value", "unexplained-difference", [...IGNORED, ["/p/1?x=print", 800]]],
  ["came when the site was rebuilt", "unexplained-difference", [...times(3, eachPage((path, size) => [[path, size]])), ...times(3, eachPage((path, size) => [[`${path}?x=red`, size + 40]]))]],
  ["is new each time, on a page that grows", "unexplained-difference", range(60, (moment) => [`/news?x=${moment}`, 900 + (moment >> 3)])],
  ["is new each time, on a page that never settles", "unexplained-difference", range(60, (moment) => [`/live?x=${moment}`, 900 + moment])],
  ["redirects on one page", "unexplained-difference", [...IGNORED, ...times(3, [["/go", 700], ["/go?x=red", 0, 302]])]],
  ["always fails on one page", "unexplained-difference", [...IGNORED, ...times(3, [["/go", 700], ["/go?x=red", 50, 500]])]],
  ["selects on a page that changes", "changing-pages", [...IGNORED, ["/", 900], ["/?x=red", 500], ["/", 920], ["/?x=red", 510]]],
  ["is also seen on several pages that change", "changing-pages", [...IGNORED, ...["/a", "/b"].flatMap((path) => [[path, 900], [`${path}?x=red`, 910], [path, 920]])]],
  ["is seen most on a page that changes", "changing-pages", [...IGNORED, ...times(30, [["/", 900], ["/?x=red", 910], ["/", 920]])]],
  ["makes a steady page change", "changing-pages", [...IGNORED, ...times(3, [["/", 900]]), ["/?x=red", 890], ["/?x=red", 910]]],
  ["follows pages that change", "changing-pages", range(4).flatMap((day) => eachPage((path, size) => [[path, size + day], [`${path}?x=red`, size + day]]))],
  ["is on pages of one size", "alike-pages", IGNORED.map(([target]) => [target, 4096])],
  ["is on pages of three sizes", "alike-pages", eachPage((path, _, page) => [[path, sizeOf(page % 3)], [`${path}?x=red`, sizeOf(page % 3)]], 30)],
  ["names tiles of one size on each page", "never-absent", eachPage((path, size) => range(9, (id) => [`${path}?x=${id}`, size]))],
  ["names tiles on one page only", "never-absent", [...IGNORED, ...range(40, (id) => [`/tile?x=${id}`, 4096])]],
  ["is a redirector's target on one page", "never-absent", [...IGNORED, ["/go", 0, 302], ...range(20, (id) => [`/go?x=${id}`, 0, 302])]],
  ["is compared on two pages", "thin-evidence", times(50, IGNORED.slice(0, 6))],
  ["is compared three times", "thin-evidence", eachPage((path, size) => [[path, size], [`${path}?x=red`, size]], 3)],
  ["is never compared", "thin-evidence", eachPage((path, size) => [[`${path}?x=red`, size]])],
  ...[204, 206, 301, 302, 304, 403, 404, 500].map((status) => [`is compared only in answers ${status}`, "thin-evidence", [["/", 900], ...times(3, IGNORED.map((request) => [...request, status]))]]),
  ["has a value that was never compared", "untested-value", [...IGNORED, ["/other?x=print", 800]]],
  ["has a value that only got 304", "untested-value", [...IGNORED, ["/p/1?x=print", 0, 304]]],
  ["is only ever 1", "default-value", ignoredEverywhere("?x=1")],
];

test.each(CASES)("a parameter that %s: %s", (_, expected, requests) => {
  expect(verdictsOn(requests).x).toBe(expected);
});

test("the name has no part in the verdict", () => {
  const requests = [
    ...ignoredEverywhere("?page=mail"),
    ...times(2, [
      ["/", 900],
      ["/?utm_source=2", 700],
    ]),
  ];
  expect(verdictsOn(requests)).toEqual({ page: "irrelevant", utm_source: "selects" });
});

test("each host has its own verdict", () => {
  const other = times(2, [
    ["https://b.example/", 900],
    ["https://b.example/?x=red", 700],
  ]);
  expect(reportOn([...IGNORED, ...other]).parameters).toMatchObject([
    { host: "shop.example", name: "x", verdict: "irrelevant" },
    { host: "b.example", name: "x", verdict: "selects" },
  ]);
});

describe("names in company", () => {
  test("those that always come together share a verdict", () => {
    const requests = [
      ...ignoredEverywhere("?a=mail&b=may", "?b=june&a=feed"),
      ...times(2, [
        ["/", 9],
        ["/?c=1&d=2", 7],
      ]),
    ];
    expect(verdictsOn(requests)).toEqual({ a: "irrelevant", b: "irrelevant", c: "selects", d: "selects" });
  });

  test("a campaign's names may come in any company", () => {
    const requests = ignoredEverywhere("?a=mail&b=may", "?a=feed&b=june&c=top", "?a=post&c=side");
    expect(verdictsOn(requests)).toEqual({ a: "irrelevant", b: "irrelevant", c: "irrelevant" });
  });

  test("two that select on one page do not excuse each other", () => {
    const requests = [...ignoredEverywhere("?a=mail&b=may", "?a=feed&c=top"), ["/p/1?b=x&c=y", 70]];
    expect(Object.values(verdictsOn(requests))).not.toContain("irrelevant");
  });

  test("a click id does not hide that another selects", () => {
    const clicks = eachPage((path, size, page) => range(4, (click) => [`${path}?id=c${page}${click}`, size]));
    const hidden = [["/p/1?x=print&id=first", 800]];
    expect(verdictsOn([...IGNORED, ...clicks, ...hidden])).toEqual({ id: "irrelevant", x: "unexplained-difference" });
  });
});

describe("a crawl, with each URL once", () => {
  const crawl = (response) =>
    eachPage((path) =>
      ["", "?s=one", "?s=two", "?page=2", "?page=3"].map((query) => [path + query, response(path, query)]),
    );
  const byContent = (path, query) => digest(path + (query.includes("page") ? query : ""));

  test("hashes give both verdicts", () => {
    expect(verdictsOn(crawl(byContent), { isTimed: false })).toEqual({ s: "irrelevant", page: "selects" });
  });

  test("hashes that are never equal give none", () => {
    const verdicts = verdictsOn(
      crawl((path, query) => digest(path + query)),
      { isTimed: false },
    );
    expect(verdicts).toEqual({ s: "unexplained-difference", page: "unexplained-difference" });
  });

  test("one title for all pages gives none", () => {
    expect(
      verdictsOn(
        crawl(() => "Shop"),
        { isTimed: false },
      ),
    ).toEqual({ s: "alike-pages", page: "alike-pages" });
  });

  test.each([
    ["irrelevant", (path) => `W/"${digest(path)}-gzip"`],
    ["irrelevant", (path) => `sha256:${createHash("sha256").update(path).digest("base64")}`],
    ["never-absent", (path) => `Order-20250301${path}`],
    ["never-absent", (path) => `${path}/annual_report_of_the_board`],
  ])("a response counts as a hash by its form: %s, case %#", (expected, response) => {
    const sessions = eachPage((path) => range(3, (id) => [`${path}?s=${id}`, response(path)]));
    expect(verdictsOn(sessions, { isTimed: false }).s).toBe(expected);
  });

  test("hashes can clear a session id that every URL has, and titles cannot", () => {
    const sessions = (response) => eachPage((path) => range(3, (id) => [`${path}?s=${id}`, response(path)]));
    expect(verdictsOn(sessions(digest), { isTimed: false }).s).toBe("irrelevant");
    expect(
      verdictsOn(
        sessions((path) => `Page ${path}`),
        { isTimed: false },
      ).s,
    ).toBe("never-absent");
  });
});

describe("random traffic", () => {
  const QUERIES = {
    "": () => 0,
    click: () => 0,
    from: () => 0,
    page: (value) => 17 * value,
    view: (value) => (value === 2 ? -900 : 0),
    tag: (value, page) => (page === 3 ? 31 * (value + 1) : 0),
  };
  const visit = (change) => (random, moment) => {
    const page = random.below(30);
    const names = [...new Set(random.some(0, 2, () => random.pick(Object.keys(QUERIES))))].filter(Boolean);
    const pairs = names.map((name) => [name, name === "click" ? moment : random.below(4)]);
    const size = pairs.reduce((sum, [name, value]) => sum + QUERIES[name](value, page), sizeOf(page));
    const target = `/p/${page}${pairs.length ? "?" : ""}${pairs.map((pair) => pair.join("=")).join("&")}`;
    if (random.oneIn(10)) return [target, random.below(900), random.pick([206, 304, 499, 503])];
    return [target, size + change(random, moment, page)];
  };
  const CHANGES = {
    "with every request": (random) => random.below(200),
    "between two versions": (random) => 5 * random.below(2),
    "in steps": (_, moment, page) => Math.floor((moment + 37 * page) / 150),
    "all at once": (_, moment) => (moment > 100 ? 13 : 0),
  };

  test.each(range(3))("steady pages give every verdict, seed %i", (seed) => {
    expect(
      verdictsOn(
        traffic(
          seed,
          6000,
          visit(() => 0),
        ),
      ),
    ).toEqual({
      click: "irrelevant",
      from: "irrelevant",
      page: "selects",
      view: "selects",
      tag: "selects",
    });
  });

  test.each(Object.keys(CHANGES))("pages that change %s give no wrong verdict", (kind) => {
    for (const [seed, count] of [200, 400, 1000, 3000].entries()) {
      const { click, from, page, view, tag } = verdictsOn(traffic(seed, count, visit(CHANGES[kind])));
      expect([page, view, tag]).not.toContain("irrelevant");
      expect([click, from]).not.toContain("selects");
    }
  });
});
