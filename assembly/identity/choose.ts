// Finds the key rules that apply to the URL as it stands.
import { HAS_UNWRAPPING } from "../features";
import { ActionFlag, KeyRuleField, KeyRuleFlag, MatchField, WORD } from "../layout";
import { scratch } from "../memory";
import { replaceText, textWith } from "../parse/rebuild";
import { matchGroups } from "../select/groups";
import { MatchedUrl } from "../select/matched-url";
import { isSwitchedOff } from "../tables/policy";
import { holdsWord, read } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Span } from "../text/span";
import { findTargetBy } from "../unwrap/listed";
import { cutEdition } from "./edition";
import { confirmKeyRule, fitsMatch, flagsOf, numberOf } from "./match";
import { keyPathOf } from "./path";
import { findCandidates } from "./prefilter";
import { beginRewrite, Cut, Rewrite } from "./rewrite";
import { cutTitle } from "./title";

@unmanaged
export class Choice {
  /** The rule that rewrites or unwraps the URL, or 0. */
  rewriter: usize;
  /** Its work, where it rewrites; else `target` has it. */
  rewrite: Rewrite | null;
  target: Span;
  /** The `KeyRuleFlag`s of that rule, and of those that apply and do neither. */
  effects: i32;
  /** One of them that ignores the fragment. */
  fragmentRule: usize;
  /** A row of those that have an `only`. */
  onlyRules: Buffer;

  add(keyRule: usize): void {
    const flags = flagsOf(keyRule);
    this.effects |= flags;
    if (flags & KeyRuleFlag.HasOnly) this.onlyRules.pushWord(keyRule);
    if (flags & KeyRuleFlag.IgnoresFragment) this.fragmentRule = keyRule;
  }
}

const onlyRules = scratch<Buffer>();
const targetCopy = scratch<Buffer>();

/** `applied` lists the rules that have rewritten this URL. Each does so once. */
export function chooseRules(url: MatchedUrl, applied: Span): Choice {
  const choice = scratch<Choice>();
  choice.onlyRules = onlyRules;
  choice.target = targetCopy;
  let needsRebuild = url.can(ActionFlag.KeyReadsQuery) && url.removedCount !== 0;
  while (needsRebuild || !tryToChoose(url, applied, choice)) {
    // No tracker may decide whether a key rule applies, or end up in a wrapper's target.
    replaceText(url, textWith(url));
    matchGroups(url);
    needsRebuild = false;
  }
  return choice;
}

/** False where a rule would unwrap a URL whose text still has its removed pairs. */
@inline
function tryToChoose(url: MatchedUrl, applied: Span, choice: Choice): bool {
  choice.rewriter = 0;
  choice.rewrite = null;
  choice.effects = 0;
  onlyRules.clear();
  const path = keyPathOf(url);
  const candidates = findCandidates(url, path);
  // The rule that needs no more of its matches tried.
  let settled: usize = 0;
  for (let at = candidates.start; at < candidates.end; at += WORD) {
    const record = read(at, 0);
    const keyRule = read(record, MatchField.KeyRule);
    const flags = flagsOf(keyRule);
    if ((keyRule === settled) | isSwitchedOff(flags)) continue;
    if (choice.rewriter | applied.length) {
      if (flags & KeyRuleFlag.Rewrites && !mayRewrite(keyRule, choice.rewriter, applied)) continue;
    }
    let cut: Cut | null = null;
    // Before the match and the scope, since it rules out more URLs for less.
    if (flags & KeyRuleFlag.Cuts) {
      cut = flags & KeyRuleFlag.CutsTitle ? cutTitle(url, path, keyRule) : cutEdition(url, path, keyRule, flags);
      if (!cut) {
        settled = keyRule;
        continue;
      }
    }
    const match = fitsMatch(url, path, record);
    if (!match) continue;
    settled = keyRule;
    if (!confirmKeyRule(url, path, keyRule)) continue;
    if (flags & KeyRuleFlag.Unwraps) {
      if (url.removedCount) return false;
      const target = HAS_UNWRAPPING ? findTargetBy(url, read(keyRule, KeyRuleField.Rule)) : null;
      if (!target) continue;
      targetCopy.set(target.start, target.end);
      choice.rewriter = keyRule;
      choice.rewrite = null;
    } else if (flags & KeyRuleFlag.Rewrites) {
      choice.rewriter = keyRule;
      choice.rewrite = beginRewrite(url, keyRule, match, cut);
    } else choice.add(keyRule);
  }
  if (choice.rewriter) choice.add(choice.rewriter);
  return true;
}

/** Of the rules that rewrite, the one written last wins, so that a user's comes before a built-in one. */
function mayRewrite(keyRule: usize, rival: usize, applied: Span): bool {
  if (rival && numberOf(keyRule) < numberOf(rival)) return false;
  return !holdsWord(applied.start, applied.end, keyRule);
}
