import { createCleaner } from "urlwash";
import { recommendedRules, samePageRules } from "urlwash/rules";
import { describe, expect, test } from "vitest";

const samePage = createCleaner({ preset: "samePage" });
const essential = createCleaner({ preset: "samePage", key: { query: "essential" } });
const { rules } = samePageRules;
const urlsOf = ({ examples }) => examples.flatMap(({ url, same = [], different = [] }) => [url, ...same, ...different]);
const URLS = rules.flatMap(urlsOf);
const ruleOf = (key) => ({ rules: [{ version: 1, name: "mine", rules: [{ id: "a", key }] }] });

describe("the built-in key rules", () => {
  test.each(rules.map((rule) => [rule.id, rule]))("%s gives its examples", (_, { examples }) => {
    expect(examples).not.toEqual([]);
    for (const { url, same = [], different = [] } of examples) {
      expect([...same, ...different].filter((other) => samePage.equivalent(url, other))).toEqual(same);
      expect(same.filter((other) => essential.equivalent(url, other))).toEqual(same);
      expect(different.map(samePage.comparisonKey)).not.toContain(null);
    }
  });

  test("each moves the key of one of its examples", () => {
    const named = (rule) =>
      urlsOf(rule).some((url) =>
        samePage.explain(url, { key: true }).keyChanges.some(({ source }) => source === rule.id),
      );
    // A site's own rule may get to an affiliate's pairs first.
    const derived = recommendedRules.rules
      .filter(({ category }) => category === "affiliate")
      .map(({ id }) => `key-${id}`);
    const keeps = ({ keep, keepIndex, fragment }) => keep || keepIndex || fragment === "keep";
    const idle = rules.filter((rule) => !derived.includes(rule.id) && !named(rule) && !keeps(rule.key));
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  test("leave a host that only starts like their own", () => {
    const general = createCleaner({
      preset: "samePage",
      builtInRules: false,
      rules: [{ ...samePageRules, rules: rules.filter((rule) => rule.hosts) }],
    });
    const lookalikes = URLS.map((url) => url.replace(/^https?:\/\/[^/?#]+/, "$&.x.example"));
    const changes = lookalikes.flatMap((url) => general.explain(url, { key: true }).keyChanges);
    expect(changes.filter(({ step }) => step !== "normalize")).toEqual([]);
  });

  test("change no clean URL", () => {
    expect(URLS.map(samePage.cleanUrl)).toEqual(URLS.map(createCleaner({ preset: "recommended" }).cleanUrl));
  });

  test("drop only the fragments that they name", () => {
    const blind = ({ key }) => key.fragment === "ignore" && ![key.match].flat().every((match) => match?.includes("#"));
    expect(rules.filter(blind).map(({ id }) => id)).toEqual([]);
  });

  test("need no regular expression", () => {
    expect(rules.filter((rule) => /"(?:path|pair)?regex"/i.test(JSON.stringify(rule))).map(({ id }) => id)).toEqual([]);
  });

  test("give lines the keys that they give single calls", () => {
    const keys = samePage.cleanLines(new TextEncoder().encode(URLS.join("\n")), "key");
    expect(new TextDecoder().decode(keys).split("\n")).toEqual(URLS.map(samePage.comparisonKey));
    expect(URLS.map((url) => samePage.clean(url).comparisonKey)).toEqual(URLS.map(samePage.comparisonKey));
  });
});

describe("a key rule", () => {
  test("with an empty only has another fingerprint than without", () => {
    const [narrow, wide] = [{ as: "/a", only: [] }, { as: "/a" }].map((key) => createCleaner(ruleOf(key)).fingerprint);
    expect(narrow).not.toBe(wide);
  });

  test("gives up on a path that it could match in very many ways, and says so", () => {
    const url = `https://a.example/${"-a".repeat(5000)}`;
    const result = createCleaner(ruleOf({ match: "/*-*-*-*-*-{:digits}", as: "/b" })).clean(url);
    expect(result).toMatchObject({ comparisonKey: url, warnings: [{ code: "rule-skipped" }] });
  });

  test("ends a chain after eight respellings", () => {
    const chain = Array.from({ length: 12 }, (_, n) => ({ id: `${n}`, key: { match: `/${n}`, as: `/${n + 1}` } }));
    const result = createCleaner({ rules: [{ version: 1, name: "mine", rules: chain }] }).clean("https://a.example/0");
    expect(result).toMatchObject({ comparisonKey: "https://a.example/8", warnings: [{ code: "rule-skipped" }] });
  });
});

test("an essential query keeps the names that have a listed word, and no near miss", () => {
  const words = "action after cat categories color day isbn key keyword no number step variation view year".split(" ");
  const query = (names) => `https://a.example/2024/05/story?${names.map((name) => `zz_${name}=a`).join("&")}`;
  const others = ["aa", "actio", "kez", "vie", "yearn", "zzz"];
  expect(essential.comparisonKey(query([...words, ...others]))).toBe(query(words));
});

describe("group", () => {
  test("takes records from any iterable, and leaves alone those without a URL", () => {
    const records = [{ url: "http://a.example" }, { folder: true }, { url: "https://www.a.example/" }, { url: null }];
    expect(samePage.group(new Set(records), ({ url }) => url)).toEqual([
      { key: "https://a.example", items: [records[0], records[2]] },
      { key: null, items: [records[1]] },
      { key: null, items: [records[3]] },
    ]);
  });

  test("may use other cleaners in toUrl", () => {
    const groups = samePage.group(["http://a.example", "https://m.a.example"], createCleaner().cleanUrl);
    expect(groups.map(({ key }) => key)).toEqual(["https://a.example"]);
  });

  test.each([
    [["https://a.example/"], "items must be an array"],
    [[[{ url: "https://a.example/" }]], "without toUrl, each item must be a string"],
    [[[{}], "url"], "toUrl must be a function"],
    [[[{}], () => 1], "what toUrl returns must be a string"],
  ])("refuses %j", (args, message) => expect(() => samePage.group(...args)).toThrow(message));
});

test("explain and group can be passed to map", () => {
  expect(["https://a.example/", "http://a.example/"].map(samePage.explain)[1]).not.toHaveProperty("keyChanges");
  expect([[], ["https://a.example/"]].map(samePage.group)[1]).toHaveLength(1);
});
