// Links that reach most of the core: those of the fixtures, and the examples of the built-in rules.
import { recommendedRules, samePageRules } from "urlwash/rules";
import { DOCUMENT_CALLS, FIXTURE_GROUPS } from "./compiled-fixtures.js";

const examples = [recommendedRules, samePageRules].flatMap(({ rules }) => rules.flatMap((rule) => rule.examples ?? []));

export const EXAMPLE_LINKS = examples.flatMap(({ url, same = [], different = [] }) => [url, ...same, ...different]);

/** Each can be written in UTF-8. */
export const LINKS = FIXTURE_GROUPS.flatMap(({ call, cases }) => cases.map((fixture) => ({ call, ...fixture })))
  .flatMap(({ call, args }) => (DOCUMENT_CALLS.includes(call) ? [] : [args[0]]))
  .filter((link) => typeof link === "string" && link.isWellFormed())
  .concat(EXAMPLE_LINKS);
