// Rounds that hold what `urlwash compile` makes against `createCleaner`.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { compileAhead } from "../dist/compiler/module/ahead.js";
import { BARE_CORES, buildCore } from "../scripts/cores.js";
import { importCompiled, instantiateBare, libraryAnswers, NEEDS_BROWSER } from "../test/support/compile.js";
import { randomPolicy, randomRuleSet } from "./policies.js";
import { mutate, randomUrl } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {import("./rounds.js").Attempt} Attempt
 */

/** Compiling a policy takes as long as some thousand URLs do. */
const BATCH = 2000;
/** Node never frees a module that it has imported. */
const MOST_MODULES = 150;
const HOSTS = ["xn--bcher-kva.example", "xn--e1afmkfd.xn--p1ai", "xn--r8jz45g", "[1:a::f]", "1.2.3.4:81", "u:p@h"];
const HOST_PIECES = [..."0123456789abkxz-.:@[]%", "xn--", "%2e", "%41", "0x", "::", "é"];

const modules = [];

/** @param {Random} random */
function policyOf(random) {
  const policy = random.oneIn(3) ? { preset: randomPolicy(random).preset } : randomPolicy(random);
  if (random.oneIn(2)) policy.rules = random.some(1, 3, () => randomRuleSet(random));
  return policy;
}

/** @param {Random} random @param {Attempt} attempt */
export async function compiledModules(random, attempt) {
  const [freshPolicy, hasDocuments, place] = [policyOf(random), random.oneIn(3), random.below(MOST_MODULES)];
  modules[place] ??= [freshPolicy, hasDocuments, await importCompiled(freshPolicy, { documents: hasDocuments })];
  const [policy, documents, compiled] = modules[place];
  const cleaner = createCleaner(policy);
  for (const url of random.some(BATCH, BATCH, () => randomUrl(random))) {
    attempt({ policy, documents, url }, () => {
      assert.equal(compiled.fingerprint, cleaner.fingerprint);
      for (const call of ["clean", "cleanUrl", "comparisonKey"])
        assert.deepEqual(compiled[call](url), cleaner[call](url));
      if (!documents) return;
      const text = `(${url}) <a href="${url}">`;
      for (const call of ["cleanText", "cleanHtml", "findLinks"])
        assert.deepEqual(compiled[call](text), cleaner[call](text));
    });
  }
}

/** The bare module reads hosts itself, where the library asks the platform. @param {Random} random */
function urlWithOddHost(random) {
  let host = random.pick(HOSTS);
  do host = mutate(random, host, HOST_PIECES);
  while (random.oneIn(2));
  return `https://${host}/a`;
}

/** @param {Random} random @param {Attempt} attempt */
export async function bareModules(random, attempt) {
  let policy;
  do policy = { ...policyOf(random), ...(random.oneIn(2) && { parser: "browser" }) };
  while (compileAhead(policy).compiled.regexes.length);
  // The debug core has assertions and guard bytes.
  const core = random.oneIn(2) ? await buildCore({ ...BARE_CORES.bare, target: "debug" }) : undefined;
  const [bare, cleaner] = [instantiateBare(policy, core), createCleaner(policy)];
  for (const text of random.some(BATCH, BATCH, () => (random.oneIn(5) ? urlWithOddHost(random) : randomUrl(random)))) {
    const url = text.toWellFormed();
    attempt({ policy, url }, () => {
      for (const [call, expected] of Object.entries(libraryAnswers(cleaner, url))) {
        const answer = bare[call](url);
        if (answer !== NEEDS_BROWSER) assert.equal(answer, expected, call);
      }
    });
  }
}
