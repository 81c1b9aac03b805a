import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { CLEAN, call, succeeded, TRACKED, urlwash } from "./run.js";

test("lists each change with its source", async () => {
  const expected = [
    "original   https://Example.com/a/?id=7&utm_source=mail",
    "remove     utm_source=mail  (stripUtmParameters)",
    "normalize  Example.com -> example.com  (lowercaseHost)",
    "clean      https://example.com/a/?id=7",
    "key        https://example.com/a?id=7\n",
  ];
  expect(await call(["explain", "https://Example.com/a/?id=7&utm_source=mail"])).toEqual(
    succeeded(expected.join("\n")),
  );
});

test("--json is the library's explanation", async () => {
  expect(JSON.parse((await call(["explain", "--json", TRACKED])).stdout)).toEqual(createCleaner().explain(TRACKED));
});

test("an invalid URL exits with 1 and the cause", async () => {
  const stderr = 'urlwash: "example.com": The URL has no scheme, such as https://. (missing-scheme)\n';
  expect(await call(["explain", "example.com"])).toEqual({ status: 1, stdout: "", stderr });
});

test.each([`\x1b${TRACKED}\u202e\x07`, `${TRACKED}\x1b[2J\u009b\u202e`])("escapes the controls in %j", async (url) => {
  for (const options of [[], ["--json"]]) {
    const { stdout, stderr } = await call(["explain", ...options, url]);
    expect(stdout + stderr).toContain("\\u202e");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});

test("--key shows the steps from the clean URL to the key", async () => {
  const url = "https://youtu.be/aB3dE5fG7hI?t=95";
  const args = ["explain", "--preset", "samePage", "--key", url];
  const explanation = createCleaner({ preset: "samePage" }).explain(url, { key: true });
  expect(JSON.parse((await call([...args, "--json"])).stdout)).toEqual(explanation);
  const lines = (await call(args)).stdout.trimEnd().split("\n");
  expect(lines[1]).toBe(`clean      ${url}`);
  expect(lines[2]).toMatch(/^remove {5}t=95 {2}\(.+\)$/);
  expect(lines.slice(2, -1).map((line) => line.split(" ")[0])).toEqual(explanation.keyChanges.map(({ step }) => step));
  expect(lines.at(-1)).toBe(`key        ${explanation.comparisonKey}`);
});

test("without a URL, it explains each line of standard input", () => {
  const { stdout, ...rest } = urlwash(["explain", "--json"], `${TRACKED}\r\nnone\n`);
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual([TRACKED, "none"].map(createCleaner().explain));
  expect(rest).toEqual({ status: 0, stderr: "urlwash: 1 invalid of 2 URLs\n" });
});

test("and of a column, for people too", async () => {
  const { stdout } = await call(["explain", "--column", "url", "--base", CLEAN], "id,url\n1,/b?gclid=1\n2,ftp://b\n");
  const [first, second] = stdout.split("\n\n");
  expect(first).toContain("original   https://example.com/b?gclid=1\nremove     gclid=1");
  expect(second).toMatch(/^original {3}ftp:\/\/b\ninvalid .*\(unsupported-scheme\)\n$/);
});
