import { ActionFlag, GroupField } from "../../assembly/layout.ts";
import { EVERY_CLASS, pathClassesOf } from "./fast-paths.ts";
import type { Address, ImageWriter } from "./image.ts";
import { writeKeyGroup } from "./key-rules.ts";
import type { KeyPlan, PatternPlan } from "./plan.ts";

/** Collects the entries and actions of the rules that have the same `hosts`. */
export class Group {
  readonly record: Address;
  readonly removals: Address[] = [];
  readonly fragmentRemovals: Address[] = [];
  readonly keeps: Address[] = [];
  readonly keys: [KeyPlan, Address][] = [];
  keepsFromFirstPrefix = false;
  readonly #actions: Address[] = [];
  #flags = 0;
  #pathBoundFlags = 0;
  #firstClasses = 0;
  #secondClasses = 0;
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
    const firstClasses = pathClassesOf(path, 1);
    this.#actions.push(rule);
    if (firstClasses === EVERY_CLASS) this.#flags |= flags;
    else {
      this.#pathBoundFlags |= flags;
      this.#firstClasses |= firstClasses;
      this.#secondClasses |= pathClassesOf(path, 2);
    }
  }

  write(image: ImageWriter): void {
    const { record } = this;
    const nameFlags =
      (this.fragmentRemovals.length ? ActionFlag.RemoveFromFragment : 0) |
      (this.keeps.length ? ActionFlag.KeepNames : 0) |
      (this.keepsFromFirstPrefix ? ActionFlag.KeepFromFirstPrefix : 0) |
      (this.keys.some(([key]) => key.readsQueryText) ? ActionFlag.KeyReadsQuery : 0);
    image.set(record, GroupField.Flags, this.#flags | nameFlags);
    image.set(record, GroupField.PathBoundFlags, this.#pathBoundFlags);
    image.set(record, GroupField.FirstClasses, this.#firstClasses);
    image.set(record, GroupField.SecondClasses, this.#secondClasses);
    image.link(record, GroupField.Removals, image.table(this.removals));
    image.link(record, GroupField.FragmentRemovals, image.table(this.fragmentRemovals));
    image.link(record, GroupField.Keeps, image.table(this.keeps));
    image.link(record, GroupField.Token, this.#token);
    image.link(record, GroupField.Actions, image.list(this.#actions, Number));
    image.link(record, GroupField.Keys, writeKeyGroup(image, this.keys));
  }
}
