import { describe, expect, test } from "vitest";
import { ignoredEverywhere, ORIGIN, range, reportOn, sizeOf, times, verdictsOn } from "./site.js";

const reportOnTargets = (targets, options) =>
  reportOn(
    targets.map((target) => [target]),
    options,
  );
const named = (report, name) => report.parameters.find((parameter) => parameter.name === name);

test("counts requests, URLs, values and the keys that would merge", () => {
  const report = reportOnTargets(["/a", "/a?s=1", "/a?s=1", "/a/?s=2", "/b?s=1&t=1", "/b?t=1&s=3", "/c?s=1", "no URL"]);
  expect(report).toMatchObject({ read: 8, invalid: 1, urls: 6, keys: 6, unstored: 0 });
  expect(report.parameters).toMatchObject([
    { name: "s", verdict: "unknown", reason: "no-responses", requests: 6, urls: 5, values: 3, merges: 3 },
    { name: "t", requests: 2, urls: 2, values: 1, merges: 0, isRemoved: false },
  ]);
});

test("the top pages go by key", () => {
  expect(reportOnTargets(["/b", "/a", "/a/?gclid=1", "/a#top", "/a"]).pages).toEqual([
    { key: `${ORIGIN}/a`, requests: 4, urls: 3 },
    { key: `${ORIGIN}/b`, requests: 1, urls: 1 },
  ]);
});

test("says what the policy removes, everywhere or in part", () => {
  const rules = [{ version: 1, name: "mine", rules: [{ id: "s", path: "/a", remove: ["s"] }] }];
  const report = reportOnTargets(["/a?s=1", "/b?s=1", "/a?utm%5Fsource=x"], { policy: { rules } });
  expect(named(report, "s")).toMatchObject({ isRemoved: false, removedFrom: 1 });
  expect(named(report, "utm_source")).toMatchObject({ isRemoved: true, merges: 0 });
});

test("names that come together merge together", () => {
  const report = reportOnTargets(["/a", "/a?s=1&t=1", "/a?s=2&t=2"]);
  expect(named(report, "s")).toMatchObject({ together: ["t"], merges: 0, mergesTogether: 2 });
});

test("a port, a user and a fragment are no part of host or query", () => {
  const report = reportOnTargets(["https://me:pw@Shop.Example:8443/?__proto__=1#a?b=1", "/?__proto__&&=2"]);
  expect(report.parameters).toMatchObject([{ host: "shop.example", name: "__proto__", urls: 2, values: 2 }]);
});

test.each([3, 11, 12, 60])("merges are the same beside %d other names", (count) => {
  const others = Array.from({ length: count }, (_, index) => `&n${index}=1`).join("");
  const queries = ["a=1&utm_id=1", "a=2&utm_id=2", "a=2&b=1", "b=1", "b=2&b=3"];
  const { parameters } = reportOn(queries.map((query) => [`/p?${query}${others}`]));
  const merges = Object.fromEntries(parameters.map(({ name, merges }) => [name, merges]));
  expect(merges).toMatchObject({ a: 2, b: 2, utm_id: 0, n0: 0 });
});

describe("at the limits", () => {
  const limits = { urls: 300 };
  const clicks = range(2000, (click) => [`/p/${click % 10}?id=c${click}`, sizeOf(click % 10)]);
  const flood = range(400, (page) => [`/flood/${page}`, 100 + page]);

  test("click ids leave room for what comes later", () => {
    const late = times(2, [
      ["/list", 900],
      ["/list?page=2", 700],
    ]);
    const report = reportOn([...ignoredEverywhere(), ...clicks, ...late], { limits });
    expect(named(report, "id")).toMatchObject({ verdict: "irrelevant", requests: 2000 });
    expect(named(report, "page").verdict).toBe("selects");
    expect(report.unstored).toBeGreaterThan(1700);
  });

  test("the requests for a page are counted though its URLs are not stored", () => {
    const { pages } = reportOn(clicks, { limits, policy: { removeParameters: ["id"] } });
    expect(pages[0]).toMatchObject({ key: `${ORIGIN}/p/0`, requests: 200 });
  });

  test("a late URL that is answered differently still counts against a name", () => {
    const requests = [...ignoredEverywhere(), ...clicks, ["/p/1?id=admin", 70]];
    expect(verdictsOn(requests, { limits }).id).toBe("unexplained-difference");
  });

  test.each([
    ["the table is full", [...flood, ["/p/1?x=print", 70]]],
    ["it is too long", [[`/p/1?x=${"a".repeat(9000)}`, 70]]],
    ["it has too many pairs", [[`/p/1?${"x=a&".repeat(101)}`, 70]]],
  ])("a name is not irrelevant when a URL is left out because %s", (_, late) => {
    expect(verdictsOn([...ignoredEverywhere("?x=red"), ...late], { limits }).x).toBe("over-limit");
  });

  test("a page that turns up when the table is full can be the top page", () => {
    const { pages } = reportOn([...flood, ...times(5, [["/late", 70]])], { limits });
    expect(pages[0]).toMatchObject({ key: `${ORIGIN}/late`, requests: 5 });
  });

  test("no more names are listed than the limit allows", () => {
    const report = reportOnTargets(
      range(9, (name) => `/?n${name}`),
      { limits: { parameters: 4 } },
    );
    expect([report.parameters.length, report.unstored]).toEqual([4, 5]);
  });
});
