import { USES_PLAIN_TEXT } from "../features";
import { WarningFlag } from "../layout";
import { Char, PLAIN, peek } from "../text/chars";
import { PAIR_OF_BLOCKS, placesOf, placesOutside } from "../text/scan";
import { Span } from "../text/span";

export const NO_PORT = -1;
/** Of `://`. */
export const SCHEME_SEPARATOR_LENGTH: usize = 3;

/** One `name=value` of the query, without separators. */
@unmanaged
export class Pair extends Span {
  /** The rule that removes the pair, or 0. */
  remover: usize;

  get next(): Pair {
    return changetype<Pair>(changetype<usize>(this) + offsetof<Pair>());
  }
}

/**
 * Where the parts of a URL lie. An absent part is empty, so each part ends where the next starts.
 *
 *     https://user@example.com:8080/a/b?x=1&y#top
 *     |    |  |    |          |    |   |     |   end
 *     |    |  |    |          |    |   |     fragmentStart
 *     |    |  |    |          |    |   queryStart
 *     |    |  |    |          |    pathStart
 *     |    |  |    hostStart  hostEnd
 *     |    |  authorityStart
 *     |    schemeEnd
 *     start
 */
@unmanaged
export class Url extends Span {
  schemeEnd: usize;
  hostStart: usize;
  hostEnd: usize;
  pathStart: usize;
  queryStart: usize;
  fragmentStart: usize;
  port: i32;
  /** The pairs lie in a row. A `?` is followed by at least one, which may be empty. */
  firstPair: Pair;
  pairsEnd: usize;
  /** How many of the pairs have a remover. */
  removedCount: u32;
  /** How far `isPlainUntil` has found the text to be plain. */
  plainEnd: usize;
  /** Lower-case http or https and host, and nothing else before the path: few options can change that. */
  hasPlainOrigin: bool;
  /** The query has a second `?`, a name that starts with `amp`, or an empty last pair. */
  mayHaveStrayPairs: bool;

  // The rest is set when a link is parsed, and stays when its text is replaced.

  /** `WarningFlag`s. */
  warnings: i32;
  /** Under the browser's parser: the link as it was written, from which its key is made. Empty for an href. */
  writtenStart: usize;
  writtenEnd: usize;
  /** Its `pathStart`, or 0 where a browser may spell its origin in another way. */
  writtenPathStart: usize;

  get authorityStart(): usize {
    return this.schemeEnd + SCHEME_SEPARATOR_LENGTH;
  }

  /** `#/…` or `#!…`, with something after. */
  get hasRoute(): bool {
    const first = peek(this.fragmentStart + 1, this.end - 1);
    return first === <u32>Char.Slash || first === <u32>Char.Bang;
  }

  /** How many pairs have no remover. */
  get survivorCount(): u32 {
    return <u32>((this.pairsEnd - changetype<usize>(this.firstPair)) / offsetof<Pair>()) - this.removedCount;
  }

  /** False for the pair after the last. */
  has(pair: Pair): bool {
    return changetype<usize>(pair) < this.pairsEnd;
  }

  warn(warning: WarningFlag): void {
    this.warnings |= warning;
  }

  /**
   * Whether the text from the path to `end` has no escape, nothing that anyone would escape, and no dot after a slash.
   * Most URLs are so, and one pass then spares the browser's check, the key rules and the writer their own.
   */
  @inline
  isPlainUntil(end: usize): bool {
    if (!USES_PLAIN_TEXT) return false;
    if (this.plainEnd < end) this.plainEnd = skipPlain(this.plainEnd, end);
    return this.plainEnd >= end;
  }
}

/** It stops at the first block that passes `end`, so the answer may lie past that. */
function skipPlain(from: usize, end: usize): usize {
  let at = from;
  do {
    const others = placesOutside(PLAIN, at) | (placesOf(Char.Slash, at) & placesOf(Char.Dot, at + 1));
    if (others) return at + <usize>ctz(others);
    at += PAIR_OF_BLOCKS;
  } while (at < end);
  return at;
}
