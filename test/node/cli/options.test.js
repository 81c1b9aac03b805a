import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, MEBIBYTE, succeeded, TRACKED, urlwash } from "./run.js";

const removing = (name) => ({ version: 1, name, rules: [{ id: name, remove: [name] }] });

function expectFailure({ status, stdout, stderr }, exitCode, message) {
  expect({ status, stdout }).toEqual({ status: exitCode, stdout: "" });
  expect(stderr).toMatch(/^urlwash: .+\n$/);
  expect(stderr).toContain(message);
}

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
  expect(urlwash(["--version"])).toEqual(succeeded(`${version}\n`));
});

test.each(["", "key", "dedupe", "explain", "text", "rules import", "rules export", "rules test"])(
  "%s --help has examples of its own",
  (command) => {
    const { status, stdout } = urlwash([...command.split(" ").filter(Boolean), "--help"]);
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  urlwash ${command}`);
  },
);

describe("the policy", () => {
  test("adds up from --policy and each --rules, on either side of the command", async () => {
    const policy = JSON.stringify({ removeParameters: ["a"], rules: [removing("b")] });
    const folder = folderWith({ policy: `\ufeff${policy}`, c: removing("c"), d: removing("d") });
    const args = ["--policy", "policy", "--rules", "c", "key", "--rules", "d", `${TRACKED}&a=1&b=2&c=3&d=4`];
    expect(await folder.call(args)).toEqual(succeeded(`${CLEAN}\n`));
  });

  test("takes --preset over the file's", async () => {
    const folder = folderWith({ policy: { preset: "recommended" } });
    const args = ["--policy", "policy", "https://youtu.be/abc?si=x"];
    expect((await folder.call(args)).stdout).toBe("https://youtu.be/abc\n");
    expect((await folder.call([...args, "--preset", "conservative"])).stdout).toBe("https://youtu.be/abc?si=x\n");
  });

  test.each([
    ["--policy", '{\n  "preset": "cache",\n}', 'file: is not JSON: unexpected "}" at line 3, column 1'],
    ["--policy", { presets: "cache" }, "file: policy.presets is not a field"],
    ["--policy", { defaultHost: "a.example" }, "file: policy.defaultHost needs"],
    ["--policy", Buffer.from("\ufeff{}", "utf16le"), "file: is UTF-16"],
    ["--rules", { version: 1, name: "x", rules: [{}] }, "file: ruleSet.rules[0].id must be"],
  ])("names the file and the fault: %s %j", async (option, file, message) => {
    expectFailure(await folderWith({ file }).call([option, "file", TRACKED]), 2, message);
  });

  test.each(["--policy", "--rules"])("refuses a file or a pipe over 16 MiB: %s", (option) => {
    const folder = folderWith({ file: "{}" });
    truncateSync(folder.path("file"), 16 * MEBIBYTE + 1);
    expectFailure(folder.run([option, "file", TRACKED]), 2, "file: is over 16 MiB");
    expectFailure(folder.run([option, "-", TRACKED], " ".repeat(17 * MEBIBYTE)), 2, "standard input: is over 16 MiB");
  });
});

test.each([
  [["--colum", "url"], "unknown option '--colum' (Did you mean --column?)"],
  [["--preset", "best"], '--preset must be "conservative" or'],
  [["--policy", "missing.json"], "missing.json: no such file or directory"],
  [["--base", "example.com"], "--base: The base URL has no scheme"],
  [["key", "--column", "a", "--field", "b"], "cannot be used with"],
  [["--field", "a", "--json"], "cannot be used with"],
  [["--column", "url", "export.csv"], "give each file as --input FILE"],
  [["text", "--column", "url"], "--column does not go with the text command"],
  [["rules", "test"], "missing required argument"],
  [["--policy", "a", "--policy", "b"], "It can be given only once"],
  [["--output", "a", "key", "--output", "b"], "It can be given only once"],
  [["--preset", "cache", "--preset", "crawler"], "It can be given only once"],
  [["--base", "https://a.example", "--base", "https://b.example"], "It can be given only once"],
  [["rules", "import", "list", "--from", "brave", "--from", "clearurls"], "It can be given only once"],
  [["--jobs", "0"], "a whole number from 1 on"],
  [["--log"], "--log needs the site's address"],
  [["--log", "--column", "url"], "cannot be used with"],
  [["--no-header", "--column", "url"], "--no-header needs --column with a number"],
  [["--no-quotes"], "--no-quotes needs --column"],
  [["text", "--no-header"], "--no-header does not go with the text command"],
  [["dedupe", "--min-count", "2"], "--min-count needs --groups"],
  [["--output", "links.zst"], "writes text or .gz"],
])("a bad command line exits with 2: %j", async (args, message) => {
  expectFailure(await folderWith().call(args), 2, message);
});

describe("an input that cannot be read exits with 1", () => {
  test("and a missing one stops the run before it writes", async () => {
    const folder = folderWith({ links: `${TRACKED}\n` });
    expectFailure(await folder.call(["--input", "links", "--input", "a\x1b\nb"]), 1, "a\\u001b\\u000ab: no such file");
    expectFailure(await folder.call(["--input", "."]), 1, ".: is a directory");
  });

  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["little-endian", utf16(`\ufeff${TRACKED}`), "is UTF-16"],
    ["big-endian", utf16(`\ufeff${TRACKED}`).swap16(), "is UTF-16"],
    ["without a mark", utf16(TRACKED), "is UTF-16"],
    ["big-endian without a mark", utf16(`网址\n${TRACKED}`).swap16(), "is UTF-16"],
    ["gzip", gzipSync(TRACKED), "is compressed"],
    ["Zstandard", Buffer.from("28b52ffd0458", "hex"), "is compressed, and not with gzip"],
  ])("%s", async (_, bytes, message) => {
    expectFailure(await call([], bytes), 1, `input: ${message}`);
    expectFailure(await call(["--column", "url"], bytes), 1, `input: ${message}`);
  });

  test("from a pipe too", () => {
    expectFailure(urlwash([], gzipSync(TRACKED)), 1, "standard input: is compressed");
  });
});

test("an input without a single URL earns a hint", async () => {
  expect((await call([], `id,url\n1,${TRACKED}\n`)).stderr).toContain("--column");
});
