import { FormField, PolicyField } from "./layout";
import { fieldAddress, read } from "./record";

/** The address of the compiled policy that calls run under. */
let policy: usize = 0;

export function usePolicy(address: usize): void {
  policy = address;
}

export function setting(field: PolicyField): usize {
  return read(policy, field);
}

export function settingAddress(field: PolicyField): usize {
  return fieldAddress(policy, field);
}

export function policyHas(flags: i32): bool {
  return (setting(PolicyField.Flags) & flags) !== 0;
}

export function formHas(form: PolicyField, flags: i32): bool {
  return (read(setting(form), FormField.Flags) & flags) !== 0;
}
