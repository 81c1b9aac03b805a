import { describe, expect, test } from "vitest";
import { CLEAN, folderWith, succeeded, TRACKED, urlwash } from "./run.js";

const COLUMN = ["--column", "url"];
const PLAIN = "; if quotes are plain text in this file, add --no-quotes";

describe.each([
  [",", "\n"],
  [";", "\r\n"],
  ["\t", "\n"],
  ["|", "\r"],
])("with %j and %j", (delimiter, ending) => {
  const table = (...rows) => rows.map((cells) => cells.join(delimiter) + ending).join("");
  const note = `"a ""b""${delimiter}\nc"`;
  const header = ["id", "note", "url"];
  const first = ["007", note, TRACKED];
  const second = ["12345678901234567890", '5" nail', `"${TRACKED}#top"`];
  const third = ['"1e3"', "=SUM(A1)", "none"];
  const input = table(header, first, second, third);

  test("cleans the column and keeps every other byte", () => {
    const expected = input.replaceAll(TRACKED, CLEAN);
    expect(urlwash(COLUMN, input)).toEqual(succeeded(expected, "urlwash: 1 invalid of 3 URLs\n"));
  });

  test("adds a key column", () => {
    const expected = table([...header, "url_key"], [...first, CLEAN], [...second, CLEAN], [...third, ""]);
    expect(urlwash(["key", ...COLUMN], input).stdout).toBe(expected);
  });

  test("joins inputs, with or without their last line ending", () => {
    const folder = folderWith({ a: table(header, first), b: table(header, second).trimEnd(), c: table(header, third) });
    const inputs = ["a", "b", "c"].flatMap((name) => ["--input", name]);
    expect(folder.run([...COLUMN, ...inputs]).stdout).toBe(input.replaceAll(TRACKED, CLEAN));
  });

  test("keeps the first row of each key", () => {
    expect(urlwash(["dedupe", ...COLUMN], input).stdout).toBe(table(header, first, third));
  });
});

test.each([
  ["a byte order mark", `\ufeff"url",id\n${TRACKED},1\n`],
  ["a header in another case and among spaces", `id, URL \n1,${TRACKED}\n`],
  ["a title and empty rows", `Links, by day\n\nid;url\n\n;\n1;${TRACKED}\n\n`],
  ["mixed line endings and no final one", `id,url\r\n1,${TRACKED}\n2,"${TRACKED}"\r\n3,${TRACKED}`],
  ["decimal commas", `url;price\n${TRACKED};1,5\n${TRACKED}&a=1,2;2,5\n`],
  ["a single column", `url\n${TRACKED}&a=1;2\n${TRACKED}&a=3;4\n`],
  ["a line break in the header", `"first\nname";url\nAnn;${TRACKED}\n`],
  ["nothing", ""],
])("takes %s", (_, input) => {
  expect(urlwash(COLUMN, input)).toEqual(succeeded(input.replaceAll(TRACKED, CLEAN)));
});

test("prefers the column with exactly the name", () => {
  expect(urlwash(COLUMN, `URL,url\n${TRACKED},${TRACKED}\n`).stdout).toBe(`URL,url\n${TRACKED},${CLEAN}\n`);
});

test("puts the key under its name in short, long and empty rows", () => {
  const { stdout } = urlwash(["key", ...COLUMN], `url,a,b\n${TRACKED}\n${TRACKED},1,2,\n,,\n\n`);
  expect(stdout).toBe(`url,a,b,url_key\n${TRACKED},,,${CLEAN}\n${TRACKED},1,2,${CLEAN},\n,,,\n\n`);
});

test("keeps bytes that are not UTF-8", () => {
  const input = "caf\xe9,url\n\xff,https://a.example/\xe9?gclid=1\n";
  expect(urlwash(COLUMN, input, { encoding: "latin1" })).toEqual(succeeded(input.replace("?gclid=1", "")));
});

test("makes no formula", () => {
  const wrapper = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%3B%3D1%2B1";
  const { stdout } = urlwash([...COLUMN, "--preset", "recommended"], `id,url\n1,${wrapper}\n2, =1+1\n`);
  expect(stdout).toBe('id,url\n1,"https://a.example/;=1+1"\n2, =1+1\n');
  expect(urlwash(["key", "--column", "=a"], "id, =a\n1, =1+1\n").stdout).toBe("id, =a,a_key\n1, =1+1,\n");
});

test("resolves against --base, but not an empty cell", () => {
  const { stdout } = urlwash([...COLUMN, "--base", "https://example.com/"], "id,url\n1,a?gclid=1\n2,\n");
  expect(stdout).toBe("id,url\n1,https://example.com/a\n2,\n");
});

test("gives the same wherever chunks cut the rows", () => {
  const rows = Array.from(
    { length: 20_000 },
    (_, n) => `${n},"${'""é\r\n'.repeat(n === 9000 ? 50_000 : n % 7)}","${TRACKED}"`,
  );
  const input = `id,note,url\r\n${rows.join("\r\n")}\r\n`;
  expect(urlwash(COLUMN, input).stdout === input.replaceAll(TRACKED, CLEAN)).toBe(true);
});

test("joins inputs under one header, if they have the same", () => {
  const folder = folderWith({
    a: `\ufeffid,url\r\n1,${TRACKED}`,
    b: `\ufeffID,URL\r\n2,${CLEAN}\r\n3,https://b.example\r\n`,
    other: "url,id\n",
  });
  const args = ["dedupe", ...COLUMN, "--input", "a", "--input"];
  expect(folder.run([...args, "b"])).toEqual(succeeded(`\ufeffid,url\r\n1,${TRACKED}\r\n3,https://b.example\r\n`));
  expect(folder.run([...args, "other"]).stderr).toContain("other: its columns or its delimiter differ");
});

test.each([
  ["Title\nid;link\n", 'has no column "url"; its header seems to be "id", "link"'],
  ["url,url\n", 'columns 1 and 2 are both named "url"'],
  ["url,url_key\n", 'has a column "url_key" already'],
  [`url\n${TRACKED},b\n`, 'row 2 has 2 cells and the header 1 column; a cell with "," needs quotes'],
  [`id,url\n1,"${TRACKED}\n2,x\n`, `row 2: a cell that starts with a quote is never closed${PLAIN}`],
  [`id,url\n"a" b,${TRACKED}\n`, `row 2: a cell that starts with a quote has text after its closing quote${PLAIN}`],
])("names the fault in %j", (input, message) => {
  expect(urlwash(["key", ...COLUMN], input)).toMatchObject({
    status: 1,
    stderr: `urlwash: standard input: ${message}\n`,
  });
});
