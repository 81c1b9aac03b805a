// Unwrapping of any embedded URL that no rule protects.
import { Owner } from "../layout";
import { url } from "../parse/url";
import { isProtectedFrom, name } from "../rules/names";
import { isPathProtectedFrom } from "../rules/scope";
import { byteAt, Char } from "../text/chars";
import { escapeAt } from "../text/percent";
import { find } from "../text/scan";
import { startsWith } from "../text/words";
import { fragmentQueryStart, hasHashBang, nextPairStart, pairEnd, takeFromPath } from "./embedded";
import { takeRest, takeValue } from "./extent";
import { findEmbeddedUrl } from "./recognize";
import { Found } from "./target";

const NO_RULE: usize = 0;

/** Whether there is a `target`. What a signed URL embeds is the server's business. */
export function findAnyTarget(): bool {
  if (url.isSigned || url.hasUnresolvedPath) return false;
  const mayReadPath = !isPathProtectedFrom(Owner.Unwrapping);
  if (mayReadPath && takeFromPath(NO_RULE, url.pathStart, url.queryStart)) return true;
  for (let start = nextPairStart(url.queryStart); start <= url.end; ) {
    const end = pairEnd(start);
    if (tryPair(start, end)) return true;
    start = nextPairStart(end);
  }
  return mayReadPath && hasHashBang() && takeFromPath(NO_RULE, url.fragmentStart, fragmentQueryStart());
}

function tryPair(start: usize, end: usize): bool {
  name.read(start, end);
  const valueStart = name.hasValue ? name.valueStart : start;
  const found = startsWith("www.", valueStart, end) ? valueStart : findEmbeddedUrl(start, end);
  if (found === end || (found !== valueStart && found !== start && hasSpace(start, end))) return false;
  if (isProtectedFrom(0)) return false;
  let taken = takeValue(NO_RULE, found, end);
  // Nobody escaped this target, so the pairs after its own `?` are most likely its own.
  if (taken === Found.Plain && find(Char.Question, found, end) < end) taken = takeRest(NO_RULE, found);
  return taken !== Found.Nothing;
}

/** A value with spaces around its link is prose, such as a search or a message. */
function hasSpace(start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte === <u32>Char.Plus || byte === <u32>Char.Space || escapeAt(at, end) === Char.Space) return true;
  }
  return false;
}
