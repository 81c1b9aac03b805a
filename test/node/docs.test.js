// The examples in the docs are tests. A table's headings say what its rows claim; see `ROW_CHECKS`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { clean, createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { FORM_OPTIONS, GIVEN } from "../../dist/compiler/policy/form-options.js";
import { ROOT } from "../../scripts/tools.js";
import { PRESETS } from "../support/vocabulary.js";
import { anchorsOf, blocksOf, rowsOf, spansOf } from "./docs/markdown.js";
import { countClaims, evaluate, runBlocks, stripTypes } from "./docs/snippets.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const textOf = (cell) => spansOf(cell)[0];
const fieldsOf = (cell) => evaluate(`{ ${textOf(cell)} }`);

function policyOf({ Form, Policy, Preset }) {
  if (Form) return { clean: { lowercaseScheme: false, lowercaseHost: false, ...fieldsOf(Form) } };
  return Policy ? fieldsOf(Policy) : { preset: Preset && textOf(Preset) };
}

function checkRemedy(presets, row, other, isMerged) {
  for (const preset of presets) {
    const merges = (policy) => createCleaner({ preset, ...policy }).equivalent(textOf(row.URL), textOf(other));
    expect([merges({}), merges(fieldsOf(row.Remedy))], preset).toEqual([isMerged, !isMerged]);
  }
}

/** By a heading that the row has. */
const ROW_CHECKS = {
  After: (row) => expect(createCleaner(policyOf(row)).clean(textOf(row.Before)).cleanUrl).toBe(textOf(row.After)),
  "Cleaned text": (row, cleaned) => expect(createCleaner().cleanText(textOf(row.Text))).toBe(textOf(cleaned)),
  Error: (row) => expect(clean(evaluate(textOf(row.Example))).validationErrors[0]?.code).toBe(textOf(row.Error)),
  Ours(row) {
    for (const fields of spansOf(row.Ours).filter((span) => span.includes(":"))) {
      expect(() => createCleaner(evaluate(`{ preset: "stemmer", ${fields} }`))).not.toThrow();
    }
  },
  "Same page"(row, other) {
    expect(createCleaner({ preset: "samePage" }).equivalent(textOf(row.URL), textOf(other))).toBe(true);
  },
  "Another page"(row, other) {
    const keys = [row.URL, other].map(textOf).map(createCleaner({ preset: "samePage" }).comparisonKey);
    expect(new Set([...keys, null]).size).toBe(3);
  },
  "Shares its key with": (row, other) => checkRemedy(spansOf(row.Preset), row, other, true),
  "Has another key than": (row, other) =>
    checkRemedy(
      PRESETS.filter((preset) => preset !== "samePage"),
      row,
      other,
      false,
    ),
};

describe.each(PAGES)("%s", (path) => {
  const page = read(path);

  test("its links lead to files and headings that exist", () => {
    for (const [, file, anchor] of page
      .replace(/(`+).*?\1/gs, "")
      .matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]+))?\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      expect(existsSync(join(ROOT, target)), target).toBe(true);
      if (anchor) expect(anchorsOf(read(target)), target).toContain(anchor);
    }
  });

  for (const row of rowsOf(page)) {
    for (const [heading, check] of Object.entries(ROW_CHECKS)) {
      if (row[heading]?.includes("`")) test(Object.values(row).join(" | "), () => check(row, row[heading]));
    }
  }

  const blocks = blocksOf(page, "js", "ts");
  if (blocks.length) {
    test("its code parses, and gives the results that it states", async () => {
      for (const code of blocks) expect(() => stripTypes(code)).not.toThrow();
      await runBlocks(blocks.filter(countClaims));
    });
  }

  for (const ruleSet of blocksOf(page, "json").map((json) => JSON.parse(json))) {
    if (!ruleSet.version) continue;
    test(`the rule set "${ruleSet.name}" passes its own examples`, () => {
      const { cleanUrl, equivalent } = createCleaner({ rules: [ruleSet] });
      const examples = ruleSet.rules.flatMap((rule) => rule.examples ?? []);
      expect(examples.map(({ url }) => cleanUrl(url))).toEqual(examples.map((example) => example.clean ?? example.url));
      for (const { url, same = [], different = [] } of examples) {
        expect([...same, ...different].filter((other) => equivalent(url, other))).toEqual(same);
      }
    });
  }
});

describe("the reference is complete", () => {
  const rows = rowsOf(read("docs/policy.md"));
  const shown = (heading) => rows.filter((row) => row[heading]).map((row) => fieldsOf(row[heading]));

  /** The refusal of an unknown field lists those that there are. */
  function fieldsListedFor(policy) {
    try {
      createCleaner(policy);
    } catch ({ message }) {
      return message.split("the fields are ")[1].split(", ");
    }
  }

  test.each(fieldsListedFor({ unknown: true }))("the policy field %s has an example", (field) => {
    expect(shown("Policy").flatMap(Object.keys)).toContain(field);
  });

  test.each(fieldsListedFor({ clean: { unknown: true } }))("the Form option %s has one for each value", (option) => {
    const values = shown("Form").flatMap((form) => form[option] ?? []);
    const named = values.map((value) => (value in FORM_OPTIONS[option].flags ? String(value) : GIVEN));
    expect(new Set(named)).toEqual(new Set(Object.keys(FORM_OPTIONS[option].flags)));
  });

  test.each(Object.keys(createCleaner()))("the call %s is described", (call) => {
    expect(read("docs/api.md")).toMatch(new RegExp(`\`(?:cleaner\\.)?${call}[(\`]`));
  });

  test.each(["Error", "Warning"])("each %s code is described", (kind) => {
    const [union] = read("bindings/runtime/result.ts").match(new RegExp(`type ${kind}Code =[^;]*`));
    const codes = rowsOf(read("docs/api.md")).flatMap((row) => spansOf(row[kind] ?? ""));
    expect(codes).toEqual(union.match(/(?<=")[a-z-]+(?=")/g));
  });
});

describe("doc comments", () => {
  // There the arrow is optional: a comment after an expression states its result if it starts like a value.
  const BARE_RESULT = /^(?!const |if )(.*;\s*\/\/) (?=["'[{\d]|true|false|null)/gm;
  const RECOMMENDED_CALLS =
    'import { clean, cleanText, cleanUrl, comparisonKey, deduplicate, equivalent, findLinks } from "urlwash/recommended";';
  const sources = ["bindings", "rules", "compiler", "entries"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((name) => name.endsWith(".ts"));
  const examples = sources.flatMap((name) =>
    Array.from(read(name).matchAll(/@example\s(.*?)\*\//gs), ([, text]) => [
      name,
      text.replace(/^ *\* ?/gm, "").replace(BARE_RESULT, "$1 => "),
    ]),
  );

  test.each(examples.filter(([, code]) => countClaims(code)))("%s: %s", (name, code) => {
    const imports = ["entries/recommended.ts", "entries/calls/documents.ts"].includes(name) ? RECOMMENDED_CALLS : "";
    return runBlocks([imports, "const cleaner = createCleaner();", code]);
  });
});
