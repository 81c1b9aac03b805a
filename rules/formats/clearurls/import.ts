import type { Rewrite, Scope } from "../../types.ts";
import { RuleSetBuilder } from "../builder.ts";
import { nameOfRegex } from "../names.ts";
import { segmentRemovalOf } from "../path-edits.ts";
import { hasNode, isCharacter, parseRegex } from "../regex-syntax.ts";
import { joinHostScopes } from "../scopes.ts";
import { unsupported } from "../skipped.ts";
import { readJson } from "../source.ts";
import type { ImportResult } from "../types.ts";
import { scopeOfExceptionRegex, scopeOfUrlRegex } from "../url-regex.ts";
import { type Provider, readProviders } from "./read.ts";
import { convertRedirection } from "./redirections.ts";

/** 10/8, 100.64/10, 169.254/16, 172.16/12 and 192.168/16, less their first digit. */
const PRIVATE_NETWORKS = String.raw`0\.\d+|00\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])|69\.254|72\.(?:1[6-9]|2\d|3[01])|92\.168`;
/** ClearURLs leaves these alone. The lookahead keeps the core's own test down to two short globs. */
const LOCAL_HOSTS: Scope[] = [
  { hosts: ["=localhost", "=127.0.0.1"] },
  { url: { regex: String.raw`^https?://1(?=(?:${PRIVATE_NETWORKS})\.\d+\.\d+(?:[:/?#]|$))` } },
];

/** A raw rule deletes text anywhere in the URL. Here it edits the path, so it must not depend on the other parts. */
function convertRawRule(source: string): Rewrite {
  const looksBeyondPath = hasNode(
    parseRegex(source),
    (node) =>
      (node.type === "Assertion" && node.kind !== "word") ||
      (node.parent?.type === "Alternative" && isCharacter(node, "?#&")),
  );
  if (looksBeyondPath) unsupported("it edits or tests text outside the path");
  return segmentRemovalOf(source) ?? { regex: source, flags: "gi", replace: "" };
}

function addProvider(provider: Provider, builder: RuleSetBuilder): void {
  const { name, methods, place } = provider;
  if (methods.length && !methods.includes("GET")) unsupported("it does not apply to GET requests");
  const scope = scopeOfUrlRegex(provider.urlPattern);
  // An exception that cannot be read takes the provider with it, which would otherwise apply too widely.
  const except = joinHostScopes([
    ...provider.exceptions.map(scopeOfExceptionRegex),
    ...(scope.hosts ? [] : LOCAL_HOSTS),
  ]);
  builder.attemptEach(`${place}.redirections`, provider.redirections, (source) =>
    builder.add(`${name}:redirection`, { ...convertRedirection(source, scope), except }),
  );
  // ClearURLs stops at the block, so such a provider's other fields have no effect.
  if (provider.completeProvider) {
    builder.add(name, { ...scope, except, block: true });
    return;
  }
  const remove = builder.attemptEach(`${place}.rules`, provider.rules, nameOfRegex);
  const rewrite = builder.attemptEach(`${place}.rawRules`, provider.rawRules, convertRawRule);
  if (remove.length || rewrite.length) {
    builder.add(name, { ...scope, except, remove, removeFromFragment: remove, rewrite });
  }
  const referrals = builder.attemptEach(`${place}.referralMarketing`, provider.referralMarketing, nameOfRegex);
  if (referrals.length) {
    const actions = { remove: referrals, removeFromFragment: referrals };
    builder.add(`${name}:referral`, { category: "affiliate", ...scope, except, ...actions });
  }
}

/**
 * Imports a ClearURLs `data.json` or `data.min.json`. Its `referralMarketing` names get the category `affiliate`.
 *
 * @throws `SyntaxError` or `TypeError` with the place of the fault; `RangeError` for a text over 16 MiB.
 * @example
 * const { ruleSet, skipped } = importClearUrls('{ "providers": { "all": { "rules": ["trk_[a-z]+"] } } }');
 * createCleaner({ rules: [ruleSet] }).cleanUrl("https://shop.example/?trk_src=mail"); // "https://shop.example/"
 */
export function importClearUrls(text: string): ImportResult {
  const builder = new RuleSetBuilder("clearurls");
  for (const provider of readJson(text, "ClearURLs", readProviders)) {
    builder.attempt(provider.place, () => addProvider(provider, builder));
  }
  return builder.result();
}
