// Writes a clean link as the document would: what survives in its old spelling, and the rest with the same escapes.

import { Syntax, WORD } from "../layout";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { charAt, searchAny } from "../text/match";
import { appendEscape } from "../text/percent";
import { commonLength, equal } from "../text/scan";
import { Edit } from "./clean";
import { isDelimiter, Link } from "./link";

const ASCII_VALUES = 128;
/** For each ASCII character, 1 plus the offset at which `link.url` first has it, or 0. */
const FIRST_PLACES = memory.data(ASCII_VALUES * WORD, 16);

/** Where the head, the pair or the fragment ends that starts at `at`, with its delimiter. */
function pieceEnd(at: usize, end: usize): usize {
  return searchAny(Char.Question, Char.Ampersand, Char.Hash, at + 1, end);
}

/** How much of `edit` is the start of the link as it stands. That is all of it, or ends before a delimiter. */
export function keptLength(link: Link, edit: Edit): usize {
  const replaced = edit.replaced;
  let kept = commonLength(edit.start, link.url.start, min(edit.length, replaced));
  if (kept === edit.length && (kept === replaced || isDelimiter(charAt(link.url.start + kept)))) return kept;
  if (isDelimiter(charAt(edit.start + kept)) && isDelimiter(charAt(link.url.start + kept)) && kept < replaced) {
    return kept;
  }
  while (kept && !isDelimiter(charAt(edit.start + --kept)));
  return kept;
}

/** Appends `edit` from `kept` on. False where it holds an entity that cannot be written again. */
export function appendEscaped(to: Buffer, link: Link, edit: Edit, kept: usize): bool {
  if (!link.hasEscapes && !link.region.isMarkup) {
    to.append(edit.start + kept, edit.end);
    return true;
  }
  const oldEnd = link.url.start + edit.replaced;
  let old = link.url.start + kept;
  let hasPlaces = false;
  for (let at = edit.start + kept, end = at; at < edit.end; at = end) {
    end = pieceEnd(at, edit.end);
    // Pairs keep their order unless the policy sorts them, so one pass finds those that survive.
    let isOld = false;
    while (at > edit.start && old < oldEnd && !isOld) {
      const start = old;
      old = pieceEnd(start, oldEnd);
      isOld = start > link.url.start && old - start === end - at && equal(start + 1, at + 1, end - at - 1);
    }
    const keepsDelimiter = isOld && charAt(old - (end - at)) === charAt(at);
    const newEnd = isOld ? at + <usize>!keepsDelimiter : end;
    if (!isOld && link.hasUnknownEntity) return false;
    if (newEnd > at && !hasPlaces) listFirstPlaces(link);
    hasPlaces = hasPlaces || newEnd > at;
    for (let next = at; next < newEnd; next++) appendNew(to, link, charAt(next));
    if (isOld) appendOld(to, link, old - (end - newEnd) - link.url.start, old - link.url.start);
  }
  return true;
}

function appendOld(to: Buffer, link: Link, start: usize, end: usize): void {
  to.append(link.addressOf(start), link.addressOf(end));
}

function listFirstPlaces(link: Link): void {
  memory.fill(FIRST_PLACES, 0, ASCII_VALUES * WORD);
  for (let place = link.url.length; place; place--) {
    const char = charAt(link.url.start + place - 1);
    if (char < ASCII_VALUES) store<usize>(FIRST_PLACES + char * WORD, place);
  }
}

function appendNew(to: Buffer, link: Link, char: i32): void {
  if (char >= ASCII_VALUES) {
    if (link.escapesUnicode) appendEscape(to, char);
    else to.push(char);
    return;
  }
  const place = load<usize>(FIRST_PLACES + char * WORD);
  // In an attribute, the name after a bare ampersand might turn it into an entity.
  const mayCopy = place && !(char === Char.Ampersand && link.region.isAttribute && !link.hasEscapes);
  if (mayCopy) appendOld(to, link, place - 1, place);
  else if (char === Char.Ampersand && link.region.isMarkup) to.appendAscii("&amp;");
  else if (char === Char.SingleQuote && link.region.isAttribute && link.region.syntax !== Syntax.QuotedUrl)
    to.appendAscii("&#39;");
  else to.push(char);
}
