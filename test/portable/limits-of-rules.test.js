// What happens where a rule cannot run, or would never stop.
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";

const cleanerWith = (...rules) =>
  createCleaner({
    rules: [{ version: 1, name: "test", rules: rules.map((rule, index) => ({ id: `r${index}`, ...rule })) }],
  });
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("a keep that could not be tested holds, and a removal that could not be tested does not", () => {
  const url = `https://a.example/?${"xy".repeat(2000)}=1`;
  const doubled = { regex: "(.)\\1.*" };
  for (const rule of [{ remove: ["*"], keep: [doubled] }, { remove: [doubled] }]) {
    const result = cleanerWith(rule).clean(url);
    expect([result.cleanUrl, codesOf(result)]).toEqual([url, ["rule-skipped"]]);
  }
  expect(cleanerWith({ remove: ["*"], keep: [doubled] }).cleanUrl("https://a.example/?xy=1")).toBe(
    "https://a.example/",
  );
});

test("a name that is kept earns no warning from a rule that could not have removed it", () => {
  const url = `https://a.example/${"a".repeat(3000)}?to=1`;
  const removing = [{ remove: ["to"] }, { url: { regex: "(.)\\1" }, remove: ["to"] }];
  const result = cleanerWith(...removing, { keep: ["to"] }).clean(url);
  expect([result.cleanUrl, codesOf(result)]).toEqual([url, []]);
});

test("a request is not redirected to a URL that would be redirected again", () => {
  const { cleanUrl, decideRequest } = cleanerWith({ rewrite: { regex: "^/(x+)", replace: "/$1x" } });
  expect(cleanUrl("https://a.example/x")).toBe("https://a.example/xx");
  expect(decideRequest({ url: "https://a.example/x", type: "navigation" })).toEqual({ action: "allow" });
});

test("a path that holds U+FFFD is rewritten, and one that is not UTF-8 keeps its bytes", () => {
  const cleaner = cleanerWith({ rewrite: { regex: "/amp$", replace: "" } });
  expect(cleaner.cleanUrl("https://a.example/\ufffd/amp")).toBe("https://a.example/\ufffd");
  const latin1 = Uint8Array.from("https://a.example/\xe9/amp\n", (char) => char.charCodeAt(0));
  expect(cleaner.cleanLines(latin1, "clean")).toEqual(latin1);
});

test("an expression that is too large for the engine is refused at creation, and never throws later", () => {
  const path = `/${"ab".repeat(100)}`;
  const outcome = () =>
    cleanerWith({ path: { regex: "(a|b)".repeat(8000) }, remove: ["x"] }).cleanUrl(`https://a.example${path}?x`);
  // Engines differ in what is too large.
  let result;
  try {
    result = outcome();
  } catch ({ name, message }) {
    result = `${name}: ${message}`;
  }
  expect(result).toMatch(/^https:.*\?x$|^TypeError: policy.rules\[0\].rules\[0\].path.regex must be .{1,200}$/);
});
