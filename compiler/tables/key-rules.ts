// Writes the key rules of one group, as assembly/layout/identity.ts lays them out.
import {
  EntryField,
  EntryFlag,
  GroupField,
  KeyRuleField,
  KeyRuleFlag,
  MATCHES_PER_PREFILTER,
  MatchField,
  PieceField,
  PieceFlag,
  PrefilterField,
  Presence,
  StepField,
  Wildcard,
} from "../../assembly/layout.ts";
import { lowercaseAscii } from "../../bindings/common/ascii.ts";
import {
  KINDS,
  type Match,
  type PairTemplate,
  type Piece,
  parseMatch,
  parsePair,
  parseSpelling,
  type Template,
} from "../../rules/templates.ts";
import { commonTextOf, cutFlagsOf, withQueryMarkers } from "./editions.ts";
import type { Address, ImageWriter } from "./image.ts";
import { type KeyPlan, planLiteralName } from "./plan.ts";
import { traitsOf, writeTraits } from "./traits.ts";

const EDIT_FLAGS: Record<Piece["edits"][number], PieceFlag> = {
  lower: PieceFlag.Lower,
  upper: PieceFlag.Upper,
  capital: PieceFlag.Capital,
  underscores: PieceFlag.Underscores,
  decoded: PieceFlag.Decoded,
};

const ANY_URL: Match = { paths: [], pairs: [] };

/** All that a rule does besides naming pairs has a flag. */
function flagsOf(key: KeyPlan): number {
  const cuts = (key.idAfter ? KeyRuleFlag.CutsTitle : 0) | cutFlagsOf(key);
  return (
    cuts |
    (key.onlyArticles ? KeyRuleFlag.NeedsArticle : 0) |
    (key.as || key.host || key.unwrap || cuts ? KeyRuleFlag.Rewrites : 0) |
    (key.unwrap ? KeyRuleFlag.Unwraps : 0) |
    (key.only ? KeyRuleFlag.HasOnly : 0) |
    (key.fragment === "keep" ? KeyRuleFlag.KeepsFragment : 0) |
    (key.fragment === "ignore" ? KeyRuleFlag.IgnoresFragment : 0) |
    (key.keepIndex ? KeyRuleFlag.KeepsIndex : 0) |
    (key.as?.includes("?") ? KeyRuleFlag.SpellsQuery : 0)
  );
}

function needsFragment({ match = [""] }: KeyPlan): boolean {
  return [match].flat().every((template) => template.includes("#"));
}

/** Writes one rule. A capture has the number of its name's place in `host` and `as`, and no number without one. */
class KeyRuleWriter {
  readonly record: Address;
  readonly #image: ImageWriter;
  readonly #key: KeyPlan;
  readonly #pieces: Piece[];
  readonly #hostPieces: Piece[];
  readonly #names: string[];

  constructor(image: ImageWriter, key: KeyPlan) {
    this.record = image.record(KeyRuleField.Count);
    this.#image = image;
    this.#key = key;
    this.#pieces = key.as ? parseSpelling(key.as) : [];
    this.#hostPieces = key.host ? parseSpelling(key.host) : [];
    this.#names = [...this.#hostPieces, ...this.#pieces].flatMap((piece) => piece.name || []);
  }

  /** Returns how many match records it has. */
  write(rule: Address, switches: number): number {
    const { record } = this;
    const [image, key] = [this.#image, this.#key];
    const matches = key.match ? [key.match].flat().map(parseMatch) : [ANY_URL];
    const records = matches.flatMap((match) => this.#match(match));
    image.set(record, KeyRuleField.Flags, flagsOf(key) | switches);
    image.link(record, KeyRuleField.Rule, rule);
    image.link(record, KeyRuleField.Matches, image.list(records, Number));
    image.link(record, KeyRuleField.Host, image.list(this.#hostPieces, this.#piece));
    image.link(record, KeyRuleField.Spelling, image.list(this.#pieces, this.#piece));
    image.link(record, KeyRuleField.Only, image.table(this.entries(key.only)));
    const words = (key.edition?.markers ?? key.idAfter ?? []).map(lowercaseAscii);
    image.link(record, KeyRuleField.Words, image.texts(words));
    if (key.edition) image.link(record, KeyRuleField.CommonText, image.text(commonTextOf(words)));
    return records.length;
  }

  /** Those of the rule's own tables lead nowhere, since an image holds no cycle. */
  entries(pairs: readonly string[] = [], target: Address = 0): Address[] {
    return pairs.map((pair) => this.#entry(parsePair(pair), target));
  }

  #entry({ name, value }: PairTemplate, target: Address = 0): Address {
    const image = this.#image;
    const { matchCase } = this.#key;
    const { key, tailMax } = planLiteralName(matchCase ? name : lowercaseAscii(name));
    const entry = image.entry(key, target);
    image.set(entry, EntryField.TailMax, tailMax);
    image.set(entry, EntryField.Flags, matchCase ? EntryFlag.MatchCase : 0);
    image.link(entry, EntryField.Pattern, this.#template(value));
    return entry;
  }

  #match(match: Match): Address[] {
    const { paths, pairs, fragment } = match;
    const image = this.#image;
    const entries = pairs.map((pair) => this.#entry(pair));
    // Never looked up, but a table is what gives entries their masks.
    const table = image.table(entries);
    return (paths.length ? paths : [undefined]).map((path) => {
      const record = image.record(MatchField.Count);
      writeTraits(image, record, MatchField.Traits, traitsOf(path, match, this.#key.idAfter ? Presence.Number : 0));
      image.link(record, MatchField.Path, this.#template(path));
      image.link(record, MatchField.Fragment, this.#template(fragment));
      image.link(record, MatchField.Pairs, table);
      return record;
    });
  }

  #template(steps: Template | undefined): Address {
    const image = this.#image;
    return image.list(steps, ({ name, kind, min, max, literal }) => {
      const record = image.record(StepField.Count);
      if (KINDS[kind]) image.link(record, StepField.Characters, image.charSet(KINDS[kind]));
      else image.set(record, StepField.Characters, kind === "any" ? Wildcard.Any : Wildcard.NoSlash);
      image.set(record, StepField.Min, min);
      image.set(record, StepField.Max, max);
      image.set(record, StepField.Capture, this.#names.indexOf(name) + 1);
      image.link(record, StepField.Literal, image.text(literal));
      return record;
    });
  }

  readonly #piece = ({ text, name, edits, isInQuery }: Piece): Address => {
    const image = this.#image;
    const record = image.record(PieceField.Count);
    const flags = edits.reduce((all, edit) => all | EDIT_FLAGS[edit], isInQuery ? PieceFlag.InQuery : 0);
    image.link(record, PieceField.Text, image.text(text));
    image.set(record, PieceField.Capture, this.#names.indexOf(name) + 1);
    image.set(record, PieceField.Flags, flags);
    return record;
  };
}

/** `rule` is the record that holds the scope. */
export interface KeyOfRule {
  key: KeyPlan;
  rule: Address;
  switches: number;
}

/** Fills in the group's fields for its key rules. */
export function writeKeyRules(image: ImageWriter, group: Address, keys: readonly KeyOfRule[]): void {
  const acting: Address[] = [];
  const actingOnFragments: Address[] = [];
  let matchCount = 0;
  const ignored: Address[][] = [];
  const kept: Address[][] = [];
  for (const { key, rule, switches } of keys.flatMap((one) =>
    withQueryMarkers(one.key).map((key) => ({ ...one, key })),
  )) {
    const writer = new KeyRuleWriter(image, key);
    const count = writer.write(rule, switches);
    ignored.push(writer.entries(key.ignore, writer.record));
    kept.push(writer.entries(key.keep, writer.record));
    if (!(flagsOf(key) & ~KeyRuleFlag.NeedsArticle)) continue;
    (needsFragment(key) ? actingOnFragments : acting).push(writer.record);
    matchCount += count;
  }
  let prefilter: Address = 0;
  for (let covered = 0; covered < matchCount; covered += MATCHES_PER_PREFILTER) {
    const next = prefilter;
    prefilter = image.record(PrefilterField.Count);
    image.link(prefilter, PrefilterField.Next, next);
  }
  image.link(group, GroupField.KeyRules, image.list([...actingOnFragments, ...acting].reverse(), Number));
  image.link(group, GroupField.Prefilter, prefilter);
  image.link(group, GroupField.IgnoredInKey, image.table(ignored.flat()));
  image.link(group, GroupField.KeptInKey, image.table(kept.flat()));
}
