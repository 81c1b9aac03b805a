// `urlwash text --check` and `--write` on directories.
import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { blocksOf } from "../docs/markdown.js";
import { CLEAN, folderWith, succeeded, TRACKED } from "./run.js";

const SHARED = "https://youtu.be/abc?si=x";
const tracked = (...names) => Object.fromEntries(names.map((name) => [name, TRACKED]));

function listed(folder, args, cwd = ".") {
  const { stdout } = folder.run(["text", "--check", ...args], "", { cwd: folder.path(cwd) });
  return stdout.match(/^[^:\n]+/gm) ?? [];
}

test("reads the documents in order of name, and passes over all else", () => {
  const documents = [".github/a.md", "a.txt", "b/c/a.HTML", "b/feed.xml", "z.markdown"];
  const others = tracked("a.js", "a.patch", "a.md.gz", ".git/a.md", "node_modules/a/a.md", "b/node_modules/a.md");
  const folder = folderWith({ ...tracked(...documents), ...others, "a.png": Buffer.of(0, 1, 2) });
  symlinkSync(".", folder.path("loop"));
  symlinkSync("a.js", folder.path("link.md"));
  expect(listed(folder, [".", "b", "a.txt"])).toEqual(documents);
  expect(folder.run(["text", "--write", "."])).toEqual(succeeded("", "urlwash: cleaned 5 tracked links in 5 files\n"));
  expect([...documents, ...Object.keys(others)].filter((name) => folder.read(name) === CLEAN)).toEqual(documents);
  expect(folder.run(["text", "--check", "."])).toEqual(succeeded(""));
});

test("a binary file with a document's name is mentioned, and fails no directory", () => {
  const folder = folderWith({ "layout.xml": Buffer.of(3, 0, 8, 0, 1), "a.txt": `${TRACKED} \0` });
  expect(folder.run(["text", "--check", "."])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("a.txt: is not text"),
  });
});

const IGNORING = {
  ".git/HEAD": "",
  ".gitignore": "/dist/\r\n*.gen.md\r\nkept.md\r\n",
  ".urlwashignore": "# Quoted as it is\nvendor\n!kept.md\n",
  "docs/.gitignore": "!wanted.gen.md\n/local.md\n",
  ...tracked("a.md", "a.gen.md", "kept.md", "dist/a.md", "dist/deep/a.md", "vendor/a.md", "node_modules/a/a.md"),
  ...tracked("docs/a.gen.md", "docs/wanted.gen.md", "docs/local.md", "docs/dist/a.md", "docs/vendor/a.md"),
};

test("honours .gitignore and .urlwashignore at each level, also from inside the repository", () => {
  const folder = folderWith(IGNORING);
  expect(listed(folder, ["."])).toEqual(["a.md", "docs/dist/a.md", "docs/wanted.gen.md", "kept.md"]);
  expect(listed(folder, ["."], "docs")).toEqual(["dist/a.md", "wanted.gen.md"]);
});

test("only .urlwashignore overrules a path that is named", () => {
  const found = listed(folderWith(IGNORING), ["a.gen.md", "dist", "node_modules", "vendor/a.md", "docs/vendor"]);
  expect(found).toEqual(["a.gen.md", "dist/a.md", "dist/deep/a.md", "node_modules/a/a.md"]);
});

test("the nearest urlwash.json is the policy, and is recommended unless it names a preset", () => {
  const folder = folderWith({
    "urlwash.json": '// Our own campaign\n{ "keepParameters": ["utm_source"] }',
    "old/urlwash.json": { preset: "conservative" },
    "empty.json": {},
    ...Object.fromEntries(
      ["docs", "old"].flatMap((name) => [
        [`${name}/shared.md`, SHARED],
        [`${name}/utm.md`, TRACKED],
      ]),
    ),
  });
  expect(listed(folder, ["."])).toEqual(["docs/shared.md", "old/utm.md"]);
  expect(listed(folder, ["shared.md", "utm.md"], "docs")).toEqual(["shared.md"]);
  expect(listed(folder, ["docs", "--preset", "conservative"])).toEqual([]);
  expect(listed(folder, ["docs", "--policy", "empty.json"])).toEqual(["docs/utm.md"]);
});

test("a bad urlwash.json stops the run", () => {
  const folder = folderWith({ "urlwash.json": { keep: [] }, "a.md": TRACKED });
  expect(folder.run(["text", "--write", "."])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("urlwash.json: policy.keep"),
  });
  expect(folder.read("a.md")).toBe(TRACKED);
});

test("an earlier report is not checked", () => {
  const folder = folderWith(tracked("a.md", "report.txt"));
  folder.run(["text", "--check", ".", "--output", "report.txt"]);
  expect(folder.read("report.txt")).toBe(`a.md:1:1: ${TRACKED} -> ${CLEAN}\n`);
});

test("the manual's session is what the command says", () => {
  const [session] = blocksOf(readFileSync(new URL("../../../docs/linter.md", import.meta.url), "utf8"), "console");
  const folder = folderWith({ "docs/start.md": "# Start\n\nWatch https://youtu.be/abc?si=share.\n" });
  for (const step of session.split("$ urlwash ").slice(1)) {
    const [command, ...shown] = step.split("\n");
    const { stdout, stderr } = folder.run(command.split(" "));
    expect(stdout + stderr).toBe(shown.join("\n"));
  }
});
