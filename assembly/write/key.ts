// The Form of a key.
import { identify } from "../identity/identify";
import { FormField, FragmentFlag, KeyRuleFlag, Part, PathFlag, PolicyField, QueryFlag, WORD } from "../layout";
import { MatchedUrl } from "../select/matched-url";
import { formFlags, setting } from "../tables/policy";
import { write } from "../tables/record";

const FORM_EFFECTS = KeyRuleFlag.KeepsFragment | KeyRuleFlag.KeepsIndex | KeyRuleFlag.SpellsQuery;
const FRAGMENT_OPTIONS =
  FragmentFlag.KeepState | FragmentFlag.KeepRoutes | FragmentFlag.RemoveAnchors | FragmentFlag.RemoveFragment;
const QUERY_OPTIONS = QueryFlag.RemoveQuery | QueryFlag.EssentialQuery;

const adjusted = memory.data(FormField.Count * WORD, WORD);

/** Makes the URL the spelling that stands for its page (see `identify`), and returns the Form to write that in. */
@inline
export function prepareKey(url: MatchedUrl): usize {
  const form = setting(PolicyField.KeyForm);
  const effects = identify(url, (formFlags(form, Part.Query) & QueryFlag.RemoveQuery) !== 0);
  return effects & FORM_EFFECTS ? adjust(form, effects) : form;
}

/** A copy of the form without the options that would drop what a rule says is part of the page's name. */
function adjust(form: usize, effects: i32): usize {
  for (let field = 0; field < FormField.Count; field++) write(adjusted, field, formFlags(form, field));
  if (effects & KeyRuleFlag.KeepsFragment) switchOff(Part.Fragment, FRAGMENT_OPTIONS);
  if (effects & KeyRuleFlag.KeepsIndex) switchOff(Part.Path, PathFlag.DirectoryIndex);
  if (effects & KeyRuleFlag.SpellsQuery) {
    switchOff(Part.Query, QUERY_OPTIONS);
    switchOff(FormField.SignedQuery, QUERY_OPTIONS);
  }
  return adjusted;
}

function switchOff(field: i32, options: i32): void {
  write(adjusted, field, formFlags(adjusted, field) & ~options);
}
