// The places where both kinds of unwrapping look.
import { url } from "../parse/url";
import { Char } from "../text/chars";
import { find } from "../text/scan";
import { startsWith } from "../text/words";
import { takeOpenEnded } from "./extent";
import { findEmbeddedUrl } from "./recognize";
import { Found } from "./target";

export function takeFromPath(unwrap: usize, start: usize, end: usize): bool {
  const found = findEmbeddedUrl(start, end);
  return found < end && takeOpenEnded(unwrap, found) !== Found.Nothing;
}

export function hasHashBang(): bool {
  return startsWith("#!", url.fragmentStart, url.end);
}

/** The `?` of a `#!` fragment, or the end of the URL. */
export function fragmentQueryStart(): usize {
  return hasHashBang() ? find(Char.Question, url.fragmentStart, url.end) : url.end;
}

/** Where the pair at `start` ends, in the query or in a `#!` fragment. */
export function pairEnd(start: usize): usize {
  return find(Char.Ampersand, start, start <= url.fragmentStart ? url.fragmentStart : url.end);
}

/** Steps from `url.queryStart` or a pair's end to the next pair, on into a `#!` fragment. Past the end after the last. */
export function nextPairStart(delimiter: usize): usize {
  return (delimiter === url.fragmentStart ? fragmentQueryStart() : delimiter) + 1;
}
