import { FastPath, FormField, Part, TextFlag } from "../../assembly/layout.ts";
import { FORM_OPTIONS, type Form, type FormOption, GIVEN, type HostAliases } from "../policy/form-options.ts";
import { initialsOf } from "./fast-paths.ts";
import type { Address, ImageWriter } from "./image.ts";

type Given = number | string | readonly string[] | HostAliases;

/** The keys of `option.flags` that a value stands for. */
function choicesOf({ flags, isList, given }: FormOption, value: unknown): readonly string[] {
  if (isList) return (value as string[] | undefined) ?? [];
  if (!given) return Object.hasOwn(flags, String(value)) ? [String(value)] : [];
  // An option has either named values beside numbers, or texts that are all the user's own.
  if (typeof value === "string" && Object.keys(flags).length > 1) return Object.hasOwn(flags, value) ? [value] : [];
  return typeof value === "number" || Object.keys(value ?? {}).length ? [GIVEN] : [];
}

function writeGiven(image: ImageWriter, record: Address, field: FormField, value: Given): void {
  if (typeof value === "number") image.set(record, field, value);
  else if (typeof value === "string") image.link(record, field, image.text(value));
  else if (Array.isArray(value)) {
    image.link(record, field, image.texts(value));
    image.set(record, FormField.IndexInitials, initialsOf(value));
  } else {
    const entries = Object.entries(value).map(([from, to]) => image.entry(from, image.text(to)));
    image.link(record, field, image.table(entries));
  }
}

type AliasedForm = Form & { hostAliases: HostAliases };

/** Each option that the form sets, with the key of its `flags` that is chosen and the value that was given. */
function settingsOf(form: AliasedForm): [FormOption, string, unknown][] {
  return Object.entries(FORM_OPTIONS).flatMap(([name, option]) => {
    const value = form[name as keyof AliasedForm];
    return choicesOf(option, value).map((choice): [FormOption, string, unknown] => [option, choice, value]);
  });
}

function keepsPlainOrigin(form: AliasedForm): boolean {
  return settingsOf(form).every(
    ([{ parts, idleOnPlainOrigin }, choice]) => !parts.includes(Part.Origin) || idleOnPlainOrigin?.includes(choice),
  );
}

export function keepsPlainUrl(form: AliasedForm): boolean {
  return keepsPlainOrigin(form) && settingsOf(form).every(([{ parts }]) => parts.every((part) => part === Part.Origin));
}

/** With `sparesSignedQuery`, no pair of a signed URL is dropped or moved. */
export function compileForm(image: ImageWriter, form: AliasedForm, sparesSignedQuery: boolean): Address {
  const record = image.record(FormField.Count);
  const words = new Array<number>(Part.Count).fill(0);
  for (const [option, choice, value] of settingsOf(form)) {
    for (const part of option.parts) words[part] |= option.flags[choice];
    if (option.given && choice === GIVEN) writeGiven(image, record, option.given.field, value as Given);
  }
  for (const [part, flags] of words.entries()) image.set(record, part, flags);
  image.set(record, FormField.SignedQuery, words[Part.Query] & (sparesSignedQuery ? TextFlag.Any : ~0));
  const fastPaths =
    (keepsPlainOrigin(form) ? FastPath.KeepsPlainOrigin : 0) | (keepsPlainUrl(form) ? FastPath.KeepsPlainUrl : 0);
  image.set(record, FormField.FastPaths, fastPaths);
  return record;
}
