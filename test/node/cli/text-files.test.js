// `urlwash text --check` and `--write`.
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, folderWith, succeeded, TRACKED, urlwash } from "./run.js";

const files = (link) => ({
  "a.md": `\ufeff# Títle\r\n\r\nSée [this](${link}) or https://EXAMPLE.com/.\r\n`,
  "b.HTML": `<script>"${TRACKED}"</script>\n<a\n  href="${link.replace("&", "&amp;")}">`,
  "c.txt": "https://EXAMPLE.com/\n",
});
const NAMES = Object.keys(files(""));
const finding = (place) => `${place}: ${TRACKED} -> ${CLEAN}\n`;

test("--check lists the tracked links and changes nothing", () => {
  const folder = folderWith(files(TRACKED));
  expect(folder.run(["text", "--check", ...NAMES])).toEqual({
    status: 1,
    stdout: finding("a.md:3:12") + finding("b.HTML:3:9"),
    stderr: "urlwash: 2 tracked links in 2 files; clean with --write\n",
  });
  expect(NAMES.map(folder.read)).toEqual(Object.values(files(TRACKED)));
});

test("--check counts lines across chunks, and of any ending", () => {
  const text = `${"é\r\n".repeat(50_000)}a\rb\n${"é ".repeat(50_000)}${TRACKED}`;
  expect(urlwash(["text", "--check"], text).stdout).toBe(finding("standard input:50003:100001"));
});

test("--write cleans what --check lists, and touches no other file", () => {
  const folder = folderWith(files(TRACKED));
  const { ino } = statSync(folder.path("c.txt"));
  expect(folder.run(["text", "--write", ...NAMES])).toEqual(
    succeeded("", "urlwash: cleaned 2 tracked links in 2 files\n"),
  );
  expect(NAMES.map(folder.read)).toEqual(Object.values(files(CLEAN)));
  expect([statSync(folder.path("c.txt")).ino, folder.list()]).toEqual([ino, NAMES]);
  expect(folder.run(["text", "--check", ...NAMES])).toEqual(succeeded(""));
});

test("a file that cannot be read fails the run, and the others are still cleaned", () => {
  const binary = `${TRACKED} ${"a ".repeat(100_000)}\0`;
  const folder = folderWith({ "a.db": binary, "b.txt": Buffer.from(`\ufeff${TRACKED}`, "utf16le"), "c.md": TRACKED });
  const { status, stderr } = folder.run(["text", "--write", "a.db", "b.txt", "gone.md", ".", "c.md"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /a\.db: is not text.*\n.*b\.txt: is UTF-16.*\n.*gone\.md: no such.*\n.*\.: is a directory\n.*1 file\n$/,
  );
  expect([folder.read("a.db") === binary, folder.read("c.md"), folder.list().length]).toEqual([true, CLEAN, 3]);
});

test.each([
  [["--write"], "--write needs the files"],
  [["--write", "a.md", "--output", "b.md"], "does not go with --output"],
  [["--write", "--check", "a.md"], "cannot be used with"],
  [["--check", "b.md", "a.md", "--output", "a.md"], "a.md: --check writes another kind of file"],
  [["a.md", "b.md", "--output", "a.md"], "clean each with --write"],
])("%j is refused", (args, message) => {
  const folder = folderWith({ "a.md": TRACKED, "b.md": TRACKED });
  expect(folder.run(["text", ...args])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect([folder.read("a.md"), folder.list()]).toEqual([TRACKED, ["a.md", "b.md"]]);
});

test("--skip-code leaves the code of Markdown and HTML", () => {
  const markdown = (text) =>
    [
      `${text} \`${TRACKED}\` \`\`a \` ${TRACKED}\`\` \\\`${text} and \`a\n${TRACKED} b\` ${text}`,
      `A stray \` ${text}`,
      `\`\`\`sh\n${TRACKED}\n\n~~~\n${TRACKED}\n\`\`\`\n${text}`,
      `~~~~\n~~~\n${TRACKED}\n~~~~`,
      `    ${TRACKED}\n\t${TRACKED}\n${text}\n    ${text}`,
      `- ${text} \`\n- ${text} \`\n    - ${text}\n\n      ${text}\n\n          ${TRACKED}`,
      `1. \`\`\`\n   ${TRACKED}\n   \`\`\`\n   ${text}`,
      `> \`\`\`\n> ${TRACKED}\n\n> ${text}`,
      `[^1]: A note.\n\n    ${text}\n\nEnd.\n`,
    ]
      .join("\n\n")
      .repeat(200);
  const html = (text) => `<pre><b>a</b> ${TRACKED}</pre> ${text} <code>${TRACKED}</code> ${text}`;
  const crlf = (text) => markdown(text).replaceAll("\n", "\r\n");
  const folder = folderWith({ "a.md": markdown(TRACKED), "b.md": crlf(TRACKED), "c.html": html(TRACKED) });
  expect(folder.run(["text", "--write", "--skip-code", "a.md", "b.md", "c.html"]).status).toBe(0);
  expect(folder.read("a.md").split("\n", 50)).toEqual(markdown(CLEAN).split("\n", 50));
  expect([folder.read("a.md") === markdown(CLEAN), folder.read("b.md") === crlf(CLEAN)]).toEqual([true, true]);
  expect(folder.read("c.html")).toBe(html(CLEAN));
});
