import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, succeeded, TRACKED } from "./run.js";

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

  test("cleans the column and keeps every other byte", async () => {
    const expected = input.replaceAll(TRACKED, CLEAN);
    expect(await call(COLUMN, input)).toEqual(succeeded(expected, "urlwash: 1 invalid of 3 URLs\n"));
  });

  test("adds a key column", async () => {
    const expected = table([...header, "url_key"], [...first, CLEAN], [...second, CLEAN], [...third, ""]);
    expect((await call(["key", ...COLUMN], input)).stdout).toBe(expected);
  });

  test("joins inputs, with or without their last line ending", async () => {
    const folder = folderWith({ a: table(header, first), b: table(header, second).trimEnd(), c: table(header, third) });
    const inputs = ["a", "b", "c"].flatMap((name) => ["--input", name]);
    expect((await folder.call([...COLUMN, ...inputs])).stdout).toBe(input.replaceAll(TRACKED, CLEAN));
  });

  test("keeps the first row of each key", async () => {
    expect((await call(["dedupe", ...COLUMN], input)).stdout).toBe(table(header, first, third));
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
  ["a comma in a name beside semicolons", `url;Preis, netto\n${TRACKED};1,5\n`],
  ["a sep= line above one column", `sep=;\r\nurl\r\n${TRACKED}&a=1,2\r\n`],
  ["spaces around a URL", `id, url\n1, ${TRACKED}\n2,"\u00a0${TRACKED} "\n3, ${CLEAN} \n`],
  ["spaces after a closing quote", `id,url,n\n"1" ,"${TRACKED}" ,"2" \n`],
  ["nothing", ""],
])("takes %s", async (_, input) => {
  expect(await call(COLUMN, input)).toEqual(succeeded(input.replaceAll(TRACKED, CLEAN)));
});

test("prefers the column with exactly the name", async () => {
  expect((await call(COLUMN, `URL,url\n${TRACKED},${TRACKED}\n`)).stdout).toBe(`URL,url\n${TRACKED},${CLEAN}\n`);
});

test("puts the key under its name in short, long and empty rows", async () => {
  const { stdout } = await call(["key", ...COLUMN], `url,a,b\n${TRACKED}\n${TRACKED},1,2,\n,,\n\n`);
  expect(stdout).toBe(`url,a,b,url_key\n${TRACKED},,,${CLEAN}\n${TRACKED},1,2,${CLEAN},\n,,,\n\n`);
});

test("keeps bytes that are not UTF-8", async () => {
  const input = "caf\xe9,url\n\xff,https://a.example/\xe9?gclid=1\n";
  expect(await call(COLUMN, input, { encoding: "latin1" })).toEqual(succeeded(input.replace("?gclid=1", "")));
});

test("makes no formula", async () => {
  const wrapper = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%3B%3D1%2B1";
  const { stdout } = await call([...COLUMN, "--preset", "recommended"], `id,url\n1,${wrapper}\n2, =1+1\n`);
  expect(stdout).toBe('id,url\n1,"https://a.example/;=1+1"\n2, =1+1\n');
  expect((await call(["key", "--column", "=a"], "id, =a\n1, =1+1\n")).stdout).toBe("id, =a,a_key\n1, =1+1,\n");
});

test("resolves against --base, but not an empty cell", async () => {
  const { stdout } = await call([...COLUMN, "--base", "https://example.com/"], "id,url\n1,a?gclid=1\n2,\n");
  expect(stdout).toBe("id,url\n1,https://example.com/a\n2,\n");
});

test("gives the same wherever chunks cut the rows", async () => {
  const rows = Array.from(
    { length: 20_000 },
    (_, n) => `${n},"${'""é\r\n'.repeat(n === 9000 ? 50_000 : n % 7)}","${TRACKED}"`,
  );
  const input = `id,note,url\r\n${rows.join("\r\n")}\r\n`;
  expect((await call(COLUMN, input)).stdout === input.replaceAll(TRACKED, CLEAN)).toBe(true);
});

test("joins inputs under one header, if they have the same", async () => {
  const folder = folderWith({
    a: `\ufeffid,url\r\n1,${TRACKED}`,
    b: `\ufeffID,URL\r\n2,${CLEAN}\r\n3,https://b.example\r\n`,
    other: "url,id\n",
  });
  const args = ["dedupe", ...COLUMN, "--input", "a", "--input"];
  expect(await folder.call([...args, "b"])).toEqual(
    succeeded(`\ufeffid,url\r\n1,${TRACKED}\r\n3,https://b.example\r\n`),
  );
  expect((await folder.call([...args, "other"])).stderr).toContain("other: its columns or its delimiter differ");
});

test.each([
  ["Title\nid;link\n", 'has no column "url"; its header seems to be "id", "link"'],
  ["url,url\n", 'columns 1 and 2 are both named "url"'],
  ["url,url_key\n", 'has a column "url_key" already'],
  [`url\n${TRACKED},b\n`, 'row 2 has 2 cells and the header 1 column; a cell with "," needs quotes'],
  [`id,url\n1,"${TRACKED}\n2,x\n`, `row 2 has a cell that starts with a quote and is never closed${PLAIN}`],
  [
    `id,url\n"a" b,${TRACKED}\n`,
    `row 2 has a cell that starts with a quote and has text after its closing quote${PLAIN}`,
  ],
])("names the fault in %j", async (input, message) => {
  expect(await call(["key", ...COLUMN], input)).toMatchObject({
    status: 1,
    stderr: `urlwash: input: ${message}\n`,
  });
});

test("takes several columns", async () => {
  const args = ["--column", "to", "--column", "from"];
  const input = `from,n,to\n${TRACKED},1,"${TRACKED}#a"\n${CLEAN},2,https://b.example/?gclid=1\n${CLEAN},3,${CLEAN}\n`;
  expect(await call(args, input)).toEqual(succeeded(input.replaceAll(TRACKED, CLEAN).replace("?gclid=1", "")));
  const [header, first] = (await call(["key", ...args], input)).stdout.split("\n");
  expect([header, first]).toEqual(["from,n,to,to_key,from_key", `${TRACKED},1,"${TRACKED}#a",${CLEAN},${CLEAN}`]);
  expect((await call(["dedupe", ...args], input)).stdout).toBe(input.replace(`${CLEAN},3,${CLEAN}\n`, ""));
  expect((await call([...COLUMN, "--column", "URL"], `url,n\n${TRACKED},1\n`)).stdout).toBe(`url,n\n${CLEAN},1\n`);
  expect((await call([...args, "--column", "via"], input)).stderr).toContain('has no column "via"');
});

test("rows whose keys differ only in where one ends and the next starts are no duplicates", async () => {
  const [a, b, c] = ["https://a.example/", "https://b.example/", "https://c.example/"];
  const input = `from,to\n${a}x${b}y,${c}z\n${a}x,${b}y${c}z\n`;
  const args = ["dedupe", "--column", "from", "--column", "to"];
  expect(await call(args, input)).toEqual(succeeded(input));
  expect((await call([...args, "--groups", "--min-count", "2"], input)).stdout).not.toContain(a);
});

test("writes the title and the sep= line of two inputs once", async () => {
  const table = (url) => `sep=;\nExport\nid;url\n1;${url}\n`;
  const folder = folderWith({ a: table(TRACKED), b: table(TRACKED) });
  expect(await folder.call([...COLUMN, "--input", "a", "--input", "b"])).toEqual(
    succeeded(`${table(CLEAN)}1;${CLEAN}\n`),
  );
});

test("names the encoding of a header that is not UTF-8", async () => {
  const result = await call(["--column", "Adresse é"], `id;Adresse \xe9\n1;${TRACKED}\n`, { encoding: "latin1" });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/is not UTF-8.*WINDOWS-1252/) });
});

test("reads a table without a header by the column's number", async () => {
  const input = `Alice,${TRACKED},12\nBob,${TRACKED},99\n`;
  expect((await call(COLUMN, input)).stderr).toContain("add --no-header");
  expect(await call(["--no-header", "--column", "2"], input)).toEqual(succeeded(input.replaceAll(TRACKED, CLEAN)));
  expect((await call(["key", "--no-header", "--column", "2"], input)).stdout).toBe(
    input.replaceAll("\n", `,${CLEAN}\n`),
  );
  expect((await call(["--no-header", "--column", "4"], input)).stderr).toContain("its first row has 3 cells");
});

describe("TSV", () => {
  const RECOMMENDED = [...COLUMN, "--preset", "recommended"];

  test("with stray quotes that hide rows is refused, and read under --no-quotes", async () => {
    const input = `title\turl\n"Open\t${TRACKED}\nplain\t${TRACKED}\n12"\t${TRACKED}\n`;
    expect(await call(COLUMN, input)).toMatchObject({
      status: 1,
      stderr: `urlwash: input: row 2 has a quoted cell over lines that look like rows${PLAIN}\n`,
    });
    expect(await call([...COLUMN, "--no-quotes"], input)).toEqual(succeeded(input.replaceAll(TRACKED, CLEAN)));
  });

  test("gets no new formula, and no needless quotes", async () => {
    const wrapper = "https://www.google.com/url?q=https%3A%2F%2Fa.example%2Fx%3B%3D1%2B1";
    const input = `id\turl\n1\t${wrapper}\n2\thttps://a.example/@51.5,-0.1?gclid=1\n`;
    const { stdout } = await call(RECOMMENDED, input);
    expect(stdout).toBe('id\turl\n1\t"https://a.example/x;=1+1"\n2\thttps://a.example/@51.5,-0.1\n');
    expect((await call(["key", ...RECOMMENDED], input)).stdout).toContain('\t"https://a.example/x;=1+1"\n');
    expect((await call([...RECOMMENDED, "--no-quotes"], input)).stdout).toContain(`\t${wrapper}\n`);
  });
});
