// `urlwash text --check` and `--write`.
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, call, folderWith, succeeded, TRACKED, urlwash } from "./run.js";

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
  const { mtimeMs } = statSync(folder.path("c.txt"));
  expect(folder.run(["text", "--write", ...NAMES])).toEqual(
    succeeded("", "urlwash: cleaned 2 tracked links in 2 files\n"),
  );
  expect(NAMES.map(folder.read)).toEqual(Object.values(files(CLEAN)));
  expect([statSync(folder.path("c.txt")).mtimeMs, folder.list()]).toEqual([mtimeMs, NAMES]);
  expect(folder.run(["text", "--check", ...NAMES])).toEqual(succeeded(""));
});

test("a file that cannot be read fails the run, and the others are still cleaned", () => {
  const binary = `${TRACKED} ${"a ".repeat(100_000)}\0`;
  const folder = folderWith({ "a.xml": binary, "b.txt": Buffer.from(TRACKED, "utf16le"), "c.md": TRACKED });
  const { status, stderr } = folder.run(["text", "--write", "a.xml", "b.txt", "gone.md", "c.md"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.xml: is not text.*\n.*b\.txt: is UTF-16.*\n.*gone\.md: no such.*\n.*1 file\n$/);
  expect([folder.read("a.xml") === binary, folder.read("c.md"), folder.list().length]).toEqual([true, CLEAN, 3]);
});

test.each(["a.patch", "a.po", "a.ics", "a.eml", "Makefile"])(
  "%s is neither checked nor written without --plain",
  async (name) => {
    const folder = folderWith({ [name]: TRACKED });
    for (const args of [["--check"], ["--write"], ["--write", "--skip-code"], ["--output", name]]) {
      const { status, stderr } = folder.run(["text", name, ...args]);
      expect([status > 0, stderr, folder.read(name)]).toEqual([true, expect.stringContaining("--plain"), TRACKED]);
    }
    expect((await folder.call(["text", name])).stdout).toBe(CLEAN);
    expect([folder.run(["text", "--write", "--plain", name]).status, folder.read(name)]).toEqual([0, CLEAN]);
  },
);

test("--json lists each link as a line of JSON, whether it is checked or written", () => {
  const folder = folderWith({ "a.md": `# A\n\nSée ${TRACKED}.` });
  const expected = { file: "a.md", line: 3, column: 5, url: TRACKED, cleanUrl: CLEAN };
  for (const [option, status] of [
    ["--check", 1],
    ["--write", 0],
  ]) {
    const result = folder.run(["text", option, "--json", "."]);
    expect([result.status, JSON.parse(result.stdout)]).toEqual([status, expected]);
  }
});

test.each(["a.md", "a.html", "a.txt"])("a comment leaves the next line of %s", (name) => {
  const text = (link) =>
    [
      `${link} <!-- urlwash-ignore -->\n<a href="${TRACKED}">${TRACKED}</a>\n${link}`,
      `<!--urlwash-ignore-->\r\n\r\n${"a ".repeat(200_000)}${TRACKED} a`,
      `Write \`<!-- urlwash-ignore -->\`\n${link}`,
    ].join("\n\n");
  const folder = folderWith({ [name]: text(TRACKED) });
  expect(folder.run(["text", "--write", name]).stderr).toContain("cleaned 3 tracked links");
  expect(folder.read(name) === text(CLEAN)).toBe(true);
  expect(folder.run(["text", "--check", name])).toEqual(succeeded(""));
});

test.each([
  [["--write"], "--write needs the files"],
  [["--write", "a.md", "--output", "b.md"], "does not go with --output"],
  [["."], "needs --check or --write"],
  [["--json", "a.md"], "needs --check or --write"],
  [["--write", "--check", "a.md"], "cannot be used with"],
  [["--check", "b.md", "a.md", "--output", "a.md"], "a.md: --check writes another kind of file"],
  [["a.md", "b.md", "--output", "a.md"], "clean each with --write"],
])("%j is refused", (args, message) => {
  const folder = folderWith({ "a.md": TRACKED, "b.md": TRACKED });
  expect(folder.run(["text", ...args])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect([folder.read("a.md"), folder.list()]).toEqual([TRACKED, ["a.md", "b.md"]]);
});

// `@` is a link in code, and `%` one in prose.
test.each([
  ["a fence in a quote in a list", "- > ```\n  > @\n  > ```\n  > %"],
  ["a fence in a list in a quote", "> 1. ~~~\n>    @\n> 2. %"],
  ["an indented block after a rule", "* * *\n    @\n%"],
  ["a fence that ends with its list item", "- ```\n  @\n\n%"],
  ["an indented line that continues a paragraph", "a\n    %"],
  ["a tab after a marker", "-\t\t@\n\n- %"],
  ["a backtick in a tag", '<b title="`"> % <b title="`">'],
  ["a fence inside a block of HTML", "<div>\n```\n% a\n```\n</div>"],
  ["code written as HTML", "<pre>\n@\n\n@\n</pre>\n\na <code>@</code> %"],
  ["text that is not ASCII", "é😀 `@` 日本 % `@`"],
])("Markdown's code stays: %s", async (_, pattern) => {
  const text = (link) => pattern.replace(/[@%]/g, (mark) => (mark === "@" ? TRACKED : link));
  const folder = folderWith({ "a.md": text(TRACKED) });
  expect(await folder.call(["text", "a.md"])).toEqual(succeeded(text(CLEAN)));
  expect((await call(["text", "--skip-code"], text(TRACKED))).stdout).toBe(text(CLEAN));
  expect((await folder.call(["text", "--plain", "a.md"])).stdout).not.toContain("utm_source");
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
