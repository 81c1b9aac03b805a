import { PolicyField } from "../layout";
import { read } from "./record";

/** The address of the compiled policy that calls run under. */
let policy: usize = 0;

export function usePolicy(address: usize): void {
  policy = address;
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
