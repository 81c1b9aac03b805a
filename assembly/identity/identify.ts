// The stage between the clean URL and the key: key rules make `url` the one spelling that stands for its page.
import { reportChange } from "../explain";
import { HAS_KEY_RULES } from "../features";
import {
  ChangeKind,
  FormField,
  FragmentFlag,
  KeyRuleField,
  KeyRuleFlag,
  Part,
  PathFlag,
  PolicyField,
  PolicyFlag,
  QueryFlag,
  ResultField,
  WarningFlag,
  WORD,
} from "../layout";
import { parsesAsBrowser, respellAsBrowser, respellTargetAsBrowser } from "../parse/browser";
import { tokenize } from "../parse/tokenize";
import { pairCount, url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { formFlags, policyHas, setting } from "../policy";
import { read, write } from "../record";
import { result, warn } from "../result";
import { collectActions, matchGroups } from "../rules/groups";
import { removedNames } from "../rules/removals";
import { forgetVerdicts } from "../rules/scope";
import { selectPairs } from "../rules/select";
import { target } from "../unwrap/target";
import { writeUrl } from "../write/writer";
import { choice, chooseRules, forgetSpentRules, spend } from "./choose";
import { flagsOf, numberOf } from "./match";
import { dropAllPairs, ignorePairs } from "./pairs";
import { respell } from "./spelling";

/** How many rules may respell one URL, each taking up the last one's work. */
const MAX_RESPELLINGS = 8;

const adjustedForm = memory.data(FormField.Count * WORD, WORD);

@inline
function hasKeyRules(): bool {
  return HAS_KEY_RULES && policyHas(PolicyFlag.HasKeyRules);
}

/** Whether `identify` may change `url` and its buffers. */
@inline
export function keyNeedsOwnUrl(): bool {
  return hasKeyRules() || parsesAsBrowser();
}

/** As `writeUrl`, for the key. It may change `url` and its buffers, so the clean URL is written and put away first. */
export function writeKey(): i32 {
  return writeUrl(identify());
}

/** After `applyPolicy`: applies the key rules to `url`, and returns the Form to write it in. */
@inline
export function identify(): usize {
  const form = setting(PolicyField.KeyForm);
  return keyNeedsOwnUrl() ? findOwnUrl(form) : form;
}

function findOwnUrl(form: usize): usize {
  // These tell of the clean URL, whatever is found on the way to the key.
  const isTracked = url.isTracked;
  const removedLength = removedNames.length;
  if (parsesAsBrowser()) cleanAsBrowserSpellsIt();
  const adjusted = hasKeyRules() ? applyKeyRules(form) : form;
  url.isTracked = isTracked;
  removedNames.end = removedNames.start + removedLength;
  return adjusted;
}

function cleanAsBrowserSpellsIt(): void {
  if (respellAsBrowser()) applyPolicy();
  if (url.isTracked && read(result, ResultField.UnwrapDepth) && respellTargetAsBrowser()) applyPolicy();
}

function applyKeyRules(form: usize): usize {
  const removesQuery = (formFlags(form, Part.Query) & QueryFlag.RemoveQuery) !== 0;
  let effects = 0;
  forgetSpentRules();
  for (let round = 0; ; round++) {
    chooseRules();
    effects |= choice.effects;
    if (url.removedCount < pairCount()) ignorePairs();
    if (choice.effects & KeyRuleFlag.IgnoresFragment && !(effects & KeyRuleFlag.KeepsFragment)) dropFragment();
    if (!choice.respeller) break;
    if (round === MAX_RESPELLINGS) {
      warn(WarningFlag.RuleSkipped);
      break;
    }
    if (removesQuery && choice.effects & KeyRuleFlag.SpellsQuery) dropAllPairs(choice.respeller);
    if (flagsOf(choice.respeller) & KeyRuleFlag.Unwraps) effects = 0;
    moveOn(choice.respeller, effects);
  }
  return effects & FORM_EFFECTS ? adjust(form, effects) : form;
}

function dropFragment(): void {
  reportChange(ChangeKind.Remove, numberOf(choice.fragmentRule), url.fragmentStart, url.end, 0, 0);
  url.end = url.fragmentStart;
}

/** Makes `url` what the rule says, and finds the rules for that. */
function moveOn(keyRule: usize, effects: i32): void {
  const unwraps = (flagsOf(keyRule) & KeyRuleFlag.Unwraps) !== 0;
  const wasSigned = url.isSigned;
  const next = unwraps ? target : respell(keyRule);
  reportChange(
    unwraps ? ChangeKind.Unwrap : ChangeKind.Rewrite,
    numberOf(keyRule),
    url.start,
    url.end,
    next.start,
    next.end,
  );
  tokenize(next.start, next.end);
  if (unwraps) {
    forgetSpentRules();
    applyPolicy();
    return;
  }
  spend(keyRule);
  url.isSigned = wasSigned;
  const hasNewHost = read(keyRule, KeyRuleField.Host) !== 0;
  if (hasNewHost) matchGroups();
  forgetVerdicts();
  collectActions();
  // A mirror's link has the trackers of the site that it mirrors. But no list may take the pairs that name the page.
  if (hasNewHost && !(effects & KeyRuleFlag.SpellsQuery)) selectPairs();
}

const FORM_EFFECTS = KeyRuleFlag.KeepsFragment | KeyRuleFlag.KeepsIndex | KeyRuleFlag.SpellsQuery;
const FRAGMENT_OPTIONS =
  FragmentFlag.KeepState | FragmentFlag.KeepRoutes | FragmentFlag.RemoveAnchors | FragmentFlag.RemoveFragment;

/** A copy of the form without the options that would drop what a rule says is part of the page's name. */
function adjust(form: usize, effects: i32): usize {
  for (let field = 0; field < FormField.Count; field++) write(adjustedForm, field, read(form, field));
  if (effects & KeyRuleFlag.KeepsFragment) switchOff(Part.Fragment, FRAGMENT_OPTIONS);
  if (effects & KeyRuleFlag.KeepsIndex) switchOff(Part.Path, PathFlag.DirectoryIndex);
  if (effects & KeyRuleFlag.SpellsQuery) {
    switchOff(Part.Query, QueryFlag.RemoveQuery | QueryFlag.EssentialQuery);
    switchOff(FormField.SignedQuery, QueryFlag.RemoveQuery | QueryFlag.EssentialQuery);
  }
  return adjustedForm;
}

function switchOff(field: i32, options: i32): void {
  write(adjustedForm, field, formFlags(adjustedForm, field) & ~options);
}
