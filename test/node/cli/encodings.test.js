// UTF-16 and CR line endings are read, and written back as they came.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, TRACKED } from "./run.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const lines = (line) => Array.from({ length: 7000 }, (_, n) => `${line(n)}\n`).join("");

describe.each([
  ["UTF-16", (text) => utf16(text.replaceAll("\n", "\r\n"))],
  ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ["CR line endings", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
])("%s", (_, encode) => {
  test.each([
    [[], (url) => lines((n) => `${url}&é=😀${n}`)],
    [["--column", "größe"], (url) => `id\tgröße\n${lines((n) => `"😀\n${n}"\t${url}`)}`],
    [["--field", "url"], (url) => lines(() => JSON.stringify({ é: "😀", url }))],
    [["--field", "url"], (url) => JSON.stringify([{ url }, { é: "😀", url }], null, 1)],
    [["--bookmarks"], (url) => `<DL><p>\n<DT><A HREF="${url}">😀</A>\n</DL>\n`],
    [["text"], (url) => `# 😀\n\n    ${TRACKED}\n\n${url}\n`],
  ])("in place: %j", async (args, textOf) => {
    const folder = folderWith({ "a.md": encode(textOf(TRACKED)) });
    const result = await folder.call([...args, "--input", "a.md", "--output", "a.md"]);
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(folder.path("a.md")).equals(encode(textOf(CLEAN)))).toBe(true);
  });

  test("is checked by its own lines, and written by --write", () => {
    const folder = folderWith({ "a.md": encode(`é\n\né ${TRACKED}\n`) });
    expect(folder.run(["text", "--check", "."]).stdout).toMatch(/^a\.md:3:3: /);
    folder.run(["text", "--write", "."]);
    expect(readFileSync(folder.path("a.md"))).toEqual(encode(`é\n\né ${CLEAN}\n`));
  });

  test("gives JSON in UTF-8", async () => {
    const { stdout } = await call(["--json"], encode(`${TRACKED}\n${CLEAN}é\n`));
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).cleanUrl),
    ).toEqual([CLEAN, `${CLEAN}é`]);
  });
});

test("a stray CR in the first line is no line ending", async () => {
  expect((await call(["key"], `${CLEAN}\rx\n${TRACKED}\n`)).stdout).toBe(`\n${CLEAN}\n`);
});

test("damaged UTF-16 is left as it is", async () => {
  const file = utf16(`${TRACKED}\n\ud800\n`);
  const folder = folderWith({ file });
  const result = await folder.call(["--input", "file", "--output", "file"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^urlwash: file: .*utf-16/) });
  expect(readFileSync(folder.path("file"))).toEqual(file);
});
