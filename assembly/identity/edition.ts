// A key rule's `edition`: cuts the words that mark an edition of a page, such as `amp`, out of its host and its path.
import { KeyRuleField, KeyRuleFlag } from "../layout";
import { scratch } from "../memory";
import { registrableDomain, withoutFinalDot } from "../parse/domain";
import { Url } from "../parse/url";
import { standsAt } from "../select/globs";
import { countOf, itemOf, read, textLength, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char, isDigit, isLetter } from "../text/chars";
import { afterLast, find, findText } from "../text/scan";
import { Span } from "../text/span";
import { isAmong } from "../text/words";
import { countWords, ID_DIGITS, isPage, longestNumber, namesArticle, stemEnd, TITLE_WORDS } from "./article";
import { Cut } from "./rewrite";

/** Below these, two words are a title. Stored keys depend on the list. */
const SECTIONS = "article articles artikel blog news post posts recipe story stories";

/** Where the text goes on after a marker at `at` and the byte `next` behind it, or `at`. */
function skipMarker(markers: usize, next: u32, at: usize, end: usize): usize {
  for (let index = 0; index < countOf(markers); index++) {
    const marker = itemOf(markers, index);
    const after = at + textLength(marker);
    if (after < end && byteAt(after) === next && standsAt(marker, at, end)) return after + 1;
  }
  return at;
}

/** Where the host starts without a marker in front. The registrable domain stays whole. */
function skipHostMarker(markers: usize, start: usize, end: usize): usize {
  const rest = max(skipMarker(markers, Char.Hyphen, start, end), skipMarker(markers, Char.Dot, start, end));
  return rest > start && registrableDomain(start, withoutFinalDot(start, end)) >= rest ? rest : start;
}

/** What joins a name's words sets a marker apart only from an id, since `tube-amp` is no edition of `tube`. */
function setsApart(joint: usize, name: usize): bool {
  if (isAmong("/ . , ! ~", joint, joint + 1)) return true;
  if (!isAmong("- _", joint, joint + 1)) return false;
  let digits: usize = 0;
  for (let at = joint; at > name && (isDigit(byteAt(at - 1)) || isLetter(byteAt(at - 1))); at--) {
    digits += <usize>isDigit(byteAt(at - 1));
  }
  return digits >= ID_DIGITS || (find(Char.Hyphen, name, joint) < joint && find(byteAt(joint), name, joint) === joint);
}

/** The byte before a marker that ends the text, or `end`. */
function findSuffix(markers: usize, start: usize, end: usize): usize {
  let first = end;
  for (let index = 0; index < countOf(markers); index++) {
    const marker = itemOf(markers, index);
    if (textLength(marker) >= end - start) continue;
    const joint = end - textLength(marker) - 1;
    if (standsAt(marker, joint + 1, end) && setsApart(joint, afterLast(Char.Slash, start, joint + 1))) {
      first = min(first, joint);
    }
  }
  return first;
}

/** Whether the path names one page: as an article's does, by an id, or by a title of so many words. */
function namesPage(words: i32, start: usize, end: usize): bool {
  const last = afterLast(Char.Slash, start, end);
  if (last === start || !isPage(last, end)) return false;
  const stem = stemEnd(last, end);
  const isInSection = isAmong(SECTIONS, afterLast(Char.Slash, start, last - 1), last - 1);
  if (countWords(last, stem) >= (isInSection ? 2 : words)) return true;
  return longestNumber(last, stem) >= ID_DIGITS || namesArticle(start, stem);
}

/**
 * Writes the path without its markers, and returns how many words the title that remains must have. A segment may also
 * be a section, as in `/guitars/amp`, so unless it leads the path, that is a whole title.
 */
function writeWithoutMarkers(to: Buffer, markers: usize, flags: i32, start: usize, end: usize): i32 {
  let words = TITLE_WORDS - 1;
  to.clear();
  for (let slash = start; slash < end; ) {
    let next = flags & KeyRuleFlag.CutsSegment ? skipMarker(markers, Char.Slash, slash + 1, end) - 1 : slash;
    if (next === slash) {
      next = find(Char.Slash, slash + 1, end);
      to.append(slash, next);
    } else if (!to.isEmpty) words = TITLE_WORDS;
    slash = next;
  }
  while (flags & KeyRuleFlag.CutsSuffix) {
    const stem = stemEnd(to.start, to.end);
    const joint = findSuffix(markers, to.start, stem);
    if (joint === stem) break;
    // `/story/amp.html` is a file beside the page, so its extension goes with it.
    const isSegment = byteAt(joint) === <u32>Char.Slash;
    const extension = isSegment ? 0 : to.end - stem;
    memory.copy(joint, stem, extension);
    to.end = joint + extension;
    if (isSegment) words = TITLE_WORDS;
  }
  return words;
}

function cutMarkers(url: Url, path: Span, markers: usize, flags: i32): Cut | null {
  const rest = scratch<Buffer>();
  const words = writeWithoutMarkers(rest, markers, flags, path.start, path.end);
  const host = flags & KeyRuleFlag.CutsHost ? skipHostMarker(markers, url.hostStart, url.hostEnd) : url.hostStart;
  if (host === url.hostStart && rest.length === path.length) return null;
  return namesPage(words, rest.start, rest.end) ? scratch<Cut>().leave(host, rest.start, rest.end) : null;
}

/** What is left without the rule's markers, or null where the URL is no edition. */
@inline
export function cutEdition(url: Url, path: Span, keyRule: usize, flags: i32): Cut | null {
  const common = read(keyRule, KeyRuleField.CommonText);
  const length = textLength(common);
  // A path that had to be unified no longer stands behind its host.
  const isSearchable = length > 0 && path.start === url.pathStart;
  if (isSearchable && findText(textStart(common), length, url.hostStart, path.end) === path.end) return null;
  return cutMarkers(url, path, read(keyRule, KeyRuleField.Words), flags);
}
