import { USES_PLAIN_TEXT } from "../features";
import { WarningFlag } from "../layout";
import { scratch } from "../memory";
import { byteAt, Char, peek } from "../text/chars";
import { Outline } from "../text/outline";
import { Span } from "../text/span";

export const NO_PORT = -1;
/** Of `://`. */
export const SCHEME_SEPARATOR_LENGTH: usize = 3;

/** As the pairs, it belongs to the URL that was tokenized last. */
const outline = scratch<Outline>();

/** One `name=value` of the query, without separators. */
@unmanaged
export class Pair extends Span {
  /** The rule that removes the pair, or 0. */
  remover: usize;
  /** While its remover is sought: the place in the URL's row of groups that the search has come to. */
  group: usize;

  get next(): Pair {
    return changetype<Pair>(changetype<usize>(this) + offsetof<Pair>());
  }
}

/** The `?` or `&` in front of a pair. The rest of an `&amp;` may lie between the two. */
export function separatorBefore(pairStart: usize): usize {
  let at = pairStart - 1;
  while (byteAt(at) !== <u32>Char.Ampersand && byteAt(at) !== <u32>Char.Question) at--;
  return at;
}

/** Where `explain` starts to show a pair. An empty one has no name, and is told by its separator. */
export function reportedStart(start: usize, end: usize): usize {
  return start === end ? separatorBefore(start) : start;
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
  /** Whether `outline` has been read for this text. */
  isOutlined: bool;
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

  get pairCount(): u32 {
    return <u32>((this.pairsEnd - changetype<usize>(this.firstPair)) / offsetof<Pair>());
  }

  /** How many pairs have no remover. */
  get survivorCount(): u32 {
    return this.pairCount - this.removedCount;
  }

  /** False for the pair after the last. */
  has(pair: Pair): bool {
    return changetype<usize>(pair) < this.pairsEnd;
  }

  warn(warning: WarningFlag): void {
    this.warnings |= warning;
  }

  @inline
  get outline(): Outline {
    if (!this.isOutlined) {
      outline.read(this.pathStart, this.queryStart, this.end);
      this.isOutlined = true;
    }
    return outline;
  }

  /** See `Outline.plainEnd`. Most URLs are plain to their end. */
  @inline
  isPlainUntil(end: usize): bool {
    return USES_PLAIN_TEXT && this.outline.plainEnd >= end;
  }
}
