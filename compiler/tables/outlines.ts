// What the URLs that a template matches have in common; see `Trait`.
import { OUTLINE_VALUES, Presence, Trait } from "../../assembly/layout.ts";
import type { Match, Template } from "../../rules/templates.ts";
import type { Address, ImageWriter } from "./image.ts";

/** For each trait, a mask of the values that it may have. */
export type Outline = number[];

const EVERY_VALUE = 2 ** OUTLINE_VALUES - 1;

export function anyOutline(): Outline {
  return new Array<number>(Trait.Count).fill(EVERY_VALUE);
}

function valuesWhere(test: (value: number) => boolean): number {
  return Array.from({ length: OUTLINE_VALUES }, (_, value) => (test(value) ? 1 << value : 0)).reduce((a, b) => a | b);
}

export function outlineOf(path: Template | undefined, { pairs, fragment }: Match): Outline {
  // No literal has these two. Here `>` is a run that may hold slashes, and `<` one that holds none.
  const sketch =
    path?.map(({ kind, literal }, index) => (index ? (kind === "any" ? ">" : "<") : "") + literal).join("") ?? ">";
  const outline = anyOutline();
  const require = (first: number, text = ""): void => {
    for (const [offset, char] of [...text].entries())
      outline[first + offset] = 1 << (char.charCodeAt(0) % OUTLINE_VALUES);
  };
  require(Trait.First, /^\/([^<>]{1,2})/.exec(sketch)?.[1]);
  require(Trait.Second, /^\/[^/>]*\/([^<>]{1,2})/.exec(sketch)?.[1]);
  const tail = /[^<>]{1,2}$/.exec(sketch)?.[0] ?? "";
  require(Trait.Last + 2 - tail.length, tail);

  const slashes = Math.min(sketch.split("/").length - 1, OUTLINE_VALUES - 1);
  outline[Trait.Slashes] = valuesWhere((count) => (sketch.includes(">") ? count >= slashes : count === slashes));
  const marks =
    (sketch.includes(";") ? Presence.Semicolon : 0) |
    (pairs.length ? Presence.Query : 0) |
    (fragment ? Presence.Fragment : 0);
  outline[Trait.Present] = valuesWhere((present) => (present & marks) === marks);
  return outline;
}

/** Writes, from `field` on, an outline that any of these fits in. */
export function writeOutline(image: ImageWriter, record: Address, field: number, outlines: readonly Outline[]): void {
  const union = (trait: number): number => outlines.reduce((all, outline) => all | outline[trait], 0);
  for (let trait = 0; trait < Trait.Count; trait += 2) {
    image.set(record, field + trait / 2, union(trait) | (union(trait + 1) << OUTLINE_VALUES));
  }
}
