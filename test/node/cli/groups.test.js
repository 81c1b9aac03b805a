import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { CLEAN, call, succeeded, TRACKED } from "./run.js";

const GROUPS = ["dedupe", "--groups"];
const OTHER = "https://b.example/é";
const URLS = [TRACKED, OTHER, "none", CLEAN, "none"];
const INVALID = "urlwash: 2 invalid of 5 URLs\n";

test("shows each key with its count and its lines, and each invalid line alone", async () => {
  const expected = `2\t${CLEAN}\n\t${TRACKED}\n\t${CLEAN}\n1\t${OTHER}\n\t${OTHER}\n1\t\n\tnone\n1\t\n\tnone\n`;
  expect(await call(GROUPS, URLS.join("\r\n"))).toEqual(succeeded(expected, INVALID));
  expect((await call([...GROUPS, ...URLS])).stdout).toBe(expected);
});

test("--json has the library's groups", async () => {
  const { stdout } = await call([...GROUPS, "--json"], URLS.join("\n"));
  const groups = createCleaner().group(URLS);
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual(
    groups.map(({ key, items }) => ({ key, count: items.length, members: items })),
  );
});

test("--min-count leaves the duplicates, and --stats counts them", async () => {
  expect(await call([...GROUPS, "--min-count", "2", "--stats"], URLS.join("\n"))).toEqual(
    succeeded(
      `2\t${CLEAN}\n\t${TRACKED}\n\t${CLEAN}\n`,
      "5 read, 1 duplicate, 2 invalid\ncommonest trackers: utm_source 1\n",
    ),
  );
});

test("a table's rows stand together, with their key and count", async () => {
  const input = `\ufeffid;url\r\n007;${TRACKED}\r\n2;none\r\n\r\n"3\n";${CLEAN}`;
  const rows = ["id;url;url_key;url_count", `007;${TRACKED};${CLEAN};2`, `"3\n";${CLEAN};${CLEAN};2`, "2;none;;1"];
  expect((await call([...GROUPS, "--column", "url"], input)).stdout).toBe(`\ufeff${rows.join("\r\n")}\r\n`);
  expect((await call([...GROUPS, "--column", "url"], "id,url\n")).stdout).toBe("id,url,url_key,url_count\n");
});

test("records of JSON Lines stand as they were written", async () => {
  const [first, second] = [`{"n":12345678901234567890,"a":{"url":"${TRACKED}"}}`, `{"a": {"url": "${CLEAN}"}}`];
  const { stdout } = await call([...GROUPS, "--field", "a.url"], `${first}\n{broken\n${second}\n`);
  expect(stdout).toBe(
    `{"key":"${CLEAN}","count":2,"members":[${first},${second}]}\n{"key":null,"count":1,"members":["{broken"]}\n`,
  );
});
