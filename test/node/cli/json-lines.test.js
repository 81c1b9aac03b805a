import { expect, test } from "vitest";
import { CLEAN, MEBIBYTE, succeeded, TRACKED, urlwash } from "./run.js";

const FIELD = ["--field", "url"];

test("changes the one string, and keeps numbers, spacing and nested fields as written", () => {
  const record = (url) =>
    `{ "id": 12345678901234567890, "n": [1.0, 1E3, {"url": "${TRACKED}"}], "s": "\\"url\\": {\\\\", "url" : "${url}", "t": "url" }`;
  const lines = (url) => `${record(url)}\r\n\n${record(url)}`;
  expect(urlwash(FIELD, `\ufeff${lines(TRACKED)}`)).toEqual(succeeded(lines(CLEAN)));
});

test("reads escapes, and takes the last of a repeated field", () => {
  const input = String.raw`{"url":1,"\u0075rl":"https:\/\/a.example\/\ud83d\ude00\"?a=1\u0026gclid=1"}`;
  expect(urlwash(FIELD, input).stdout).toBe(String.raw`{"url":1,"\u0075rl":"https://a.example/😀\"?a=1"}`);
});

test("keeps bytes that are not UTF-8", () => {
  const input = '{"a":"\xff","url":"https://a.example/\xe9?gclid=1"}\n';
  expect(urlwash(FIELD, input, { encoding: "latin1" })).toEqual(succeeded(input.replace("?gclid=1", "")));
});

test("keeps and counts what holds no valid URL", () => {
  const invalid = `{"url":null}\n{}\n["${TRACKED}"]\n{"url":"${TRACKED}\n{"url":"${TRACKED}\\ud800"}\n{"url":"none"}\n`;
  const first = `{"url":"${TRACKED}"}\n`;
  const expected = succeeded(first + invalid, "urlwash: 6 invalid of 8 URLs\n");
  expect(urlwash(["dedupe", ...FIELD], `${first}${invalid}{"url":"${CLEAN}"}\n`)).toEqual(expected);
});

test("key adds a field", () => {
  const { stdout } = urlwash(["key", ...FIELD], `{"url":"${TRACKED}","n":1.50 } \n{ }\n{"url":"none"}\n`);
  expect(stdout).toBe(
    `{"url":"${TRACKED}","n":1.50,"url_key":"${CLEAN}" } \n{"url_key":null }\n{"url":"none","url_key":null}\n`,
  );
});

test("takes a record over the URL limit", () => {
  const input = `{"body":"${"é\\n".repeat(MEBIBYTE)}","url":"${TRACKED}"}\n`;
  expect(urlwash(FIELD, input).stdout === input.replace(TRACKED, CLEAN)).toBe(true);
});

test.each([
  [`{"URL":"${TRACKED}","n":1}\n`, 'no line has a string in the field "url"; line 1 has strings in "URL"'],
  [`{\n  "url": "${TRACKED}"\n}\n`, "line 1 is not a JSON object"],
  [`\n{"url":"${TRACKED}","url_key":"old"}\n`, 'line 2 has a field "url_key" already'],
])("names the fault in %j", (input, message) => {
  expect(urlwash(["key", ...FIELD], input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
