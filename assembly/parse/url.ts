import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char, peek } from "../text/chars";
import { Span } from "../text/span";

export const NO_PORT = -1;
/** Of `://`. */
export const SCHEME_SEPARATOR_LENGTH: usize = 3;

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
  /** Lower-case http or https and host, and nothing else before the path: few options can change that. */
  hasPlainOrigin: bool;
  /** The query has a second `?`, or a name that starts with `amp`. */
  mayHaveStrayPairs: bool;
  /** Key rules have found that it holds nothing to recode and no dot segment. */
  hasPlainPath: bool;
  /** The path has a backslash or a dot segment, so it is not the one that a browser asks for. */
  hasUnresolvedPath: bool;
  isSigned: bool;
  /** How many of the pairs have a remover. */
  removedCount: u32;
  /** Set by `applyPolicy`: something was removed, rewritten or unwrapped. */
  isTracked: bool;
  /** Whether any rule's scope has been tested on the URL as it stands. */
  hasVerdicts: bool;
  /** Whether a pair may have stayed because of such a test. */
  hasSparedPair: bool;
  /** Whether one of those tests could come out otherwise once pairs are removed. */
  verdictsReadQuery: bool;

  get authorityStart(): usize {
    return this.schemeEnd + SCHEME_SEPARATOR_LENGTH;
  }

  /** `#/…` or `#!…`, with something after. */
  get hasRoute(): bool {
    const first = peek(this.fragmentStart + 1, this.end - 1);
    return first === <u32>Char.Slash || first === <u32>Char.Bang;
  }
}

/** One `name=value` of the query, without separators. */
@unmanaged
export class Pair extends Span {
  /** The rule that removes the pair, or 0. */
  remover: usize;

  get next(): Pair {
    return changetype<Pair>(changetype<usize>(this) + offsetof<Pair>());
  }
}

/** The URL being worked on. */
export const url = changetype<Url>(memory.data(<i32>offsetof<Url>(), 8));
/** Its pairs, in a row. A `?` is followed by at least one, which may be empty. */
export const pairs = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function firstPair(): Pair {
  return changetype<Pair>(pairs.start);
}

export function isPair(pair: Pair): bool {
  return changetype<usize>(pair) < pairs.end;
}

export function pairCount(): u32 {
  return <u32>(pairs.length / offsetof<Pair>());
}

const front = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const back = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function isSpare(at: usize): bool {
  return front.holds(at) || back.holds(at);
}

/** A buffer in which to build the next URL from the text at `source`. Two take turns. */
export function spareBuffer(source: usize): Buffer {
  const spare = front.holds(source) ? back : front;
  spare.clear();
  return spare;
}
