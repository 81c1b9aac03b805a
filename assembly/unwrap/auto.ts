// Unwrapping of any embedded URL that no rule protects.
import { Owner } from "../layout";
import { Name } from "../parse/name";
import { findEmbeddedUrl } from "../parse/recognize";
import { MatchedUrl } from "../select/matched-url";
import { isProtectedFrom } from "../select/names";
import { isPathProtectedFrom } from "../select/scope";
import { byteAt, Char } from "../text/chars";
import { escapeAt } from "../text/percent";
import { find } from "../text/scan";
import { startsWith } from "../text/words";
import { takeFromPath, takeRest, takeValue } from "./extent";
import { fragmentQueryStart, hasHashBang, nextPair } from "./pairs";
import { Target } from "./target";

const NO_RULE: usize = 0;

/** What a signed URL embeds is the server's business. */
export function findAnyTarget(url: MatchedUrl): Target | null {
  if (url.isSigned || url.hasUnresolvedPath) return null;
  const mayReadPath = !isPathProtectedFrom(url, Owner.Unwrapping);
  let target = mayReadPath ? takeFromPath(url, NO_RULE, url.pathStart, url.queryStart) : null;
  for (let name = nextPair(url); name && !target; name = nextPair(url, name)) {
    target = takeFromPair(url, name);
  }
  if (target || !mayReadPath || !hasHashBang(url)) return target;
  return takeFromPath(url, NO_RULE, url.fragmentStart, fragmentQueryStart(url));
}

function takeFromPair(url: MatchedUrl, name: Name): Target | null {
  const start = name.pairStart;
  const end = name.pairEnd;
  const valueStart = name.hasValue ? name.valueStart : start;
  const found = startsWith("www.", valueStart, end) ? valueStart : findEmbeddedUrl(start, end);
  if (found === end || (found !== valueStart && found !== start && hasSpace(start, end))) return null;
  if (isProtectedFrom(url, name, 0)) return null;
  const target = takeValue(url, NO_RULE, found, end);
  if (!target) return null;
  // Nobody escaped this target, so the pairs after its own `?` are most likely its own.
  return target.wasPlain && find(Char.Question, found, end) < end ? takeRest(url, NO_RULE, found) : target;
}

/** A value with spaces around its link is prose, such as a search or a message. */
function hasSpace(start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte === <u32>Char.Plus || byte === <u32>Char.Space || escapeAt(at, end) === Char.Space) return true;
  }
  return false;
}
