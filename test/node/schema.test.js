import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { createCleaner } from "urlwash";
import { recommendedRules, samePageRules } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LISTS } from "../support/rule-lists.js";

const schema = createRequire(import.meta.url)("urlwash/rule-set.schema.json");
const validate = new Ajv({ strict: true, strictRequired: false }).compile(schema);

const setOf = (fields) => ({ version: 1, name: "mine", rules: [], ...fields });
const ruleOf = (fields) => setOf({ rules: [{ id: "a", ...fields }] });

function expectAccepted(ruleSet) {
  validate(ruleSet);
  expect(validate.errors).toBeNull();
  expect(() => createCleaner({ rules: [ruleSet] })).not.toThrow();
}

describe("the schema and createCleaner accept", () => {
  test("the built-in rules", () => expectAccepted(recommendedRules));

  test("the built-in key rules", () => expectAccepted(JSON.parse(JSON.stringify(samePageRules))));

  test.each(Object.entries(LISTS))("an import of %s", (_, { importer, text }) => {
    expectAccepted(importer(text).ruleSet);
  });

  test("the rule sets in the manual", () => {
    const manual = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
    const blocks = [...manual.matchAll(/^```json\n(.*?)^```/gms)];
    expect(blocks).not.toEqual([]);
    for (const [, json] of blocks) expectAccepted(JSON.parse(json));
  });

  test.each([
    setOf({ $schema: "./rule-set.schema.json", description: "", isolated: true }),
    ruleOf({ hosts: ["=a.example", "shop.*", "=shop.*", "a.example.", "bücher.example", "[2001:db8::1]", "a_b"] }),
    ruleOf({ path: ["*", { regex: "a" }], url: "https://*", except: [{}], remove: [] }),
    ruleOf({ rewrite: { regex: "a", flags: "ig", replace: "" } }),
    ruleOf({ unwrap: [{ pathRegex: "(a)", template: "$1" }, { after: "?" }, { parameter: { pairRegex: "^a=" } }] }),
    ruleOf({ onlyLabels: true, unwrap: { after: "/a", relative: true, afterHost: "/s", exceptTargets: ["*/b"] } }),
  ])("%j", expectAccepted);
});

describe("the schema and createCleaner refuse", () => {
  test.each([
    [[], "rules[0] must"],
    [{ name: "mine", rules: [] }, ".version"],
    [setOf({ version: 2 }), ".version"],
    [setOf({ name: "" }), ".name"],
    [setOf({ $schema: 1 }), ".$schema"],
    [setOf({ rules: {} }), ".rules"],
    [setOf({ rule: [] }), ".rule is not"],
    [setOf({ isolated: "yes" }), ".isolated"],
    [setOf({ rules: [{ remove: ["a"] }] }), ".id"],
    [ruleOf({ host: "a.example" }), ".host is not"],
    [ruleOf({ category: "ads" }), ".category"],
    [ruleOf({ hosts: "a.example" }), ".hosts"],
    [ruleOf({ hosts: [] }), ".hosts"],
    ...["*.a.example", "https://a.example", "a.example:80", "a..example", "a b", "*", "a".repeat(256)].map((host) => [
      ruleOf({ hosts: [host] }),
      ".hosts[0]",
    ]),
    [ruleOf({ path: "item" }), ".path"],
    [ruleOf({ path: [] }), ".path"],
    [ruleOf({ pathAndQuery: ["?a"] }), ".pathAndQuery[0]"],
    [ruleOf({ url: { regex: "" } }), ".url.regex"],
    [ruleOf({ url: { pairRegex: "a" } }), ".url"],
    [ruleOf({ withParameter: [] }), ".withParameter"],
    [ruleOf({ except: [{ remove: ["a"] }] }), ".except[0].remove"],
    [ruleOf({ remove: "a" }), ".remove"],
    [ruleOf({ remove: [""] }), ".remove[0]"],
    [ruleOf({ keep: [{ regex: "a", pairRegex: "a" }] }), ".keep[0]"],
    [ruleOf({ removeFromFragment: [null] }), ".removeFromFragment[0]"],
    [ruleOf({ matchCase: 1 }), ".matchCase"],
    [ruleOf({ rewrite: { regex: "a" } }), ".rewrite.replace"],
    [ruleOf({ rewrite: { regex: "a", replace: "", flags: "u" } }), ".rewrite.flags"],
    [ruleOf({ rewrite: { removeSegment: "a", replace: "" } }), ".rewrite.replace"],
    [ruleOf({ unwrap: {} }), ".unwrap"],
    [ruleOf({ unwrap: [] }), ".unwrap"],
    [ruleOf({ unwrap: { parameter: "a", inPath: true } }), ".unwrap"],
    [ruleOf({ unwrap: { inPath: false } }), ".unwrap.inPath"],
    [ruleOf({ unwrap: { after: "out" } }), ".unwrap.after"],
    [ruleOf({ unwrap: { parameter: "a", template: "$1" } }), ".unwrap.template"],
    [ruleOf({ unwrap: { parameter: "a", decode: "hex" } }), ".unwrap.decode"],
    [ruleOf({ unwrap: { parameter: "a", scheme: "ftp" } }), ".unwrap.scheme"],
    [ruleOf({ unwrap: { after: "/a", afterHost: "s" } }), ".unwrap.afterHost"],
    [ruleOf({ unwrap: { after: "/a", exceptTargets: [] } }), ".unwrap.exceptTargets"],
    [ruleOf({ key: {} }), ".key must have either"],
    [ruleOf({ key: { match: "/a" } }), ".key must have either"],
    [ruleOf({ key: { unwrap: { inPath: true }, only: [] } }), ".key must have either"],
    [ruleOf({ key: { match: "item", only: [] } }), ".key.match"],
    [ruleOf({ key: { match: [], only: [] } }), ".key.match"],
    [ruleOf({ key: { match: `/${"a".repeat(500)}`, only: [] } }), ".key.match.length"],
    [ruleOf({ key: { as: "item" } }), ".key.as"],
    [ruleOf({ key: { as: "/a#b" } }), ".key.as"],
    [ruleOf({ key: { host: "a.example/b" } }), ".key.host"],
    [ruleOf({ key: { ignore: ["=1"] } }), ".key.ignore[0]"],
    [ruleOf({ key: { only: [{ regex: "a" }] } }), ".key.only[0]"],
    [ruleOf({ key: { edition: { markers: ["amp"] }, as: "/a" } }), ".key must have either"],
    [ruleOf({ key: { edition: { markers: ["amp"] }, idAfter: ["a"] } }), ".key must have either"],
    [ruleOf({ key: { edition: { places: ["host"] } } }), ".key.edition.markers"],
    [ruleOf({ key: { edition: { markers: ["/amp"] } } }), ".key.edition.markers[0]"],
    [ruleOf({ key: { edition: { markers: ["amp"], places: ["path"] } } }), ".key.edition.places[0]"],
    [ruleOf({ key: { idAfter: ["a/b"] } }), ".key.idAfter[0]"],
    [ruleOf({ key: { fragment: "remove" } }), ".key.fragment"],
    [ruleOf({ examples: [{ url: "https://a.example/", same: "https://b.example/" }] }), ".examples[0].same"],
    [ruleOf({ examples: [{ clean: "https://a.example/" }] }), ".examples[0].url"],
  ])("%j", (ruleSet, field) => {
    expect(validate(ruleSet)).toBe(false);
    expect(() => createCleaner({ rules: [ruleSet] })).toThrow(field);
  });
});

test.each([
  ["a repeated id", setOf({ rules: [{ id: "a" }, { id: "a" }] }), "unique"],
  ["an expression that does not compile", ruleOf({ remove: [{ regex: "(" }] }), "regular expression"],
  ["a placeholder of no kind", ruleOf({ key: { match: "/{id:number}", only: [] } }), "none of the kinds"],
  ["lengths out of order", ruleOf({ key: { match: "/{id:hex:9-2}", only: [] } }), "wrong way round"],
  ["an open brace", ruleOf({ key: { match: "/{id", only: [] } }), "belongs to no placeholder"],
  ["placeholders side by side", ruleOf({ key: { match: "/{a}{b}", only: [] } }), "no text stands between"],
  ["a pair without a value", ruleOf({ key: { match: "/a?b", only: [] } }), "a whole name and a ="],
  ["a name that one match lacks", ruleOf({ key: { match: ["/{id}", "/a"], as: "/{id}" } }), "every match"],
  ["a name spelled twice", ruleOf({ key: { match: "/{id}", as: "/{id}/{id}" } }), "twice"],
  ["an unknown edit", ruleOf({ key: { match: "/{id}", as: "/{id:trim}" } }), "an edit other than"],
  ["any text in a host", ruleOf({ key: { match: "/{id}", host: "{id}.example" } }), "its kind must be"],
])("createCleaner alone can refuse %s", (_, ruleSet, message) => {
  expect(validate(ruleSet)).toBe(true);
  expect(() => createCleaner({ rules: [ruleSet] })).toThrow(message);
});

test("the schema describes every field to an editor", () => {
  const fields = [];
  JSON.stringify(schema, (name, value) => {
    if (name === "properties") fields.push(...Object.entries(value));
    return value;
  });
  expect(fields.length).toBeGreaterThan(50);
  expect(fields.filter(([, { description }]) => !description)).toEqual([]);
});
