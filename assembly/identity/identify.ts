// The stage between the clean URL and the key: it makes a URL the one spelling that stands for its page.
import { reportChange } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { ChangeKind, KeyRuleFlag, PolicyFlag, WarningFlag } from "../layout";
import { scratch } from "../memory";
import { normalizeAsBrowser, normalizeTargetAsBrowser, parsesAsBrowser } from "../parse/browser";
import { takeEditedText } from "../parse/rebuild";
import { applyPolicy } from "../pipeline";
import { matchGroups } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { selectPairs } from "../select/pairs";
import { listRemovedPairs } from "../select/removals";
import { policyHas } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { Choice, chooseRules } from "./choose";
import { numberOf } from "./match";
import { dropAllPairs, ignorePairs } from "./pairs";
import { finishRewrite } from "./rewrite";

/** How many rules may rewrite one URL, each taking up the last one's work. */
const MAX_REWRITES = 8;

/**
 * For a URL that has been through `applyPolicy`, and whose clean form is no longer needed. Returns the `KeyRuleFlag`s of
 * the rules that applied. `dropsQuery` tells that the key has no pairs but those that a rule spells.
 */
@inline
export function identify(url: MatchedUrl, dropsQuery: bool): i32 {
  if (parsesAsBrowser()) cleanAsBrowserSpellsIt(url);
  return HAS_KEY_RULES && policyHas(PolicyFlag.HasKeyRules) ? applyKeyRules(url, dropsQuery) : 0;
}

function cleanAsBrowserSpellsIt(url: MatchedUrl): void {
  if (normalizeAsBrowser(url)) cleanAgain(url);
  if (url.unwrapDepth && normalizeTargetAsBrowser(url)) cleanAgain(url);
}

/** One copy of `applyPolicy` for the rare cases here. */
function cleanAgain(url: MatchedUrl): void {
  applyPolicy(url);
}

function applyKeyRules(url: MatchedUrl, dropsQuery: bool): i32 {
  const applied = scratch<Buffer>();
  applied.clear();
  let effects = 0;
  let rewrites = 0;
  while (true) {
    const choice = chooseRules(url, applied);
    effects |= choice.effects;
    if (url.survivorCount) ignorePairs(url, choice);
    if (choice.effects & KeyRuleFlag.IgnoresFragment && !(effects & KeyRuleFlag.KeepsFragment)) {
      reportChange(ChangeKind.Remove, numberOf(choice.fragmentRule), url.fragmentStart, url.end, 0, 0);
      url.end = url.fragmentStart;
    }
    if (!choice.rewriter) return effects;
    if (rewrites++ === MAX_REWRITES) {
      url.warn(WarningFlag.RuleSkipped);
      return effects;
    }
    if (dropsQuery && choice.effects & KeyRuleFlag.SpellsQuery) dropAllPairs(url, choice);
    takeNewText(url, choice);
    const rewrite = choice.rewrite;
    if (rewrite) {
      applied.pushWord(choice.rewriter);
      matchRewritten(url, rewrite.hasNewHost, effects);
    } else {
      applied.clear();
      effects = 0;
      cleanAgain(url);
    }
  }
}

function takeNewText(url: MatchedUrl, choice: Choice): void {
  const rewrite = choice.rewrite;
  const text = rewrite ? finishRewrite(url, rewrite) : choice.target;
  const kind = rewrite ? ChangeKind.Rewrite : ChangeKind.Unwrap;
  reportChange(kind, numberOf(choice.rewriter), url.start, url.end, text.start, text.end);
  takeEditedText(url, text);
}

function matchRewritten(url: MatchedUrl, hasNewHost: bool, effects: i32): void {
  matchGroups(url);
  // A mirror's link has the trackers of the site that it mirrors. But no list may take the pairs that name the page.
  if (!hasNewHost || effects & KeyRuleFlag.SpellsQuery) return;
  selectPairs(url);
  listRemovedPairs(null, url);
}
