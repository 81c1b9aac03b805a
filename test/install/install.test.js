// Installs the working tree as a user would. It needs the npm registry, so it is apart from `npm test`.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT, tool } from "../../scripts/tools.js";
import { outputOf, scratchDirectory } from "../support/processes.js";

const scratch = scratchDirectory();
const repository = join(scratch, "urlwash");
const sources = { git: `git+${pathToFileURL(repository)}` };

const PROGRAM = `
  import { cleanUrl, createCleaner } from "urlwash";
  import { cacheKey } from "urlwash/edge";
  import { recommendedRules } from "urlwash/rules";
  console.log(cleanUrl("https://a.example/?gclid=1&a"));
  console.log(createCleaner({ rules: [recommendedRules] }).cleanUrl("https://youtu.be/v?si=1"));
  console.log(cacheKey(new Request("https://a.example/?b&msclkid=1&a")));`;
const ANSWERS = "https://a.example/?a\nhttps://youtu.be/v\nhttps://a.example/?a&b\n";

beforeAll(() => {
  for (const file of outputOf("git", ["ls-files", "-co", "--exclude-standard"]).trim().split("\n")) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const inRepository = { cwd: repository };
  outputOf("git", ["init"], inRepository);
  outputOf("git", ["add", "."], inRepository);
  outputOf("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test"], inRepository);
  symlinkSync(join(ROOT, "node_modules"), join(repository, "node_modules"));
  sources.tarball = join(repository, outputOf("npm", ["pack"], inRepository).trim().split("\n").at(-1));
});

test("publint and attw pass", () => {
  expect(outputOf(tool("publint"), ["run", "--strict", sources.tarball])).toContain("All good");
  expect(outputOf(tool("attw"), [sources.tarball, "--profile", "esm-only"])).toContain("urlwash/edge");
});

describe.each(["tarball", "git"])("installed from %s", (source) => {
  const cwd = join(scratch, source);
  const command = join(cwd, "node_modules/.bin/urlwash");

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    writeFileSync(join(cwd, "program.mjs"), PROGRAM);
    outputOf("npm", ["install", "--prefer-offline", sources[source]], { cwd });
  });

  test.each([
    ["Node", process.execPath, []],
    ["Deno with no permissions", tool("deno"), ["run", "--no-prompt"]],
    ["Bun", tool("bun"), []],
  ])("it imports in %s", (_, runtime, args) => {
    expect(outputOf(runtime, [...args, "program.mjs"], { cwd })).toBe(ANSWERS);
  });

  test("require() loads it", () => {
    const args = ["-p", 'require("urlwash").cleanUrl("https://a.example/?gclid=1")'];
    expect(outputOf(process.execPath, args, { cwd })).toBe("https://a.example/\n");
  });

  test.each([
    ["Node", command, []],
    ["Deno", tool("deno"), ["run", "-A", command]],
    ["Bun", tool("bun"), [command]],
  ])("the command runs in %s", (_, runtime, args) => {
    expect(outputOf(runtime, [...args, "key"], { cwd, input: "https://a.example/?b&a\n" })).toBe(
      "https://a.example?a&b\n",
    );
  });
});
