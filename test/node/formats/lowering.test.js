// Lists are full of regular expressions, and most are matched in the core. That must not change what they match.
import { afterEach, expect, test, vi } from "vitest";
import { cleanerOf } from "./support.js";

const cleanerWith = (rule) => cleanerOf({ version: 1, name: "mine", rules: [{ id: "a", ...rule }] });

/** Every text of one to four of these characters. */
const TEXTS = [1, 2, 3, 4].flatMap((length) =>
  Array.from({ length }).reduce((heads) => heads.flatMap((head) => [..."aAb1_é"].map((last) => head + last)), [""]),
);
const SOURCES = String.raw`ab? a|b1 [ab]{2} a\d+ a\w* a.* a.+ a. [a-z]*b [a-z]*b[a-z]* a[a-z]*1 [a-z]+b .*ab [^a]b \Wb
  é?b a(_[ab]*)+ a*b* ^a$|b a\b.* (?!ab).* (.)\1 (a|b){2,} a[^b]{2} .?a.?`.split(/\s+/);

afterEach(() => vi.restoreAllMocks());

test.each(SOURCES)("%s matches the names that it does in JavaScript", (regex) => {
  for (const matchCase of [true, false]) {
    const { clean } = cleanerWith({ remove: [{ regex }], matchCase });
    const whole = new RegExp(`^(?:${regex})$`, matchCase ? "" : "i");
    const removed = TEXTS.filter((name) => clean(`https://a.example/?${name}=1`).removedParameters.length);
    expect(removed).toEqual(TEXTS.filter((name) => whole.test(name)));
  }
});

test.each(SOURCES)("%s matches the paths that it does in JavaScript", (regex) => {
  const { clean } = cleanerWith({ path: { regex }, remove: ["x"] });
  const matched = TEXTS.filter((path) => clean(`https://a.example/${path}?x=1`).removedParameters.length);
  expect(matched).toEqual(TEXTS.filter((path) => new RegExp(regex, "i").test(`/${path}`)));
});

test.each([
  ["[a-z]*ref[a-z]*", "ref", 0],
  ["[^a-z]id", "id", 0],
  ["pos(_x|_y)?[0-9]+", "pos_x12", 0],
  ["[a-z]*ref[a-z]*", "other", 0],
  ["[a-z]*ref[a-z]*", "href", 1],
])("%s, on the name %s, runs in JavaScript %i times", (regex, name, times) => {
  const { cleanUrl } = cleanerWith({ remove: [{ regex }] });
  const spy = vi.spyOn(RegExp.prototype, "test");
  cleanUrl(`https://a.example/?${name}=1`);
  expect(spy.mock.contexts.filter(({ source }) => source.includes(regex))).toHaveLength(times);
});
