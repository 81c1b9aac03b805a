import { once } from "node:events";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { CLEAN, call, folderWith, MEBIBYTE, start, succeeded, TRACKED, urlwash } from "./run.js";

const BASE = ["--base", "https://example.com/x/y"];
const LATIN1 = { encoding: "latin1" };
const jsonLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

describe("arguments", () => {
  test("are cleaned, keyed and deduplicated", () => {
    expect(urlwash([TRACKED, "https://é.example/?gclid=1"])).toEqual(succeeded(`${CLEAN}\nhttps://é.example/\n`));
    expect(urlwash(["key", "https://Example.com/a/?b=2&a=1#top"])).toEqual(
      succeeded("https://example.com/a?a=1&b=2\n"),
    );
    expect(urlwash(["dedupe", TRACKED, CLEAN])).toEqual(succeeded(`${TRACKED}\n`));
  });

  test("keep the scheme of a target whose host only starts like the wrapper's", async () => {
    const target = "https://www.google.com.au/maps";
    expect((await call([`www.google.com/url?q=${target}`])).stdout).toBe(`${target}\n`);
  });

  test("are cleaned without a scheme, and get none", async () => {
    const wrapper = "www.google.com/url?q=https://b.example/";
    const { stdout, stderr } = await call(["www.e.example/a?utm_id=1", "E.example:8080?id=1&gclid=2", wrapper]);
    expect([stdout, stderr]).toEqual(["www.e.example/a\ne.example:8080?id=1\nhttps://b.example/\n", ""]);
  });

  test.each(["links.txt", "data/links.txt", "./links", "ann@e.example/?gclid=1"])(
    "fail where %s is the only one",
    async (word) => {
      expect(await call([word])).toMatchObject({ status: 1, stderr: expect.stringContaining("--input FILE") });
    },
  );

  test("do not start with a clean command", async () => {
    expect(await call(["clean", TRACKED])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("urlwash URL"),
    });
  });

  test("give one answer each, even with a line break inside", async () => {
    const { stdout, stderr } = await call(["key", `${CLEAN}\n${CLEAN}`, `${TRACKED}\r`]);
    expect(stdout).toBe(`\n${CLEAN}\n`);
    expect(stderr).toMatch(/^urlwash: 1 invalid of 2 URLs; .*--input FILE\n$/);
  });
});

// With a base the lines take another way through the command, and no valid or invalid one here is relative.
describe.each([
  ["plain lines", []],
  ["lines with --base", BASE],
])("%s", (_, options) => {
  const input = `${TRACKED}\r\nftp://no\n${CLEAN}#top\nftp://no\r\nhttps://b.example/?gclid=1`;
  const note = "urlwash: 2 invalid of 5 URLs\n";

  test.each([
    [[], `${CLEAN}\r\nftp://no\n${CLEAN}#top\nftp://no\r\nhttps://b.example/`],
    [["key"], `${CLEAN}\r\n\n${CLEAN}\n\r\nhttps://b.example`],
    [["dedupe"], `${TRACKED}\r\nftp://no\nftp://no\r\nhttps://b.example/?gclid=1`],
  ])("keep their endings, and invalid ones are counted: %j", async (command, expected) => {
    expect(await call([...command, ...options], input)).toEqual(succeeded(expected, note));
  });

  test("end with counts under --stats", async () => {
    const trackers = "commonest trackers: utm_source 2, gclid 1\n";
    const more = `${input}\n${CLEAN}&UTM_SOURCE=x`;
    expect((await call(["--stats", ...options], more)).stderr).toBe(`6 read, 3 changed, 2 invalid\n${trackers}`);
    expect((await call(["dedupe", "--stats", ...options], more)).stderr).toBe(
      `6 read, 2 duplicates, 2 invalid\n${trackers}`,
    );
  });

  test("keep bytes that are not UTF-8", async () => {
    expect(await call(options, "https://a.example/caf\xe9?gclid=1\n", LATIN1)).toEqual(
      succeeded("https://a.example/caf\xe9\n"),
    );
  });

  test("pass through over the URL limit", async () => {
    const long = `${TRACKED}${"x".repeat(5 * MEBIBYTE)}`;
    const lines = `${long}\r\n${TRACKED}\n`;
    expect((await call(options, lines)).stdout === `${long}\r\n${CLEAN}\n`).toBe(true);
    expect(await call(["key", ...options], lines)).toEqual(
      succeeded(`\r\n${CLEAN}\n`, "urlwash: 1 invalid of 2 URLs\n"),
    );
  });

  test("of several inputs are not glued, and lose each byte order mark", () => {
    const folder = folderWith({ a: `\ufeff${TRACKED}\r\nftp://no`, empty: "", b: `\ufeff${CLEAN}\nhttps://b.example` });
    const inputs = ["a", "empty", "-", "b"].flatMap((name) => ["--input", name]);
    const run = (command) => folder.run([command, ...options, ...inputs], "\ufeffhttps://c.example").stdout;
    expect(run("dedupe")).toBe(`${TRACKED}\r\nftp://no\r\nhttps://c.example\nhttps://b.example`);
    expect(run("key")).toBe(`${CLEAN}\r\n\r\nhttps://c.example\n${CLEAN}\nhttps://b.example`);
  });

  test("are answered before the input ends", async () => {
    const { child } = start(options);
    child.stdin.write(`${TRACKED}\n`);
    expect(String(await once(child.stdout, "data"))).toBe(`${CLEAN}\n`);
  });
});

test("a file of many chunks agrees with the library, from a path and from a pipe", () => {
  const urls = Array.from({ length: 25_000 }, (_, n) => `https://Example.com/é/${n % 20_000}/?utm_id=${n}&b=2&a=1`);
  const text = `${urls.join("\n")}\n`;
  const folder = folderWith({ links: text });
  const cleaner = createCleaner();
  expect(folder.run(["--input", "links"]).stdout === `${urls.map(cleaner.cleanUrl).join("\n")}\n`).toBe(true);
  expect(folder.run(["key"], text).stdout === `${urls.map(cleaner.comparisonKey).join("\n")}\n`).toBe(true);
  expect(folder.run(["dedupe"], text).stdout === `${urls.slice(0, 20_000).join("\n")}\n`).toBe(true);
});

test("--base resolves relative links, and dedupe keeps them as written", async () => {
  const input = "../a?gclid=1\n/a\nz\n";
  expect(await call(BASE, input)).toEqual(
    succeeded("https://example.com/a\n".repeat(2).concat("https://example.com/x/z\n")),
  );
  expect(await call(["dedupe", ...BASE], input)).toEqual(succeeded("../a?gclid=1\nz\n"));
});

describe("--json", () => {
  const { clean } = createCleaner({ preset: "recommended" });

  test("writes the library's result for each line", async () => {
    const urls = [TRACKED, "", "é\x1b\x7f\u009b", CLEAN];
    const { stdout } = await call(["--json"], `\ufeff${urls.join("\r\n")}`);
    expect(jsonLines(stdout)).toEqual(urls.map(clean));
    expect(stdout).not.toMatch(/[^\P{Cc}\r\n]/u);
    expect(jsonLines((await call(["dedupe", "--json", TRACKED, CLEAN])).stdout)).toEqual([
      createCleaner().clean(TRACKED),
    ]);
  });

  test("has the same results and counts where the core takes the lines as they are", async () => {
    const urls = [TRACKED, "\0none\0", `${CLEAN}"é`, ` ${CLEAN}`, "", `${CLEAN}#/route`, CLEAN];
    const { stdout, stderr } = await call(["--json", "--stats"], `${urls.join("\r\n")}\r\n`);
    expect(stdout).toBe(urls.map((url) => `${JSON.stringify(clean(url))}\r\n`).join(""));
    expect(stderr).toBe("7 read, 2 changed, 2 invalid\ncommonest trackers: utm_source 1\n");
  });

  test("writes the whole result of an overlong line", async () => {
    const long = `${TRACKED}${'é"'.repeat(2 * MEBIBYTE)}`;
    const { stdout } = await call(["--json"], `${long}\n${CLEAN}\n`);
    expect(stdout === `${JSON.stringify(clean(long))}\n${JSON.stringify(clean(CLEAN))}\n`).toBe(true);
  });
});

test("a closed pipe ends the run quietly", async () => {
  const { child, ended } = start(["--stats"]);
  child.stdin.write(`${TRACKED}\n`.repeat(100_000));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
});

test("the input is taken no faster than the output", async () => {
  const { child } = start([]);
  const block = `${CLEAN}\n`.repeat(2000);
  let [written, read, lead] = [0, 0, 0];
  const feeding = (async () => {
    for (let count = 0; count < 100; count++) {
      await new Promise((resolve) => child.stdin.write(block, resolve));
      written += block.length;
    }
    child.stdin.end();
  })();
  for await (const chunk of child.stdout) {
    lead = Math.max(lead, written - read);
    read += chunk.length;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await feeding;
  expect(read).toBe(written);
  expect(lead).toBeLessThan(written / 3);
});

test.each([[[]], [["--json"]]])("a line larger than the heap passes through: %j", (options) => {
  const line = `${TRACKED}${"x".repeat(40 * MEBIBYTE)}\n${CLEAN}\n`;
  const { status, stdout } = urlwash(options, line, { nodeArgs: ["--max-old-space-size=32"] });
  expect(status).toBe(0);
  expect(stdout.length).toBeGreaterThanOrEqual(line.length);
});
