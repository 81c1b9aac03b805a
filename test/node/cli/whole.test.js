// A value whose answer would lose text stays whole, whatever stands around it.

import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../support/vocabulary.js";
import { CLEAN, call, folderWith, start, succeeded, TRACKED } from "./run.js";

const COLUMN = ["--column", "url"];
const SAME_PAGE = ["--preset", "samePage"];

describe.each([
  ["rows", [], `${TRACKED},Alice,12\n${TRACKED},Bob,99\n`, "--column"],
  ["rows with semicolons and a header", [], `url;name\n${TRACKED};Alice\n${TRACKED};Bob\n`, "--column"],
  ["one row", [], `${TRACKED}|Alice|12`, "--column"],
  ["an empty last cell", [], `${TRACKED},\n${TRACKED},\n`, "--column"],
  ["a row with a relative link", [], `${TRACKED},Alice,/landing?x=1\n`.repeat(2), "--column"],
  ["a cell that is like an escape in the URL", [], `${CLEAN}%2Cb&gclid=1,b\n`, "--column"],
  [
    "a cell after a wrapper",
    ["--preset", "recommended"],
    "https://www.google.com/url?q=https://a.example/%2Cb&sa=D,b\n",
    "--whole",
  ],
  ["a title", [], `${TRACKED} | Title\n${TRACKED} | Q&A\n`, "urlwash text"],
  ["a title with a link", [], `${TRACKED} - see a.example/?p=1\n`.repeat(2), "urlwash text"],
  ["a space before a later pair", [], "https://a.example/?utm_term=a b&id=1\n", "--whole"],
  [
    "a title after a wide space",
    [],
    `${TRACKED}\u3000題名\n${TRACKED}\u00a0Title\n${TRACKED}\u2009a\n`,
    "urlwash text",
  ],
  ["a title, with a base", ["--base", CLEAN], "/a?gclid=1 Title\n", "urlwash text"],
  ["a tab, to a browser's parser", SAME_PAGE, `${TRACKED}\tAlice\n${CLEAN}\tAlice\n`.repeat(2), "--column"],
  ["a cell with two lines", [...COLUMN, ...SAME_PAGE], `id,url\n1,"${TRACKED}\nAlice"\n`, "urlwash text"],
  ["a cell with two URLs", COLUMN, `id,url\n1,${TRACKED} https://b.example/?a=1&b=2\n`, "urlwash text"],
  ["a cell with a list of URLs", COLUMN, `id,url\n1,"${TRACKED},https://b.example/"\n`, "urlwash text"],
  ["a field with a title", ["--field", "url"], `{"url":"${TRACKED} Title"}\n`, "urlwash text"],
])("%s", (_, options, input, advice) => {
  test.each([[[]], [["dedupe"]]])("stays whole, with a message: %j", async (command) => {
    const result = await call([...command, ...options], input);
    expect(result).toEqual({ status: 0, stdout: input, stderr: expect.stringContaining(advice) });
  });
});

test("a row after many links is counted and named, and the links are cleaned in place", async () => {
  const lines = (url) => `${`${url}\n`.repeat(30_000)}${TRACKED},Alice,12\n${url}\n${TRACKED} Title`;
  const folder = folderWith({ file: lines(TRACKED) });
  const { stderr } = await folder.call(["--input", "file", "--output", "file", "--stats"]);
  expect(folder.read("file") === lines(CLEAN)).toBe(true);
  expect(stderr).toMatch(/^urlwash: file: line 30001 may hold more than a URL, like 1 more, so it was left as it is; /);
  expect(stderr).toContain(
    "30,003 read, 30,001 changed, 0 invalid, 2 left whole\ncommonest trackers: utm_source 30,001\n",
  );
});

test("a pipe that pauses gives what a file gives", async () => {
  const [first, rest] = [`${CLEAN}&utm_term=a,b,c\n`, `${TRACKED}\n`.repeat(60)];
  const { child } = start([]);
  child.stdin.write(first);
  await setTimeout(300);
  child.stdin.end(rest);
  const expected = first + rest.replaceAll(TRACKED, CLEAN);
  expect([await text(child.stdout), (await call([], first + rest)).stdout]).toEqual([expected, expected]);
});

test("a value that is left whole has no key", async () => {
  expect((await call(["key"], `${TRACKED} Title\n${CLEAN}#top\n`)).stdout).toBe(`\n${CLEAN}\n`);
});

test.each(PRESETS)("no text after a URL is lost under %s", async (preset) => {
  const ends = ["", "/", "/index.html", "/?a=1", "/?a=1&a=1", "/?gclid=1", "/#top", "/#/a", "/a/.."];
  const lines = ends.flatMap((end) => [...",;| \t"].map((separator) => `https://a.example${end}${separator}Alice\n`));
  const { stdout } = await call(["--preset", preset], lines.join(""));
  expect(stdout.split("\n").filter((line) => !/(?:[,;| \t]|%\w\w)Alice/.test(line))).toEqual([""]);
});

test.each([
  ["a space in the path", [], "https://a.example/a b?gclid=1", "https://a.example/a b"],
  ["a space in a pair that stays", [], "https://a.example/?gclid=1&q=a b", "https://a.example/?q=a b"],
  ["spaces around the URL", [], ` ${TRACKED}\u00a0 \n`, `${CLEAN}\n`],
  [
    "a space that the key encodes",
    ["key", "--preset", "crawler"],
    "https://a.example/A B|c",
    "https://a.example/A%20B%7Cc",
  ],
  ["pairs that the key sorts", ["key"], "https://a.example/?b=1,&a=2;x\n", "https://a.example?a=2;x&b=1,\n"],
  ["commas that stay", [], "https://a.example/1,2?utm_term=a%2Cb\n", "https://a.example/1,2\n"],
  ["a comma in a cell", COLUMN, `url\n"${TRACKED},x"\n`, `url\n"${CLEAN}"\n`],
  ["anything under --whole", ["--whole"], `${TRACKED},a,b Title\n`, `${CLEAN}\n`],
])("%s: answered", async (_, options, input, expected) => {
  expect(await call(options, input)).toEqual(succeeded(expected));
});

test("an argument is one URL", async () => {
  expect(await call([`${TRACKED} sale`])).toEqual(succeeded(`${CLEAN}\n`));
});
