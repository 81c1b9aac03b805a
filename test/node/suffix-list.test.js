// The core's public suffix list against tldts, from whose data it is compiled.
import { getDomain } from "tldts";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { compiledOf } from "../../dist/compiler/cleaner/compiled.js";
import { effectivePolicy } from "../../dist/compiler/policy/effective.js";
import { usesSuffixList } from "../../dist/compiler/policy/uses.js";
import { SUFFIX_LIST } from "../../dist/generated/suffix-list.js";
import { builtInSets } from "../../dist/rules/built-in.js";

/** Every host that the list leads to, with a label for each wildcard. */
function listedHosts() {
  const parents = [];
  return Array.from(SUFFIX_LIST.matchAll(/([^,()?!]*)[?!]?([,()])/g)).flatMap(([, label, mark]) => {
    if (mark === ")") parents.shift();
    if (mark === "(") parents.unshift(label);
    return mark === ")" ? [] : [...(mark === "," ? [label] : []), ...parents].join(".").replaceAll("*", "any");
  });
}

test("the registrable domain is the one that tldts finds, at and below every rule", () => {
  const { cleanUrl } = createCleaner({ clean: { subdomains: "remove" } });
  const options = { allowPrivateDomains: true, extractHostname: false, validateHostname: false };
  const hosts = [...listedHosts(), "unlisted", "travel"].flatMap((host) => [host, `b.${host}`, `a.b.${host}`]);
  expect(hosts.length).toBeGreaterThan(20_000);
  expect(hosts).toEqual(expect.arrayContaining(["a.b.co.uk", "b.github.io", "city.kobe.jp", "a.b.any.ck"]));
  const wrong = hosts.filter((host) => cleanUrl(`https://${host}/`) !== `https://${getDomain(host, options) ?? host}/`);
  expect(wrong).toEqual([]);
});

test.each([
  [{}, false],
  [{ preset: "recommended" }, false],
  [{ preset: "cache" }, false],
  [{ clean: { subdomains: "removeWww" } }, false],
  [{ preset: "samePage" }, true],
  [{ key: { subdomains: "remove" } }, true],
  [{ skipHosts: ["shop.*"] }, true],
])("%j brings the list: %s", (policy, brings) => {
  expect("suffixList" in JSON.parse(JSON.stringify(compiledOf(effectivePolicy(policy))))).toBe(brings);
});

test.each(["recommended", "cache"])("no built-in rule of %s asks for the list", (name) => {
  expect(usesSuffixList(effectivePolicy({}), builtInSets()[name].rules)).toBe(false);
});
