// The core reads 16 or 64 bytes at a time, and past the end of its input. So whatever it looks for is tried at every
// offset of two such windows, and with whatever an earlier input can leave behind.
import { createCleaner } from "urlwash";
import { afterEach, describe, expect, test } from "vitest";
import { MODELS } from "../support/plain-model.js";

const OFFSETS = Array.from({ length: 135 }, (_, offset) => offset);
const fill = (length) => "x".repeat(length);

const PLACES = {
  host: (text) => `https://${text}/p?gclid=1&k`,
  "final host": (text) => `https://${text}`,
  path: (text) => `https://h/${text}?gclid=1&k`,
  "final path": (text) => `https://h/${text}`,
  name: (text) => `https://h/?${text}=v&gclid=1&k`,
  "removed name": (text) => `https://h/?k&utm_${text}`,
  value: (text) => `https://h/?gclid=1&n=${text}&k#f`,
  "final value": (text) => `https://h/?n=${text}`,
  fragment: (text) => `https://h/?gclid=1#${text}`,
};
const PROBES = [
  ..."/?#&=@:\\[|+ ",
  ..."\0\t\x1f\x7f\n\r",
  ..."\x80é日😀",
  // The ends of the upper-case range, and the characters next to both ranges of letters.
  ..."AZ`{",
  ...["%", "%4", "%41", "%2f", "%c3%A9", "//", "&&", "\r\n", ":8", "&gclid", "?utm_"],
];
const ENDINGS = ["", "%", "%4", "/", "?", "&", "&gcli", "&utm", "#", ":"];
const LEFTOVERS = [..."/?#&=@:%1Ad_ é\0\r\n"];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The first few only, since a fault in a scan shows at thousands of offsets. */
function expectSame(inputs, actual, expected) {
  const answers = inputs.map((input) => ({ input, actual: actual(input), expected: expected(input) }));
  expect(answers.filter((answer) => answer.actual !== answer.expected).slice(0, 3)).toEqual([]);
}

/** The three calls ask about the same URLs one after another, and the model takes most of the time. */
function remembering(model) {
  const answers = new Map();
  afterEach(() => answers.clear());
  return (url) => {
    if (!answers.has(url)) answers.set(url, model(url));
    return answers.get(url);
  };
}

describe.each(MODELS)("$name", ({ policy, output, expected: model }) => {
  const expected = remembering(model);
  const cleaner = createCleaner(policy);
  const isKey = output === "key";
  const narrowCall = isKey ? cleaner.comparisonKey : cleaner.cleanUrl;
  const fullCall = (url) => cleaner.clean(url)[isKey ? "comparisonKey" : "cleanUrl"];
  const linesCall = (text) => decoder.decode(cleaner.cleanLines(encoder.encode(text), output));
  const expectedNarrow = (url) => expected(url) ?? (isKey ? null : url);
  const expectedLines = (text) =>
    text
      .split(/(\r?\n)/)
      .map((piece, index) => (index % 2 ? piece : (expectedNarrow(piece) ?? "")))
      .join("");
  const CALLS = [
    [narrowCall, expectedNarrow],
    [fullCall, expected],
    [linesCall, expectedLines],
  ];

  describe.each(Object.keys(PLACES))("in a %s", (place) => {
    const urlOf = PLACES[place];

    test("each character is found at each offset", () => {
      for (const probe of PROBES) {
        const urls = OFFSETS.flatMap((offset) => [0, 70].map((rest) => urlOf(fill(offset) + probe + fill(rest))));
        for (const [call, model] of CALLS) expectSame(urls, call, model);
      }
    });

    test("a line may end at each offset", () => {
      const urls = OFFSETS.map((offset) => urlOf(fill(offset)));
      const documents = ["\n", "\r\n", "\n\n"].flatMap((ending) => [
        urls.join(ending),
        ...urls.map((url) => `${url}${ending}${url}${ending}`),
      ]);
      expectSame(documents, linesCall, expectedLines);
    });
  });

  test.each(["final host", "final path", "final value", "fragment"])("what lies after a %s is not read", (place) => {
    const urls = OFFSETS.flatMap((offset) => ENDINGS.map((ending) => PLACES[place](fill(offset) + ending)));
    for (const [call, model] of CALLS) {
      const answers = new Map(urls.map((url) => [url, model(url)]));
      for (const leftover of LEFTOVERS) {
        const afterLongerInput = (url) => {
          narrowCall(url + leftover.repeat(70));
          return call(url);
        };
        expectSame(urls, afterLongerInput, (url) => answers.get(url));
      }
    }
  });
});

describe("texts are compared to their last byte", () => {
  /** For each length, a text with `char` at each offset. */
  const variants = (char) =>
    OFFSETS.flatMap((length) => OFFSETS.slice(0, length).map((at) => fill(at) + char + fill(length - at - 1)));
  const plain = OFFSETS.slice(1).map(fill);

  test.each([
    ["X", true],
    ["%78", true],
    ["y", false],
    ["8", false],
  ])("a listed name, with %s at each offset", (char, isRemoved) => {
    const { cleanUrl } = createCleaner({ removeParameters: plain });
    const urls = variants(char).map((name) => `https://h/?${name}=1`);
    expectSame(urls, cleanUrl, (url) => (isRemoved ? "https://h/" : url));
  });

  test("a prefix of each length", () => {
    for (const prefix of plain) {
      const { cleanUrl } = createCleaner({ removeParameters: [`${prefix}*`] });
      const short = prefix.slice(1);
      expect(cleanUrl(`https://h/?${prefix}&${short}y&${prefix}y&${short}=x`)).toBe(`https://h/?${short}y&${short}=x`);
    }
  });

  test("an alias", () => {
    const { cleanUrl } = createCleaner({ hostAliases: Object.fromEntries(plain.map((host) => [host, "alias"])) });
    const urls = [...variants("X"), ...variants("y")].map((host) => `https://${host}/`);
    expectSame(urls, cleanUrl, (url) => (url.includes("y") ? url : "https://alias/"));
  });

  test.each(["byName", "byPair"])("pairs that are sorted %s and deduplicated", (queryOrder) => {
    const { cleanUrl } = createCleaner({ clean: { queryOrder, dropPairs: ["duplicate"] } });
    const urlOf = (start, ends) => `https://h/?${ends.map((end) => start + end).join("&")}`;
    expectSame(
      plain,
      (start) => cleanUrl(urlOf(start, ["é", "b", "ab", "a", "b", ""])),
      (start) => urlOf(start, ["", "a", "ab", "b", "é"]),
    );
  });

  test("the keys of a unique stream", async () => {
    const lines = [...plain, ...variants("y")].map((path) => `https://h/${path}\n`).join("");
    const unique = new Response(lines + lines).body.pipeThrough(createCleaner().stream({ output: "unique" }));
    expect((await new Response(unique).text()) === lines).toBe(true);
  });
});

test.each(Object.keys(PLACES))("a byte that is not UTF-8 is copied from each offset of a %s", (place) => {
  const [{ expected }] = MODELS;
  const { cleanLines } = createCleaner();
  // One character a byte.
  const cleanLine = (line) =>
    String.fromCharCode(
      ...cleanLines(
        Uint8Array.from(line, (char) => char.charCodeAt(0)),
        "clean",
      ),
    );
  const lines = OFFSETS.flatMap((offset) => [..."\x80\xc2\xef\xff"].map((byte) => PLACES[place](fill(offset) + byte)));
  expectSame(lines, cleanLine, expected);
});
