import { makeData, Table, tableFromIPC, tableToIPC, Utf8, Vector, vectorFromArray } from "apache-arrow";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";

const cleaner = createCleaner({ preset: "recommended" });
const urls = Array.from({ length: 5000 }, (_, n) =>
  n % 7 ? [`https://É.example/${n}/?utm_id=${n}&b&a`, "none", ""][n % 3] : null,
);
const whole = vectorFromArray(urls, new Utf8());

function cleanVector(vector, output) {
  const chunks = vector.data.map(({ values, valueOffsets, length, offset, nullBitmap, nullCount }) => {
    const { data, offsets } = cleaner.cleanColumn(
      { data: values, offsets: valueOffsets.subarray(0, length + 1) },
      output,
    );
    return makeData({ type: new Utf8(), data, valueOffsets: offsets, length, offset, nullBitmap, nullCount });
  });
  return new Vector(chunks);
}

test.each([
  ["a built vector", whole],
  ["a slice", whole.slice(1003, 4001)],
  ["several chunks", whole.slice(0, 10).concat(whole.slice(2501))],
  ["a column read from IPC", tableFromIPC(tableToIPC(new Table({ url: whole }))).getChild("url")],
])("cleans and keys %s, and keeps its nulls", (_, vector) => {
  const answers = (answer) => Array.from(vector, (url) => (url === null ? null : answer(url)));
  expect([...cleanVector(vector, "clean")]).toEqual(answers(cleaner.cleanUrl));
  expect([...cleanVector(vector, "key")]).toEqual(answers((url) => cleaner.comparisonKey(url) ?? ""));
});
