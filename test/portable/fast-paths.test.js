// The core remembers hosts, and rules most rules out by a few bytes. Each test asks where that could give a wrong answer.
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";

const range = (length) => Array.from({ length }, (_, index) => index);
const cleanerWith = (rules, policy = {}) =>
  createCleaner({
    ...policy,
    rules: [{ version: 1, name: "test", rules: rules.map((rule, index) => ({ id: `rule-${index}`, ...rule })) }],
  });

describe("the cache of hosts", () => {
  test("tells hosts apart that differ in one byte or in their length", () => {
    for (const length of [1, 8, 23, 24, 25, 40]) {
      const name = "a".repeat(length);
      const { cleanUrl } = cleanerWith([{ hosts: [`=${name}.example`], remove: ["x"] }]);
      const others = range(length).map((at) => `${name.slice(0, at)}b${name.slice(at + 1)}.example`);
      for (const host of [...others, `${name}.exampl`, `${name}.examplee`, `a${name}.example`]) {
        expect(cleanUrl(`https://${name}.example/?x`)).toBe(`https://${name}.example/`);
        expect(cleanUrl(`https://${host}/?x`)).toBe(`https://${host}/?x`);
      }
    }
  });

  test("holds more hosts than it has room for", () => {
    const hosts = range(6000).map((index) => `h${index}.example`);
    const { cleanUrl } = cleanerWith(
      range(3).map((rest) => ({ hosts: hosts.filter((_, index) => index % 3 === rest), remove: [`p${rest}`] })),
    );
    const kept = ["p1&p2", "p0&p2", "p0&p1"];
    const isWrong = (host, index) => cleanUrl(`https://${host}/?p0&p1&p2`) !== `https://${host}/?${kept[index % 3]}`;
    expect([...hosts.filter(isWrong), ...hosts.filter(isWrong)]).toEqual([]);
  });

  test("serves a host with any number of groups", () => {
    for (const count of range(20)) {
      const rules = range(count + 1).map((index) => ({
        hosts: ["a.example", `h${index}.example`],
        remove: [`p${index}`],
      }));
      const { cleanUrl } = cleanerWith(rules);
      const url = `https://a.example/?${range(count + 2)
        .map((index) => `p${index}`)
        .join("&")}&gclid=1`;
      expect([cleanUrl(url), cleanUrl(url)]).toEqual(Array(2).fill(`https://a.example/?p${count + 1}`));
    }
  });

  test("keeps policies apart, also where one takes the place of another in memory", () => {
    const cleaners = range(600).map((index) => cleanerWith([{ hosts: [`h${index % 7}.example`], remove: ["x"] }]));
    const isWrong = ({ cleanUrl }, index) =>
      range(7).some((host) => cleanUrl(`https://h${host}.example/?x`).endsWith("?x") === (host === index % 7));
    expect([...cleaners.filter(isWrong), ...cleaners.filter(isWrong)]).toEqual([]);
  });

  test("does not carry what holds at a site's root over to its pages", () => {
    const { comparisonKey } = createCleaner({ preset: "samePage" });
    const keys = {
      "https://www.mobile.a.example/": "https://mobile.a.example",
      "https://www.mobile.a.example/b": "https://a.example/b",
      "https://www.en.m.a.example/b": "https://en.a.example/b",
    };
    const urls = [...Object.keys(keys), ...Object.keys(keys).reverse()];
    expect(urls.map((url) => comparisonKey(url))).toEqual(urls.map((url) => keys[url]));
  });
});

describe("a path", () => {
  test("is read as a browser reads it, wherever its dot segment or backslash stands", () => {
    const rules = [{ path: "/keep", keep: ["*"] }];
    for (const { cleanUrl } of [cleanerWith(rules), cleanerWith(rules, { preset: "samePage" })]) {
      for (const segment of range(135).map((length) => "x".repeat(length + 1))) {
        for (const back of ["/../", "/%2E%2e/", "\\..\\"]) {
          const url = `https://a.example/${segment}${back}keep?gclid=1`;
          expect(cleanUrl(url)).toBe(url);
        }
        expect(cleanUrl(`https://a.example/${segment}/.keep?gclid=1`)).toBe(`https://a.example/${segment}/.keep`);
      }
    }
  });

  test("matches each glob of a list that other paths have missed", () => {
    const { cleanUrl } = cleanerWith([{ path: ["/ab*", "/Cd", "*/ef/*", "*/gh", "*ij*", "/k*"], remove: ["x"] }]);
    const isCleaned = (path) => cleanUrl(`https://a.example${path}?x`) === `https://a.example${path}`;
    const long = `/${"y".repeat(62)}`;
    const matching = ["/AB", "/abc", "/cd", "/y/EF/", `${long}/ef/y`, `${long}y/gh`, `${long}ij`, "/k"];
    const missing = ["/y/ab", "/cde", "/y/ef", "/y/gh/y", "/i/j", "/yk"];
    expect([...missing, ...matching, ...missing].filter(isCleaned)).toEqual(matching);
  });
});

describe("key rules", () => {
  const keyUnder = (...keys) => cleanerWith(keys.map((key) => ({ key }))).comparisonKey;

  test("all apply, however many one group has", () => {
    const numbers = range(150);
    const key = keyUnder(
      ...numbers.map((number) => ({ match: number % 2 ? `/p${number}` : `/#f${number}`, as: `/as${number}` })),
    );
    const urls = numbers.map((number) => `https://a.example/${number % 2 ? "p" : "#f"}${number}`);
    expect(urls.map((url) => key(url))).toEqual(numbers.map((number) => `https://a.example/as${number}`));
  });

  test("find their segments at any offset", () => {
    const key = keyUnder({ match: "/{}/b{}/c{}/{}/d{id}/", as: "/{id}" }, { match: "{path:any};e", as: "{path}" });
    for (const long of range(135).map((length) => "x".repeat(length + 1))) {
      for (const path of [`/${long}/b1/c1/y/d7`, `/y/B${long}/c1/y/D7//`, `/y/b1/%63${long}/y/d7`]) {
        expect(key(`https://a.example${path}`)).toBe("https://a.example/7");
      }
      expect(key(`https://a.example/${long};e`)).toBe(`https://a.example/${long}`);
    }
  });

  test("find a fragment whose first character is escaped", () => {
    const key = keyUnder({ match: "#a/{id}", as: "/{id}" });
    expect([key("https://a.example/#a/1"), key("https://a.example/#%41/1")]).toEqual(
      Array(2).fill("https://a.example/1"),
    );
  });

  test("count the words of a title at any offset", () => {
    const key = keyUnder({ onlyArticles: true, ignore: ["x"] });
    const isArticle = (slug) => !key(`https://a.example/${slug}?x`).endsWith("?x");
    for (const word of range(70).map((length) => "w".repeat(length + 1))) {
      const titles = [`${word}-b-c-d`, `a-b-c-${word}`, `${word}-é-c'c_d`, `${word}%20b%2Dc-d`];
      const others = [`${word}-b-c`, `1${word}-b-c-d`, `a-b-c-${word}1`, `${word}'b-c-d`, `${word}-'-c-d`];
      expect([...titles, ...others].filter(isArticle)).toEqual(titles);
    }
  });
});

test("under the browser's parser, the key starts from this runtime's own href", () => {
  const { comparisonKey } = createCleaner({
    parser: "browser",
    key: { trailingSlash: "keep", dropPairs: [], queryOrder: "keep", fragment: "keep" },
  });
  const texts = [...range(94).map((index) => String.fromCharCode(33 + index)), " ", "é", "/./", "/../", "/%2e/"];
  const urls = texts.flatMap((text) =>
    ["/", "/a?", "?", "/a#", "#", "/?b#", `/${"x".repeat(58)}?`].map((start) => `https://a.example${start}y${text}z`),
  );
  expect(urls.filter((url) => comparisonKey(url) !== new URL(url).href)).toEqual([]);
});
