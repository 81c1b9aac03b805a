// What holds for a file in any format.
import { importBrave, importCleanLinks, importClearUrls, importRemoveParam } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { checkCleaningTwice, checkResult } from "../../support/invariants.js";
import { LIST_URLS, LISTS } from "../../support/rule-lists.js";
import { cleanerOf } from "./support.js";

const MAX_BYTES = 16 * 2 ** 20;

function expectError(action, type, message) {
  expect(action).toThrow(type);
  expect(action).toThrow(message);
}

describe.each(Object.entries(LISTS))("%s", (_, { importer, text }) => {
  const imported = importer(text);

  test("imports in full, as plain JSON", () => {
    expect(imported).toStrictEqual({ ruleSet: JSON.parse(JSON.stringify(imported.ruleSet)), skipped: [] });
  });

  test("imports the same with a byte order mark and CRLF", () => {
    expect(importer(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(imported);
  });

  test("imports at 16 MiB, and not a byte over", () => {
    expect(importer(text.padEnd(MAX_BYTES))).toEqual(imported);
    expectError(() => importer(text.padEnd(MAX_BYTES + 1)), RangeError, "16 MiB");
    expectError(() => importer("é".repeat(MAX_BYTES / 2 + 1)), RangeError, "16 MiB");
  });

  test("must be a string", () => {
    expectError(() => importer(Buffer.from(text)), TypeError, "must be a string");
  });

  test("is told from a web page and from UTF-16", () => {
    expect(() => importer("<!doctype html><p>removeparam")).toThrow("download the raw file");
    expect(() => importer(Buffer.from(text, "utf16le").toString())).toThrow("save it as UTF-8");
  });
});

test.each([
  ['{\n  "providers": {,}\n}', "line 2, column 17"],
  ['{\r\n  "providers": {}\r\n  "a": 1\r\n}', "line 3, column 3"],
  ['\ufeff{ "a": "\\." }', "line 1, column 9"],
  ['{ "a": "b\n" }', '"\\n" at line 1, column 10'],
  ['{\n"providers": {', "unexpected end at line 2, column 15"],
  ["", "unexpected end at line 1, column 1"],
])("broken JSON says where: %j", (text, place) => {
  expectError(() => importClearUrls(text), SyntaxError, place);
});

test("JSON that nests without end is a SyntaxError too", () => {
  expectError(() => importBrave("[".repeat(1_000_000)), SyntaxError, "deep in the nesting");
});

test.each([
  [importCleanLinks, '{ ".com": { ".a": { "actions": { "remove": "x" } } } }', '$[".com"][".a"].actions.remove must'],
  [importCleanLinks, '{ "actions": { "rewrite": [{ "search": "a" }] } }', "$.actions.rewrite[0].replace must"],
  [importCleanLinks, "{}", 'nothing in $ has "actions"'],
  [importClearUrls, '{ "providers": { "a.b": { "rules": ["x", 1] } } }', '$.providers["a.b"].rules[1] must'],
  [importClearUrls, "{}", "$.providers must"],
  [importBrave, '[{ "include": [], "params": [] }, { "params": [] }]', "$[1].include must"],
  [importRemoveParam, "! nothing\n||a.example^", "no line is a rule"],
  [importCleanLinks, LISTS.clearUrls.text, "It looks like a ClearURLs list"],
  [importClearUrls, LISTS.braveDebounce.text, "It looks like a Brave list"],
  [importRemoveParam, LISTS.cleanLinks.text, "It looks like a CleanLinks list"],
  [importBrave, '{ "version": 1, "name": "mine", "rules": [] }', "needs no import"],
])("a file of the wrong shape says what is wrong (%#)", (importer, text, message) => {
  expectError(() => importer(text), TypeError, message);
});

test("keys are read as JSON.parse reads them", () => {
  const providers = '"__proto__": { "rules": ["a"] }, "x": { "rules": ["b"] }, "x": { "rules": ["c"] }';
  const { ruleSet } = importClearUrls(`{ "providers": { ${providers} } }`);
  expect(cleanerOf(ruleSet).cleanUrl("https://a.example/?a=1&b=2&c=3")).toBe("https://a.example/?b=2");
});

describe.each([
  ["cleanLinks", "https://a.example/login", "trk_state"],
  ["clearUrls", "https://bank.com/", "clk"],
  ["braveParameters", "https://bank.com/", "clk"],
  ["removeParam", "https://bank.com/sign", "clk"],
])("an exception in %s", (list, page, name) => {
  const { ruleSet } = LISTS[list].importer(LISTS[list].text);
  const url = `${page}?${name}=1`;

  test("binds that list", () => {
    expect(cleanerOf(ruleSet).cleanUrl(url)).toBe(url);
  });

  test("binds neither another list nor the policy", () => {
    const other = importRemoveParam(`$removeparam=${name}`).ruleSet;
    expect(cleanerOf([ruleSet, other]).cleanUrl(url)).toBe(page);
    expect(cleanerOf(ruleSet, { trackingParameters: [name] }).cleanUrl(url)).toBe(page);
  });
});

test("with every list, cleaning twice equals cleaning once", () => {
  const cleaner = cleanerOf(Object.values(LISTS).map(({ importer, text }) => importer(text).ruleSet));
  for (const url of LIST_URLS) checkCleaningTwice(cleaner, checkResult(cleaner, url));
});
