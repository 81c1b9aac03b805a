import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, succeeded, TRACKED } from "./run.js";

const COLUMN = ["--column", "url"];

describe.each([
  ["rows", [], `${TRACKED},Alice,12\n${TRACKED},Bob,99\n`, "--column"],
  ["rows with semicolons and a header", [], `url;name\n${TRACKED};Alice\n${TRACKED};Bob\n`, "--column"],
  ["one row", [], `${TRACKED}|Alice|12`, "--column"],
  ["a title", [], `${TRACKED} | Title\n${TRACKED} | Q&A\n`, "urlwash text"],
  ["a title after a wide space", [], `${TRACKED}\u3000題名\n`, "urlwash text"],
  ["a title, with a base", ["--base", CLEAN], "/a?gclid=1 Title\n", "urlwash text"],
  ["a cell with two URLs", COLUMN, `id,url\n1,${TRACKED} https://b.example/?a=1&b=2\n`, "urlwash text"],
  ["a cell with a list of URLs", COLUMN, `id,url\n1,"${TRACKED},https://b.example/"\n`, "urlwash text"],
  ["a field with a title", ["--field", "url"], `{"url":"${TRACKED} Title"}\n`, "urlwash text"],
])("more than a URL: %s", (_, options, input, advice) => {
  test.each([[[]], [["dedupe"]]])("stays whole, with a message: %j", async (command) => {
    const result = await call([...command, ...options], input);
    expect(result).toEqual({ status: 0, stdout: input, stderr: expect.stringContaining(advice) });
  });

  test("is never written over", async () => {
    const folder = folderWith({ file: input });
    const result = await folder.call(["key", ...options, "--input", "file", "--output", "file"]);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
    expect(folder.read("file")).toBe(input);
  });
});

test("one title among many links is found, and the others are cleaned", async () => {
  const lines = (url) => `${`${url}\n`.repeat(30_000)}${TRACKED} Title\n${url}\n`;
  const { stdout, stderr } = await call([], lines(TRACKED));
  expect(stdout === lines(CLEAN)).toBe(true);
  expect(stderr).toMatch(/^urlwash: input: line 30001 seems to hold more than a URL, so it was left as it is; /);
});

test("a key that would drop a title after a fragment is left out", async () => {
  expect((await call(["key"], `${CLEAN}#top Title\n${CLEAN}#top\n`)).stdout).toBe(`\n${CLEAN}\n`);
});

test.each([
  ["a space in the path", [], "https://a.example/a b?gclid=1", "https://a.example/a b"],
  ["a space in a pair that stays", [], "https://a.example/?gclid=1&q=a b", "https://a.example/?q=a b"],
  ["a space before a later pair", [], "https://a.example/?utm_term=a b&id=1", "https://a.example/?id=1"],
  ["a space that the key encodes", ["key", "--preset", "crawler"], "https://a.example/A B", "https://a.example/A%20B"],
  ["a comma in a lone line", [], `${TRACKED},x`, CLEAN],
  ["a comma in few lines", [], `${TRACKED},x\n${TRACKED}\n${TRACKED}`, `${CLEAN}\n${CLEAN}\n${CLEAN}`],
  ["commas that stay", [], "https://a.example/1,2?gclid=1\n".repeat(3), "https://a.example/1,2\n".repeat(3)],
  ["anything under --whole", ["--whole"], `${TRACKED},a,b Title`, CLEAN],
])("%s raises no doubt", async (_, options, input, expected) => {
  expect(await call(options, input)).toEqual(succeeded(expected));
});

test("nor does an argument", async () => {
  expect(await call([`${TRACKED} sale`])).toEqual(succeeded(`${CLEAN}\n`));
});
