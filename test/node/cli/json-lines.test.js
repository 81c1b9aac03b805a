import { describe, expect, test } from "vitest";
import { CLEAN, call, MEBIBYTE, succeeded, TRACKED } from "./run.js";

const FIELD = ["--field", "url"];

test("changes the one string, and keeps numbers, spacing and nested fields as written", async () => {
  const record = (url) =>
    `{ "id": 12345678901234567890, "n": [1.0, 1E3, {"url": "${TRACKED}"}], "s": "\\"url\\": {\\\\", "url" : "${url}", "t": "url" }`;
  const lines = (url) => `${record(url)}\r\n\n${record(url)}`;
  expect(await call(FIELD, `\ufeff${lines(TRACKED)}`)).toEqual(succeeded(lines(CLEAN)));
});

test("reads escapes, and takes the last of a repeated field", async () => {
  const input = String.raw`{"url":1,"\u0075rl":"https:\/\/a.example\/\ud83d\ude00\"?a=1\u0026gclid=1"}`;
  expect((await call(FIELD, input)).stdout).toBe(String.raw`{"url":1,"\u0075rl":"https:\/\/a.example\/😀\"?a=1"}`);
});

test("keeps bytes that are not UTF-8", async () => {
  const input = '{"a":"\xff","url":"https://a.example/\xe9?gclid=1"}\n';
  expect(await call(FIELD, input, { encoding: "latin1" })).toEqual(succeeded(input.replace("?gclid=1", "")));
});

test("keeps and counts what holds no valid URL", async () => {
  const invalid = `{"url":null}\n{}\n["${TRACKED}"]\n{"url":"${TRACKED}\n{"url":"${TRACKED}\\ud800"}\n{"url":"none"}\n`;
  const first = `{"url":"${TRACKED}"}\n`;
  const expected = succeeded(first + invalid, "urlwash: 6 invalid of 8 URLs\n");
  expect(await call(["dedupe", ...FIELD], `${first}${invalid}{"url":"${CLEAN}"}\n`)).toEqual(expected);
});

test("key adds a field", async () => {
  const { stdout } = await call(["key", ...FIELD], `{"url":"${TRACKED}","n":1.50 } \n{ }\n{"url":"none"}\n`);
  expect(stdout).toBe(
    `{"url":"${TRACKED}","n":1.50,"url_key":"${CLEAN}" } \n{"url_key":null }\n{"url":"none","url_key":null}\n`,
  );
});

test("takes a record over the URL limit", async () => {
  const input = `{"body":"${"é\\n".repeat(MEBIBYTE)}","url":"${TRACKED}"}\n`;
  expect((await call(FIELD, input)).stdout === input.replace(TRACKED, CLEAN)).toBe(true);
});

test.each([
  [`{"URL":"${TRACKED}","n":1}\n`, 'no line has a string in the field "url"; the first has strings in "URL"'],
  [`{\n  "url": "${TRACKED}"\n}\n`, "is one JSON object over many lines"],
  [`\n{"url":"${TRACKED}","url_key":"old"}\n`, 'line 2 has a field "url_key" already'],
])("names the fault in %j", async (input, message) => {
  expect(await call(["key", ...FIELD], input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

describe("a nested field", () => {
  const NESTED = ["--field", "request.url"];

  test("is cleaned, and keyed beside itself", async () => {
    const line = (url, key = "") => `{"url":"${TRACKED}","request":{"a":[{"url":1}],"url":"${url}"${key}},"n":1}\n`;
    expect(await call(NESTED, line(TRACKED))).toEqual(succeeded(line(CLEAN)));
    expect((await call(["key", ...NESTED], line(TRACKED))).stdout).toBe(line(TRACKED, `,"url_key":"${CLEAN}"`));
  });

  test("yields to a name with a dot, in either order and at any depth", async () => {
    const nested = `"request":{"url":"${TRACKED}"}`;
    const lines = (url) => `{${nested},"request.url":"${url}"}\n{"request.url":"${url}",${nested}}\n`;
    expect((await call(NESTED, lines(TRACKED))).stdout).toBe(lines(CLEAN));
    const deep = (url) => `{"span":{"http.url":"${url}"}}`;
    expect((await call(["--field", "span.http.url"], deep(TRACKED))).stdout).toBe(deep(CLEAN));
  });

  test("is named where another was asked for", async () => {
    expect((await call(FIELD, `{"request":{"url":"${TRACKED}"}}\n`)).stderr).toContain('has strings in "request.url"');
  });
});

test("takes several fields, and keeps the spaces around their URLs", async () => {
  const args = ["--field", "to", "--field", "from"];
  const line = (url) => `{"from":"${url}","to":" ${url}\\n"}\n`;
  expect(await call(args, line(TRACKED))).toEqual(succeeded(line(CLEAN)));
  const { stdout } = await call(["key", ...args], `${line(TRACKED)}{}\n`);
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual([
    { ...JSON.parse(line(TRACKED)), from_key: CLEAN, to_key: CLEAN },
    { from_key: null, to_key: null },
  ]);
  expect((await call([...args, "--field", "via"], line(TRACKED))).stderr).toContain('in the field "via"');
});

test.each([2_100_000, 3_000_000])("counts a URL of %d escapes as invalid", async (count) => {
  const input = `{"url":"${TRACKED}${"\\u0041".repeat(count)}"}\n{"url":"${CLEAN}"}\n`;
  const { stdout, stderr } = await call(FIELD, input);
  expect([stdout === input, stderr]).toEqual([true, "urlwash: 1 invalid of 2 URLs\n"]);
});
