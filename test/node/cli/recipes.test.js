// The recipes of docs/pipelines.md, run as they stand there.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { blocksOf } from "../docs/markdown.js";
import { CLEAN, folderWith, shell, TRACKED } from "./run.js";

const sections = readFileSync(new URL("../../../docs/pipelines.md", import.meta.url), "utf8").split("\n## ");
const recipes = sections.flatMap((section) => blocksOf(section, "sh").map((code) => [section.split("\n")[0], code]));

const logOf = (...requests) =>
  requests.map((request) => `192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "${request}" 200 1 "-" "-"\n`).join("");
const FILES = {
  "export.csv": `id,url,referrer\n007,${TRACKED},https://youtu.be/abc?si=x\n`,
  "events.jsonl.gz": gzipSync(`{"request":{"url":"http://www.example.com/a/?gclid=1"}}\n`),
  "access.log": logOf("GET /a?utm_source=mail HTTP/1.1", "GET /b?utm_source=mail HTTP/1.1", "-"),
  "access.log.2.gz": gzipSync(logOf("GET /a/ HTTP/1.1")),
  "bookmarks.html": ["http://www.example.com/a", "https://example.com/b", "https://example.com/a/"]
    .map((url) => `<DT><A HREF="${url}">Title</A>\n`)
    .join(""),
};

const CHECKS = {
  "A CSV export": (folder) =>
    expect(folder.read("export.csv")).toBe(`id,url,referrer\n007,${CLEAN},https://youtu.be/abc\n`),
  "Events in JSON Lines": (folder) =>
    expect(JSON.parse(gunzipSync(readFileSync(folder.path("keyed.jsonl.gz")))).request.url_key).toMatch(
      /^https?:\/\/example\.com\/a$/,
    ),
  "The top pages of an access log": (_, lines) =>
    expect(lines).toEqual(["2 https://example.com/a", "1 https://example.com/b"]),
  "The duplicates among bookmarks": (_, lines) =>
    expect(lines).toEqual([
      expect.stringMatching(/^2\t/),
      "http://www.example.com/a\t\tTitle\t\t",
      "https://example.com/a/\t\tTitle",
    ]),
  "The values that were removed": (_, lines) => expect(lines).toEqual(['2 "before":"utm_source=mail"']),
};

test.each(recipes)("%s", (heading, code) => {
  const folder = folderWith(FILES);
  const { status, stdout } = shell(code, folder.cwd);
  expect(status).toBe(0);
  CHECKS[heading](folder, stdout.trim().split(/\n\s*/));
});
