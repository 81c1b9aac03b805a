import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, succeeded, TRACKED } from "./run.js";

const FIELD = ["--field", "href"];
const OTHER = "https://b.example/";

describe.each([
  ["on one line", (items) => JSON.stringify(items)],
  ["indented", (items) => `${JSON.stringify(items, null, 2).replaceAll("\n", "\r\n")}\r\n`],
  [
    "with an object on each line and escaped slashes",
    (items) => `[${items.map((item) => JSON.stringify(item)).join(",\n")}]`.replaceAll("/", "\\/"),
  ],
  ["with commas first", (items) => `\n[ ${items.map((item) => JSON.stringify(item)).join("\n, ")}\n]\n`],
])("an array %s", (_, written) => {
  const item = (href, n) => ({ n, note: '"}, {"href": [é\\', href, tags: [{ href: TRACKED }] });
  const items = (...hrefs) => hrefs.map(item);

  test("is cleaned, and keeps every other byte", async () => {
    const many = (href) => written(items(...Array(8000).fill(href)));
    expect((await call(FIELD, many(TRACKED))).stdout === many(CLEAN)).toBe(true);
  });

  test("loses its duplicates, the last too, and stays an array", async () => {
    const all = items(TRACKED, CLEAN, OTHER, "none", TRACKED);
    expect((await call(["dedupe", ...FIELD], written(all))).stdout).toBe(written([all[0], all[2], all[3]]));
  });

  test("gains keys", async () => {
    const { stdout } = await call(["key", ...FIELD], written([item(TRACKED), null, 7, {}]));
    expect(JSON.parse(stdout)).toEqual([{ ...item(TRACKED), href_key: CLEAN }, null, 7, { href_key: null }]);
  });

  test("has a line for each group", async () => {
    const all = items(TRACKED, OTHER, CLEAN);
    const { stdout } = await call(["dedupe", "--groups", ...FIELD], written(all));
    expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual([
      { key: CLEAN, count: 2, members: [all[0], all[2]] },
      { key: "https://b.example", count: 1, members: [all[1]] },
    ]);
  });
});

test.each(["[]", " [\n]\n"])("%j is empty", async (input) => {
  expect(await call(FIELD, input)).toEqual(succeeded(input));
});

const OBJECT = `{"href":"${TRACKED}"}`;

test.each([
  [`[${OBJECT},${OBJECT}`, "element 2 is followed by neither a comma nor"],
  [`[${OBJECT},{"href":"`, "element 2 of the array is not valid JSON"],
  [`[${OBJECT},]`, "element 2 of the array is not valid JSON"],
  [`[${OBJECT}\n${OBJECT}]`, "element 1 is followed by neither a comma nor"],
  [`[${OBJECT},${OBJECT}]\n[${OBJECT},${OBJECT}]`, "element 2 is followed by neither a comma nor"],
  [`[${`${OBJECT},`.repeat(20_000)}{a:1}]`, "element 20001 of the array is not valid JSON"],
  [`[{"url":"${TRACKED}"}]`, 'no element has a string in the field "href"; the first has strings in "url"'],
  [`{"items": [\n${OBJECT},\n${OBJECT}\n]}`, "is one JSON object over many lines"],
])("fault %# is named, and the file stays", async (file, message) => {
  const folder = folderWith({ file });
  const result = await folder.call(["dedupe", ...FIELD, "--input", "file", "--output", "file"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(folder.read("file") === file).toBe(true);
});

test("two arrays are grouped together, but not joined", async () => {
  const folder = folderWith({ a: `[${OBJECT}]` });
  const args = ["dedupe", ...FIELD, "--input", "a", "--input", "a"];
  expect(JSON.parse((await folder.call([...args, "--groups"])).stdout).count).toBe(2);
  expect(await folder.call(args)).toMatchObject({ status: 2, stdout: "" });
});

test("JSON Lines may start with a bracket that opens no array", async () => {
  expect((await call(FIELD, `[info] started\n${OBJECT}\n`)).stdout).toBe(`[info] started\n{"href":"${CLEAN}"}\n`);
});
