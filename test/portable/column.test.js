import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { columnOf, valuesOf } from "../support/columns.js";

const cleaner = createCleaner({ preset: "recommended" });
const LIMIT = 2 * 1024 * 1024;
const VALUES = [
  "https://a.example/?gclid=1",
  "",
  "none",
  "https://a.example/x?b=2",
  "&gclid=1",
  "https://a.example/é/?utm_id=1&z&a#top",
  " https://A.example/\r",
  "https://a.example/?gclid=1\nhttps://b.example/?gclid=1",
  "\nhttps://b.example/?gclid=1\r\n",
  "https://www.google.com/url?q=https%3A%2F%2Fb.example%2F%3Fgclid%3D1",
  "https://a.example",
  ".evil/",
];
const answersTo = (values, output) =>
  values.map((url) => (output === "key" ? (cleaner.comparisonKey(url) ?? "") : cleaner.cleanUrl(url)));

test.each(["clean", "key"])("each value is answered alone under %s, over many slices", (output) => {
  const values = Array.from({ length: 1000 }, () => VALUES).flat();
  expect(valuesOf(cleaner.cleanColumn(columnOf(values), output))).toEqual(answersTo(values, output));
});

test("offsets need not start at 0 nor reach the end", () => {
  const { data, offsets } = columnOf(VALUES);
  const answers = cleaner.cleanColumn({ data, offsets: offsets.subarray(3, 7) }, "clean");
  expect(answers.offsets[0]).toBe(0);
  expect(answers.data.length).toBe(answers.offsets.at(-1));
  expect(valuesOf(answers)).toEqual(answersTo(VALUES.slice(3, 6), "clean"));
});

test.each([[[]], [[0]]])("the offsets %j are a column without values", (offsets) => {
  const answers = cleaner.cleanColumn({ data: new Uint8Array(0), offsets: Int32Array.from(offsets) }, "key");
  expect([[...answers.data], [...answers.offsets]]).toEqual([[], [0]]);
});

test("a value over the limit is invalid, and one at the limit is not", () => {
  const column = columnOf([LIMIT, LIMIT + 1, 20].map((length) => "http://a/?gclid=".padEnd(length, "x")));
  expect(valuesOf(cleaner.cleanColumn(column, "key"))).toEqual(["http://a", "", "http://a"]);
  expect(valuesOf(cleaner.cleanColumn(column, "clean")).map(({ length }) => length)).toEqual([9, LIMIT + 1, 9]);
});

test.each([
  [[-1, 2], "column.offsets[0] must be from 0 to the length of the data, 4, not -1"],
  [[0, 3, 2], "column.offsets[2] must be from 3 to the length of the data, 4, not 2"],
  [[0, 5], "column.offsets[1] must be from 0 to the length of the data, 4, not 5"],
])("the offsets %j are refused", (offsets, message) => {
  const column = { data: new Uint8Array(4), offsets: Int32Array.from(offsets) };
  expect(() => cleaner.cleanColumn(column, "clean")).toThrow(new TypeError(message));
});

test("so are other types and outputs", () => {
  const { data, offsets } = columnOf(VALUES);
  expect(() => cleaner.cleanColumn(null, "key")).toThrow("column must be");
  expect(() => cleaner.cleanColumn({ data: "text", offsets }, "key")).toThrow("column.data must be a Uint8Array");
  expect(() => cleaner.cleanColumn({ data, offsets: new BigInt64Array(1) }, "key")).toThrow("must be an Int32Array");
  expect(() => cleaner.cleanColumn({ data, offsets }, "unique")).toThrow("output must be");
});
