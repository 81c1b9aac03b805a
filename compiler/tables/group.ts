import { ActionFlag, BYTE_CLASSES, GroupField, PathStartField } from "../../assembly/layout.ts";
import { pathStartsOf } from "./fast-paths.ts";
import type { Address, ImageWriter } from "./image.ts";
import { type KeyOfRule, writeKeyRules } from "./key-rules.ts";
import type { PatternPlan } from "./plan.ts";

/** Collects the entries and actions of the rules that have the same `hosts`. */
export class Group {
  readonly record: Address;
  readonly removals: Address[] = [];
  readonly fragmentRemovals: Address[] = [];
  readonly keeps: Address[] = [];
  readonly keys: KeyOfRule[] = [];
  keepsFromFirstPrefix = false;
  readonly #actions: Address[] = [];
  #flags = 0;
  #allFlags = 0;
  readonly #pathStarts: number[] = [];
  #token: Address = 0;

  constructor(image: ImageWriter) {
    this.record = image.record(GroupField.Count);
  }

  get hasActions(): boolean {
    return this.#actions.length > 0;
  }

  get isEmpty(): boolean {
    return [this.#actions, this.removals, this.fragmentRemovals, this.keeps, this.keys].every(({ length }) => !length);
  }

  token(image: ImageWriter): Address {
    this.#token ||= image.record(1);
    return this.#token;
  }

  addActions(rule: Address, flags: number, path: readonly PatternPlan[] | undefined): void {
    const starts = pathStartsOf(path);
    this.#actions.push(rule);
    this.#allFlags |= flags;
    if (!starts.length) this.#flags |= flags;
    for (const [first, second, third] of starts) {
      const record = first * PathStartField.Count;
      this.#pathStarts[record + PathStartField.Second] |= second;
      this.#pathStarts[record + PathStartField.Third] |= third;
      this.#pathStarts[record + PathStartField.Flags] |= flags;
    }
  }

  write(image: ImageWriter): void {
    const { record } = this;
    const nameFlags =
      (this.fragmentRemovals.length ? ActionFlag.RemoveFromFragment : 0) |
      (this.keepsFromFirstPrefix ? ActionFlag.KeepFromFirstPrefix : 0) |
      (this.keys.some(({ key }) => key.readsQueryText) ? ActionFlag.KeyReadsQuery : 0);
    image.set(record, GroupField.Flags, this.#flags | nameFlags);
    image.set(record, GroupField.AllFlags, this.#allFlags | nameFlags);
    const pathStarts = this.#pathStarts.length && image.record(BYTE_CLASSES * PathStartField.Count);
    for (const [field, word] of this.#pathStarts.entries()) image.set(pathStarts, field, word);
    image.link(record, GroupField.PathStarts, pathStarts);
    image.link(record, GroupField.Removals, image.table(this.removals));
    image.link(record, GroupField.FragmentRemovals, image.table(this.fragmentRemovals));
    image.link(record, GroupField.Keeps, image.table(this.keeps));
    image.link(record, GroupField.Token, this.#token);
    image.link(record, GroupField.Actions, image.list(this.#actions, Number));
    writeKeyRules(image, record, this.keys);
  }
}
