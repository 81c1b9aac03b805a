import { createRequire } from "node:module";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { compile, INVALID, instantiateBare, libraryAnswers, NEEDS_BROWSER, OWN_POLICY } from "../../support/compile.js";
import { FIXTURE_GROUPS } from "../../support/compiled-fixtures.js";
import { EXAMPLE_LINKS, LINKS } from "../../support/links.js";
import { PRESETS } from "../../support/vocabulary.js";

const punycode = createRequire(import.meta.url)("node:punycode");
const MAX_URL_BYTES = 2 << 20;
const LINK = "https://www.a.example/b?gclid=1&c";
/** Its key is the href itself, so nothing hides a difference from the platform's parser. */
const AS_BROWSER = { preset: "stemmer", parser: "browser", schemes: ["http", "https"], defaultScheme: null };

/** The links that get -2. All others must get the library's answers. */
function unansweredAmong(links, policy) {
  const [bare, cleaner] = [instantiateBare(policy), createCleaner(policy)];
  const wrong = [];
  const unanswered = links.filter((link) => {
    const expected = libraryAnswers(cleaner, link);
    const answers = Object.keys(expected).map((call) => {
      const answer = bare[call](link);
      if (answer !== NEEDS_BROWSER && answer !== expected[call]) wrong.push([link, call, answer, expected[call]]);
      return answer;
    });
    return answers.includes(NEEDS_BROWSER);
  });
  expect(wrong).toEqual([]);
  return unanswered;
}

test("it imports nothing, exports the memory and four functions, and names its policy", () => {
  const module = new WebAssembly.Module(compile({ preset: "samePage" }, { target: "wasm" }).wasm);
  expect(WebAssembly.Module.imports(module)).toEqual([]);
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  expect(names.sort()).toEqual(["answer", "clean", "key", "memory", "reserve"]);
  const comment = Buffer.from(WebAssembly.Module.customSections(module, "urlwash")[0]).toString();
  expect(comment).toContain(`Fingerprint: ${createCleaner({ preset: "samePage" }).fingerprint}\n`);
  expect(comment).toContain('Policy: {"preset":"samePage"}\n');
});

describe("it gives the library's answers", () => {
  test.each(PRESETS.filter((preset) => preset !== "samePage"))("under %s, and never -2", (preset) => {
    expect(unansweredAmong(LINKS, { preset })).toEqual([]);
  });

  test.each([{ preset: "samePage" }, OWN_POLICY, AS_BROWSER])("under the browser's parser, and seldom -2", (policy) => {
    expect(unansweredAmong(LINKS, policy).length).toBeLessThan(0.05 * LINKS.length);
  });

  test("with every category of the built-in rules", () => {
    const policy = { preset: "samePage", categories: { affiliate: true } };
    expect(unansweredAmong(EXAMPLE_LINKS, policy).length).toBeLessThan(0.01 * EXAMPLE_LINKS.length);
  });

  test("under each policy of the fixtures that needs no regular expression", () => {
    const groups = FIXTURE_GROUPS.filter(({ policy = {} }) => !/regex"/i.test(JSON.stringify(policy)));
    expect(groups.length).toBeGreaterThan(50);
    for (const { policy = {}, cases } of groups) {
      const links = cases.map(({ args }) => args[0]).filter((link) => link?.isWellFormed?.());
      if (links.length) unansweredAmong(links, policy);
    }
  });

  test.each(["recommended", "samePage"])("under %s, on bytes that are not UTF-8", (preset) => {
    const [bare, { cleanLines }] = [instantiateBare({ preset }), createCleaner({ preset })];
    for (const text of ["https://a.example/caf\xe9?gclid=1&b", "https://a.example/./ \xed\xa0\x80#\xff"]) {
      const bytes = Buffer.from(text, "latin1");
      expect(bare.cleanUrl(bytes)).toEqual(Buffer.from(cleanLines(bytes, "clean")));
      expect(bare.comparisonKey(bytes)).toEqual(Buffer.from(cleanLines(bytes, "key")));
    }
  });

  test("for every ASCII character in every part of a URL", () => {
    const places = ["u_:p@h", "u:p_@h", "h_h", "_h", "h._", "h:8_", "[::_]", "1.2.3._", "h/_", "h/a_/.", "h?_", "h#_"];
    const characters = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
    const texts = characters.flatMap((character) => [character, `%${Buffer.from(character).toString("hex")}`]);
    const links = places.flatMap((place) => texts.map((text) => `https://${place.replace("_", () => text)}z`));
    const bothEnds = links.flatMap((link) => [link, link.slice(0, -1)]);
    expect(unansweredAmong(bothEnds, AS_BROWSER).length).toBeLessThan(0.4 * bothEnds.length);
  });

  test("for an xn-- label of every character, alone and among others", () => {
    const letters = Array.from({ length: 0xd800 - 0x80 }, (_, index) => String.fromCharCode(0x80 + index));
    const links = letters.flatMap((letter) => [letter, `é${letter}1${letter}가`].map(punycode.encode));
    const hosts = links.map((label) => `https://xn--${label}.example/`);
    expect(hosts.length - unansweredAmong(hosts, AS_BROWSER).length).toBeGreaterThan(60_000);
  });
});

describe("-2", () => {
  const [{ comparisonKey }, cleaner] = [instantiateBare({ preset: "samePage" }), createCleaner({ preset: "samePage" })];

  test.each([
    "https://www.bücher.example/a b",
    "https://пример.рф/страница",
    "https://例え.テスト/",
    "https://도메인.example/",
    "https://a.example/b/../c",
    "https://a.example\\b",
    "https:a.example",
    "https://a.exam\tple/",
    "http://0x7f.1:0080/",
    "http://[2001:0db8:0:0:0:0:0:1]/",
    "https://ü:p@a.example/",
  ])("is the answer to %s, and its href has the library's key", (link) => {
    expect(comparisonKey(link)).toBe(NEEDS_BROWSER);
    expect(comparisonKey(new URL(link).href)).toBe(cleaner.comparisonKey(link));
  });

  test.each([
    "HTTPS://A.example:443",
    "https://u:p@a.example:8443/ü 'x'|{}?ü 'x'|{}#ü 'x'|{}",
    "https://a.example/.well-known/a",
    "http://192.0.2.1/",
    "https://a%2Eexample/",
    "https://a example/",
    "https://a.example:65536/",
    "mailto:a@b.example",
  ])("is not the answer to %s", (link) => {
    expect(comparisonKey(link)).toBe(cleaner.comparisonKey(link) ?? INVALID);
  });
});

describe.each(["conservative", "samePage"])("under %s", (preset) => {
  test("a bad length gives -1, and the next call is right", () => {
    const { exports, cleanUrl } = instantiateBare({ preset });
    expect([exports.clean(1), exports.key(0)]).toEqual([INVALID, INVALID]);
    for (const length of [-1, -(2 ** 31), 2 ** 31 - 1, MAX_URL_BYTES + 1]) {
      expect([exports.reserve, exports.clean, exports.key].map((call) => call(length))).toEqual(Array(3).fill(INVALID));
      expect(cleanUrl(LINK)).toBe("https://www.a.example/b?c");
      expect(exports.key(LINK.length + 1)).toBe(INVALID);
    }
  });

  test("one reservation serves many calls, and they leave the URL as it is", () => {
    const { exports } = instantiateBare({ preset });
    const cleaner = createCleaner({ preset });
    const address = exports.reserve(1 << 16);
    const bytesAt = (start, length) => Buffer.from(exports.memory.buffer, start, length);
    for (const link of EXAMPLE_LINKS) {
      const length = bytesAt(address).write(link);
      for (const call of [exports.key, exports.clean]) call(length);
      expect(bytesAt(address, length).toString()).toBe(link);
      const keyLength = exports.key(length);
      if (keyLength >= 0) expect(bytesAt(exports.answer(), keyLength).toString()).toBe(cleaner.comparisonKey(link));
    }
  });

  test("the longest URLs have their answers, and memory does not grow with the number of calls", () => {
    const { exports, comparisonKey } = instantiateBare({ preset });
    const cleaner = createCleaner({ preset });
    const longest = ["/a", "?&", "?a=1&", "#'", "/ü"].map((part) =>
      "https://a.example".concat(part.repeat((MAX_URL_BYTES - 20) / Buffer.byteLength(part))),
    );
    for (const link of longest) expect(comparisonKey(link) === cleaner.comparisonKey(link)).toBe(true);
    const sizes = Array.from({ length: 8 }, (_, round) => {
      for (const link of round < 3 ? [...longest, ...LINKS] : LINKS) comparisonKey(link);
      return exports.memory.buffer.byteLength;
    });
    expect(new Set(sizes.slice(1)).size).toBe(1);
  });
});

test("a rule that needs a regular expression is refused by its id, unless it is switched off", () => {
  const rules = [
    { id: "lowered", remove: [{ regex: "c\\d+" }] },
    { id: "doubled", remove: [{ regex: "(\\w)\\1" }] },
    { id: "exit", unwrap: { regex: "to=(.*)" } },
    { id: "off", category: "affiliate", rewrite: { regex: "/\\d+$", replace: "" } },
  ];
  expect(() => compile({ rules: [{ version: 1, name: "mine", rules }] }, { target: "wasm" })).toThrow(
    /need one: "doubled" of "mine", "exit" of "mine"$/,
  );
});
