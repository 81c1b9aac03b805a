// Finds the key rules that apply to the URL as it stands.
import { HAS_UNWRAPPING } from "../features";
import { GroupField, KeyGroupField, KeyRuleField, KeyRuleFlag, WORD } from "../layout";
import { url } from "../parse/url";
import { countOf, holdsWord, itemOf, read } from "../record";
import { groupAt, groups } from "../rules/groups";
import { forgetVerdicts } from "../rules/scope";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { findTargetBy } from "../unwrap/listed";
import { rebuild } from "../write/rebuild";
import { flagsOf, judgeKeyRule, mayApply, numberOf, readPath } from "./match";
import { spell } from "./spelling";

@unmanaged
class Choice {
  /** The rule that respells or unwraps the URL, or 0. Its work is ready in `spell`'s buffers or in `target`. */
  respeller: usize;
  /** The `KeyRuleFlag`s of that rule, and of those that apply and do not respell. */
  effects: i32;
  /** One of them that ignores the fragment. */
  fragmentRule: usize;
  /** A row of those that have an `only`. */
  narrowing: Buffer;
}

export const choice = changetype<Choice>(memory.data(<i32>offsetof<Choice>(), 8));
choice.narrowing = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** The rules that have respelled this URL. Each does so once. */
const spent = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function forgetSpentRules(): void {
  spent.clear();
}

export function spend(keyRule: usize): void {
  spent.pushWord(keyRule);
}

export function chooseRules(): void {
  if (!(url.removedCount && readsQueryText()) && tryToChoose()) return;
  // No tracker may decide whether a key rule applies, or end up in a wrapper's target.
  rebuild(url.pathStart, url.queryStart, url.fragmentStart, url.end);
  forgetVerdicts();
  tryToChoose();
}

/** False where a rule would unwrap a URL whose text still has its removed pairs. */
function tryToChoose(): bool {
  readPath();
  choice.respeller = 0;
  choice.effects = 0;
  choice.narrowing.clear();
  for (let at = groups.start; at < groups.end; at += WORD) {
    const keyRules = read(read(groupAt(at), GroupField.Keys), KeyGroupField.Rules);
    for (let index = 0; index < countOf(keyRules); index++) {
      const keyRule = itemOf(keyRules, index);
      if (!mayApply(keyRule)) continue;
      const flags = flagsOf(keyRule);
      if (flags & KeyRuleFlag.Respells && !mayRespell(keyRule)) continue;
      const match = judgeKeyRule(keyRule);
      if (!match) continue;
      if (flags & KeyRuleFlag.Unwraps) {
        if (url.removedCount) return false;
        tryToUnwrap(keyRule);
      } else if (flags & KeyRuleFlag.Respells) {
        spell(keyRule, match);
        choice.respeller = keyRule;
      } else takeEffects(keyRule);
    }
  }
  if (choice.respeller) takeEffects(choice.respeller);
  return true;
}

/** Of the rules that respell, the one written last wins, so that a user's comes before a built-in one. */
function mayRespell(keyRule: usize): bool {
  if (choice.respeller && numberOf(keyRule) < numberOf(choice.respeller)) return false;
  return !holdsWord(spent.start, spent.end, keyRule);
}

function tryToUnwrap(keyRule: usize): void {
  if (findTarget(keyRule)) choice.respeller = keyRule;
  // A try that fails spoils the target of an earlier one, which is then found again.
  else if (flagsOf(choice.respeller) & KeyRuleFlag.Unwraps) findTarget(choice.respeller);
}

function findTarget(keyRule: usize): bool {
  return HAS_UNWRAPPING && findTargetBy(read(keyRule, KeyRuleField.Rule));
}

function takeEffects(keyRule: usize): void {
  const flags = flagsOf(keyRule);
  choice.effects |= flags;
  if (flags & KeyRuleFlag.HasOnly) choice.narrowing.pushWord(keyRule);
  if (flags & KeyRuleFlag.IgnoresFragment) choice.fragmentRule = keyRule;
}

function readsQueryText(): bool {
  for (let at = groups.start; at < groups.end; at += WORD) {
    if (read(read(groupAt(at), GroupField.Keys), KeyGroupField.ReadsQueryText)) return true;
  }
  return false;
}
