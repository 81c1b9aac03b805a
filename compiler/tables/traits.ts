// What the URLs that a template matches have in common; see `Trait`.
import { Presence, TRAIT_VALUES, Trait } from "../../assembly/layout.ts";
import type { Match, Template } from "../../rules/templates.ts";
import type { Address, ImageWriter } from "./image.ts";

const EVERY_VALUE = 2 ** TRAIT_VALUES - 1;

function valuesWhere(test: (value: number) => boolean): number {
  return Array.from({ length: TRAIT_VALUES }, (_, value) => (test(value) ? 1 << value : 0)).reduce((a, b) => a | b);
}

/** No literal has these two: here `>` is a run that may hold slashes, and `<` one that holds none. */
function sketchOf(template: Template | undefined): string {
  return (
    template?.map(({ kind, literal }, index) => (index ? (kind === "any" ? ">" : "<") : "") + literal).join("") ?? ">"
  );
}

/** For each trait, a mask of the values that it may have. `presence` is what the rule needs beside its match. */
export function traitsOf(path: Template | undefined, { pairs, fragment }: Match, presence: number): number[] {
  const sketch = sketchOf(path);
  const traits = new Array<number>(Trait.Count).fill(EVERY_VALUE);
  const require = (first: number, text = ""): void => {
    for (const [offset, char] of [...text].entries()) traits[first + offset] = 1 << (char.charCodeAt(0) % TRAIT_VALUES);
  };
  require(Trait.First, /^\/([^<>]{1,2})/.exec(sketch)?.[1]);
  require(Trait.Second, /^(?:\/[^/>]*){1}\/([^<>])/.exec(sketch)?.[1]);
  require(Trait.Third, /^(?:\/[^/>]*){2}\/([^<>])/.exec(sketch)?.[1]);
  require(Trait.Name, /\/([^<>/])[^/>]*$/.exec(sketch)?.[1]);
  require(Trait.Fragment, /^[^<>]/.exec(sketchOf(fragment))?.[0]);
  const tail = /[^<>]{1,2}$/.exec(sketch)?.[0] ?? "";
  require(Trait.Last + 2 - tail.length, tail);

  const slashes = Math.min(sketch.split("/").length - 1, TRAIT_VALUES - 1);
  traits[Trait.Slashes] = valuesWhere((count) => (sketch.includes(">") ? count >= slashes : count === slashes));
  const marks =
    presence |
    (sketch.includes(";") ? Presence.NotPlain : 0) |
    (pairs.length ? Presence.Query : 0) |
    (fragment ? Presence.Fragment : 0);
  traits[Trait.Present] = valuesWhere((present) => (present & marks) === marks);
  return traits;
}

export function writeTraits(image: ImageWriter, record: Address, field: number, traits: readonly number[]): void {
  for (let trait = 0; trait < Trait.Count; trait += 2) {
    image.set(record, field + trait / 2, traits[trait] | (traits[trait + 1] << TRAIT_VALUES));
  }
}
