// Lowers regular expressions to what the core matches. The expression stays only where that is not the whole test.
import { EntryFlag, UNBOUNDED } from "../../assembly/layout.ts";
import { END, expandRegex, OPAQUE_CHARACTER, type Piece, type Sequence, START } from "./expand-regex.ts";
import type { NamePlan, PatternPlan } from "./plan.ts";

/** A name costs one hash lookup however many there are, whereas each glob is a scan. */
const SPELLED_IN_NAMES = 64;
const SPELLED_IN_GLOBS = 4;

const ANYTHING: Piece = { min: 0, max: Infinity };

/** A sequence that must match a whole text, from one that is searched. */
function asWhole(sequence: Sequence): Sequence {
  const started: Sequence = sequence[0] === START ? sequence.slice(1) : [ANYTHING, ...sequence];
  return started.at(-1) === END ? started.slice(0, -1) : [...started, ANYTHING];
}

function isExactInGlob(piece: Piece, ignoreCase: boolean): boolean {
  if (typeof piece === "string") return !piece.includes("*") && (ignoreCase || !/[a-z]/i.test(piece));
  return typeof piece === "object" && !piece.set && !piece.min;
}

function patternOf(sequences: Sequence[], expression: RegExp): PatternPlan {
  const globs = sequences.map((sequence) =>
    sequence
      .map((piece) => (typeof piece === "string" ? piece.toLowerCase() : "*"))
      .join("")
      .replace(/\*+/g, "*"),
  );
  const isExact = sequences.flat().every((piece) => isExactInGlob(piece, expression.ignoreCase));
  return { globs: globs.includes("*") ? ["*"] : [...new Set(globs)], regex: isExact ? undefined : { expression } };
}

export function lowerTextRegex(expression: RegExp): PatternPlan {
  return patternOf(expandRegex(expression, SPELLED_IN_GLOBS).map(asWhole), expression);
}

function splitHead(sequence: Sequence): [string, Sequence] {
  return typeof sequence[0] === "string" ? [sequence[0], sequence.slice(1)] : ["", sequence];
}

function leastLengthOf(piece: Piece): number {
  if (typeof piece === "symbol") return piece === OPAQUE_CHARACTER ? 1 : 0;
  return typeof piece === "string" ? piece.length : piece.min;
}

/** The one shortest match of a sequence whose runs can all be empty: `ref` for `[a-z]*ref[a-z]*`. */
function shortestMatchOf(sequence: Sequence): string | undefined {
  const needed = sequence.filter((piece) => typeof piece !== "object" || piece.min);
  return needed.every((piece) => typeof piece === "string") ? needed.join("") : undefined;
}

/** The shortest match is by far the commonest in real URLs, so it gets a plain entry and spares the expression. */
function planWithExpression(sequence: Sequence, whole: RegExp): NamePlan[] {
  const [key, tail] = splitHead(sequence);
  const shortest = shortestMatchOf(sequence);
  const plain = shortest ? [{ key: shortest }] : [];
  const tailMin = tail.reduce<number>((length, piece) => length + leastLengthOf(piece), plain.length);
  const pattern = patternOf([sequence], whole);
  return [...plain, { key, tailMin: Math.min(tailMin, UNBOUNDED), tailMax: UNBOUNDED, pattern }];
}

export function lowerNameRegex(source: string, matchCase: boolean): NamePlan[] {
  const flags = matchCase ? "" : "i";
  const whole = new RegExp(`^(?:${source})$`, flags);
  return expandRegex(new RegExp(source, flags), SPELLED_IN_NAMES).flatMap((anchored): NamePlan | NamePlan[] => {
    const sequence = anchored.slice(anchored[0] === START ? 1 : 0, anchored.at(-1) === END ? -1 : undefined);
    const [key, [tail, ...more]] = splitHead(sequence);
    if (tail === undefined) return { key };
    if (typeof tail === "object" && !more.length) {
      return { key, tailSet: tail.set, tailMin: Math.min(tail.min, UNBOUNDED), tailMax: Math.min(tail.max, UNBOUNDED) };
    }
    return planWithExpression(sequence, whole);
  });
}

export function lowerPairRegex(source: string, matchCase: boolean): NamePlan[] {
  const expression = new RegExp(source, matchCase ? "" : "i");
  const plans: NamePlan[] = [];
  const keyless: Sequence[] = [];
  for (const sequence of expandRegex(expression, SPELLED_IN_GLOBS).map(asWhole)) {
    const [head, rest] = splitHead(sequence);
    // Keys meet the decoded name and this expression the raw pair, so the key ends where the two could differ.
    const [, key = "", stop = "", value = ""] = /^([^=%+]*)(.?)(.*)$/s.exec(head) ?? [];
    const isWholeTest = rest.length === 1 && rest[0] === ANYTHING && !value && (stop === "=" || !stop);
    if (!head && !isWholeTest) keyless.push(sequence);
    else {
      const pattern = isWholeTest ? undefined : patternOf([sequence], expression);
      plans.push({ key, tailMax: stop === "=" ? 0 : UNBOUNDED, pattern, flags: EntryFlag.TestsPair });
    }
  }
  // Every pair is a candidate for these, so they share one entry.
  if (keyless.length)
    plans.push({ key: "", tailMax: UNBOUNDED, pattern: patternOf(keyless, expression), flags: EntryFlag.TestsPair });
  return plans;
}
