// The pairs that may hold a target: those of the query, and then those of a `#!` fragment.
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Url } from "../parse/url";
import { Char } from "../text/chars";
import { find } from "../text/scan";
import { startsWith } from "../text/words";

export function hasHashBang(url: Url): bool {
  return startsWith("#!", url.fragmentStart, url.end);
}

/** The `?` of a `#!` fragment, or the end of the URL. */
export function fragmentQueryStart(url: Url): usize {
  return hasHashBang(url) ? find(Char.Question, url.fragmentStart, url.end) : url.end;
}

/** The first pair, or with `previous` the one after that; null after the last. */
export function nextPair(url: Url, previous: Name | null = null): Name | null {
  const delimiter = previous ? previous.pairEnd : url.queryStart;
  const start = (delimiter === url.fragmentStart ? fragmentQueryStart(url) : delimiter) + 1;
  if (start > url.end) return null;
  return scratch<Name>().read(
    start,
    find(Char.Ampersand, start, start <= url.fragmentStart ? url.fragmentStart : url.end),
  );
}
