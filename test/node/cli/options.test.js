import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../support/vocabulary.js";
import { CLEAN, call, folderWith, MEBIBYTE, start, succeeded, TRACKED, urlwash } from "./run.js";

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

test("--help says in a line what each preset is for", () => {
  const { stdout } = urlwash(["--help"]);
  expect(PRESETS.filter((preset) => !new RegExp(`^  ${preset} +for .{20,}$`, "m").test(stdout))).toEqual([]);
});

describe("the policy", () => {
  test("adds up from --policy and each --rules, on either side of the command", async () => {
    const policy = JSON.stringify({ removeParameters: ["a"], rules: [removing("b")] });
    const folder = folderWith({ policy: `\ufeff${policy}`, c: removing("c"), d: removing("d") });
    const args = ["--policy", "policy", "--rules", "c", "key", "--rules", "d", `${TRACKED}&a=1&b=2&c=3&d=4`];
    expect(await folder.call(args)).toEqual(succeeded(`${CLEAN}\n`));
  });

  test.each(["utf8", "utf16le"])("may have comments, in %s", async (encoding) => {
    const text = '\ufeff// Ours\r\n{ /* "preset": "cache", */ "removeParameters": ["a//b"] } // end';
    const folder = folderWith({ policy: Buffer.from(text, encoding) });
    expect(await folder.call(["--policy", "policy", `${TRACKED}&a//b=1`])).toEqual(succeeded(`${CLEAN}\n`));
  });

  test("is recommended for what cleans, and conservative for keys and under a policy file", async () => {
    const [shared, video] = ["https://youtu.be/abc?si=x", "https://youtu.be/abc"];
    const folder = folderWith({ policy: {}, rules: removing("a") });
    const stdout = async (...args) => (await folder.call(args)).stdout;
    expect(await stdout("--rules", "rules", shared)).toBe(`${video}\n`);
    expect(await stdout("explain", shared)).toContain(`clean      ${video}\n`);
    expect((await call(["text"], `See ${shared}.`)).stdout).toBe(`See ${video}.`);
    expect(await stdout("--policy", "policy", shared)).toBe(`${shared}\n`);
    expect(await stdout("key", shared)).toBe(`${shared}\n`);
    expect(await stdout("dedupe", shared, video)).toBe(`${shared}\n${video}\n`);
  });

  test("has its fingerprint written by key, which reads nothing", async () => {
    const { child, ended } = start(["key", "--fingerprint"]);
    expect(String(await once(child.stdout, "data"))).toBe(`${createCleaner().fingerprint}\n`);
    expect((await ended).status).toBe(0);
    const { fingerprint } = createCleaner({ preset: "samePage", rules: [removing("a")] });
    const args = ["key", "--fingerprint", "--preset", "samePage", "--rules", "rules"];
    expect(await folderWith({ rules: removing("a") }).call(args)).toEqual(succeeded(`${fingerprint}\n`));
  });

  test.each([
    [["--policy", "file", TRACKED], {}],
    [["key", "--rules", "file", TRACKED], removing("a")],
    [["text", "--check", "--policy", "file", "a.md"], {}],
  ])("is never the output: %j", async (args, file) => {
    const folder = folderWith({ file, "a.md": TRACKED });
    expectFailure(await folder.call([...args, "--output", "file"]), 2, "cannot be the output too");
    expect(JSON.parse(folder.read("file"))).toEqual(file);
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
    ["--policy", '/* a\n b */ {"preset": x}', 'file: is not JSON: unexpected "x" at line 2, column 18'],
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
  [["key", "--fingerprint", TRACKED], "--fingerprint reads nothing"],
  [["key", "--bookmarks"], "no place for a key"],
  [["--bookmarks", "--field", "a"], "cannot be used with"],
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
    ["UTF-16 without a mark", utf16(TRACKED), "is UTF-16"],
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

describe("a run in which nothing was a URL", () => {
  test.each([
    [`id,url\n1,${TRACKED}\n`, "--column"],
    [`"id";"url"\n"1";"${TRACKED}"\n`, "--column"],
    [`{"id":1,"url":"${TRACKED}"}\n`, "--field"],
    [`[\n  {"id":1,"url":"${TRACKED}"}\n]\n`, "--field"],
    [`<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n<DT><A HREF="${TRACKED}">a</A>\n</DL>\n`, "--bookmarks"],
    ['192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "GET /a HTTP/1.1" 200 1\n', "--log"],
    ["/a?gclid=1\n", "--base"],
    [`See ${TRACKED}, please.\n`, "urlwash text"],
    ["www.example.com\n", "https://"],
  ])("fails, names the likely option and replaces nothing: %j", async (file, option) => {
    const folder = folderWith({ file });
    expectFailure(await folder.call(["dedupe", "--input", "file", "--output", "file"]), 1, option);
    expect([folder.read("file"), folder.list()]).toEqual([file, ["file"]]);
  });

  test("fails for a column too", async () => {
    expect(await call(["--column", "id"], `id,url\n1,${TRACKED}\n`)).toMatchObject({ status: 1 });
  });

  test.each(["", "\n \n"])("is no empty input: %j", async (input) => {
    expect(await call([], input)).toMatchObject({ status: 0, stdout: input });
  });
});
