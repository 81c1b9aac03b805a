// The list of what was removed, for the calls that return it.
import { input } from "../boundary";
import { isExplaining, reportChange } from "../explain";
import { ChangeKind, REMOVAL_WORDS, RuleField, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { reportedStart, Url } from "../parse/url";
import { read } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, isControl } from "../text/chars";
import { appendEscape } from "../text/percent";
import { Span } from "../text/span";
import { codePointAt } from "../text/unicode";

const LAST_CONTROL = 0x9f;

/** The decoded name of a removed pair. */
@unmanaged
export class Removal extends Span {
  /** These two hold only until the URL's text is replaced. */
  pairStart: usize;
  pairEnd: usize;
  rule: usize;

  get next(): Removal {
    return changetype<Removal>(changetype<usize>(this) + REMOVAL_WORDS * WORD);
  }
}
assert(offsetof<Removal>() === REMOVAL_WORDS * WORD);

/** The names that were decoded, or stood in a wrapper, and so are not in the input. */
const copies = scratch<Buffer>();

/** A row of removals. */
@unmanaged
export class Removals extends Buffer {
  get first(): Removal {
    return changetype<Removal>(this.start);
  }

  /** False for the removal after the last. */
  has(removal: Removal): bool {
    return changetype<usize>(removal) < this.end;
  }
}

/** Adds the pairs of the query that are marked. */
@inline
export function listRemovedPairs(removals: Removals | null, url: Url): void {
  if (!(changetype<usize>(removals) | <usize>isExplaining())) return;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover) listRemoval(removals, pair.remover, pair.start, pair.end);
  }
}

export function listRemoval(removals: Removals | null, rule: usize, start: usize, end: usize): void {
  reportChange(ChangeKind.Remove, read(rule, RuleField.Number), reportedStart(start, end), end, 0, 0);
  if (!removals || start === end) return;
  if (removals.isEmpty) copies.clear();
  const name = scratch<Name>().read(start, end);
  const removal = removals.add<Removal>();
  removal.point(name.start, name.end);
  if (!input.holds(name.start)) moveToCopy(removal);
  removal.pairStart = start;
  removal.pairEnd = end;
  removal.rule = rule;
}

/** Control characters stay escaped, since names end up in logs and terminals. */
function moveToCopy(name: Span): void {
  const offset = copies.length;
  for (let at = name.start; at < name.end; at++) {
    const byte = byteAt(at);
    const codePoint = codePointAt(at, name.end);
    if (isControl(byte)) appendEscape(copies, byte);
    else if (codePoint > 0 && codePoint <= LAST_CONTROL) {
      appendEscape(copies, byte);
      appendEscape(copies, byteAt(++at));
    } else copies.push(byte);
  }
  name.point(copies.start + offset, copies.end);
}
