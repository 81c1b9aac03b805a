import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { succeeded, TRACKED, urlwash } from "./run.js";

test("lists each change with its source", () => {
  const expected = [
    "original   https://Example.com/a/?id=7&utm_source=mail",
    "remove     utm_source=mail  (stripUtmParameters)",
    "normalize  Example.com -> example.com  (lowercaseHost)",
    "clean      https://example.com/a/?id=7",
    "key        https://example.com/a?id=7\n",
  ];
  expect(urlwash(["explain", "https://Example.com/a/?id=7&utm_source=mail"])).toEqual(succeeded(expected.join("\n")));
});

test("--json is the library's explanation", () => {
  expect(JSON.parse(urlwash(["explain", "--json", TRACKED]).stdout)).toEqual(createCleaner().explain(TRACKED));
});

test("an invalid URL exits with 1 and the cause", () => {
  const stderr = 'urlwash: "example.com": The URL has no scheme, such as https://. (missing-scheme)\n';
  expect(urlwash(["explain", "example.com"])).toEqual({ status: 1, stdout: "", stderr });
});

test.each([`\x1b${TRACKED}\u202e\x07`, `${TRACKED}\x1b[2J\u009b\u202e`])("escapes the controls in %j", (url) => {
  for (const options of [[], ["--json"]]) {
    const { stdout, stderr } = urlwash(["explain", ...options, url]);
    expect(stdout + stderr).toContain("\\u202e");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});
