// Writes a regular expression out as a short list of plain sequences, which together match at least what it matches.
import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** `min` to `max` characters of the ASCII `set`, or without one of any. */
export interface Run {
  set?: string;
  min: number;
  max: number;
}

export const START = Symbol("^");
export const END = Symbol("$");
/** Something that only a regular-expression engine can test. */
export const OPAQUE = Symbol("opaque");
/** As `OPAQUE`, but known to take one character. */
export const OPAQUE_CHARACTER = Symbol("opaque character");

/** A string is literal ASCII. */
export type Piece = string | Run | typeof START | typeof END | typeof OPAQUE | typeof OPAQUE_CHARACTER;
export type Sequence = Piece[];

const MAX_SEQUENCES = 64;
const MAX_SOURCE_LENGTH = 1024;
const LAST_ASCII = 0x7f;
const UNKNOWN: Sequence[] = [[OPAQUE]];

function range(first: string, last: string): string {
  const from = first.charCodeAt(0);
  return String.fromCharCode(...Array.from({ length: last.charCodeAt(0) - from + 1 }, (_, index) => from + index));
}

/** The characters of an element that matches one of some ASCII characters. */
function membersOf(node: AST.Node): string | undefined {
  switch (node.type) {
    case "Character":
      return node.value <= LAST_ASCII ? String.fromCharCode(node.value) : undefined;
    case "CharacterClassRange": {
      const [first, last] = [membersOf(node.min), membersOf(node.max)];
      return first && last && range(first, last);
    }
    case "CharacterSet":
      if (node.kind === "any" || node.negate) return undefined;
      if (node.kind === "digit") return range("0", "9");
      return node.kind === "word" ? `${range("a", "z")}${range("A", "Z")}${range("0", "9")}_` : undefined;
    case "CharacterClass": {
      const parts = node.elements.map(membersOf);
      return node.negate || parts.includes(undefined) ? undefined : parts.join("");
    }
    default:
      return undefined;
  }
}

function concatenate(head: Sequence, tail: Sequence): Sequence {
  const [last, first] = [head.at(-1), tail[0]];
  const areLiterals = typeof last === "string" && typeof first === "string";
  return areLiterals ? [...head.slice(0, -1), last + first, ...tail.slice(1)] : [...head, ...tail];
}

class Expander {
  readonly #ignoreCase: boolean;
  readonly #largestSpelledClass: number;

  constructor(ignoreCase: boolean, largestSpelledClass: number) {
    this.#ignoreCase = ignoreCase;
    this.#largestSpelledClass = largestSpelledClass;
  }

  alternatives(alternatives: AST.Alternative[]): Sequence[] {
    const sequences = alternatives.flatMap(({ elements }) =>
      elements.reduce<Sequence[]>((heads, element) => this.#extend(heads, element), [[]]),
    );
    return sequences.length <= MAX_SEQUENCES ? sequences : UNKNOWN;
  }

  #extend(heads: Sequence[], element: AST.Element): Sequence[] {
    const options = this.#element(element);
    const tails = heads.length * options.length <= MAX_SEQUENCES ? options : UNKNOWN;
    return heads.flatMap((head) => tails.map((tail) => concatenate(head, tail)));
  }

  #element(node: AST.Element): Sequence[] {
    if (node.type === "Assertion") return node.kind === "start" ? [[START]] : node.kind === "end" ? [[END]] : UNKNOWN;
    if (node.type === "CapturingGroup" || (node.type === "Group" && !node.modifiers)) {
      return this.alternatives(node.alternatives);
    }
    if (node.type === "Quantifier") return this.#repeat(node);
    const members = membersOf(node);
    if (!members) return node.type.startsWith("Character") ? [[OPAQUE_CHARACTER]] : UNKNOWN;
    const distinct = new Set(this.#ignoreCase ? members.toLowerCase() : members);
    return distinct.size <= this.#largestSpelledClass ? [...distinct].map((char) => [char]) : this.#run(members, 1, 1);
  }

  #repeat({ element, min, max }: AST.Quantifier): Sequence[] {
    if (max === 1) return [...(min ? [] : [[]]), ...this.#element(element)];
    // The core counts bytes and not characters, which comes to the same only here.
    const isAnyRun = element.type === "CharacterSet" && element.kind === "any" && min <= 1 && max === Infinity;
    if (isAnyRun) return [[{ min, max }]];
    const members = membersOf(element);
    if (members) return this.#run(members, min, max);
    return min ? this.#element(element).map((first) => [...first, OPAQUE]) : UNKNOWN;
  }

  #run(members: string, min: number, max: number): Sequence[] {
    return [[{ set: this.#ignoreCase ? members.toLowerCase() + members.toUpperCase() : members, min, max }]];
  }
}

/** A class of up to `largestSpelledClass` characters becomes a sequence for each. Without case, literals are lower-case. */
export function expandRegex({ source, ignoreCase }: RegExp, largestSpelledClass: number): Sequence[] {
  if (source.length > MAX_SOURCE_LENGTH) return UNKNOWN;
  const { alternatives } = new RegExpParser().parsePattern(source);
  return new Expander(ignoreCase, largestSpelledClass).alternatives(alternatives);
}
