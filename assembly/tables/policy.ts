import { PolicyField, WORD } from "../layout";
import { read, write } from "./record";

/** A copy of the root of the policy that calls run under. At a fixed address, a setting is one load away. */
const policy = memory.data(PolicyField.Count * WORD, WORD);
let lastSerial: u32 = 0;

export function usePolicy(root: usize): void {
  if (!read(root, PolicyField.Serial)) write(root, PolicyField.Serial, ++lastSerial);
  for (let field = 0; field < PolicyField.Count; field++) write(policy, field, read(root, field));
}

export function setting(field: PolicyField): usize {
  return read(policy, field);
}

/** `flags` are those of a rule or of an entry. */
export function isSwitchedOff(flags: usize): bool {
  return (flags & setting(PolicyField.SwitchedOff)) !== 0;
}

export function policyHas(flags: i32): bool {
  return (setting(PolicyField.Flags) & flags) !== 0;
}

/** `word` is a `Part`, `FormField.SignedQuery` or `FormField.FastPaths`. */
export function formFlags(form: usize, word: i32): i32 {
  return <i32>read(form, word);
}
