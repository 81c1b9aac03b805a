// Writes a clean link as the document would: what survives in its old spelling, and the rest with the same escapes.
import { Syntax, WORD } from "../layout";
import { Buffer } from "../text/buffer";
import { appendEscape } from "../text/percent";
import { commonLength, equal } from "../text/scan";
import { addressOf, hasEscapes, link, plain } from "./link";
import { isDelimiter, Mark, markAt, seekAny } from "./marks";
import { cleaned } from "./readings";
import { region } from "./region";

const ASCII_VALUES = 128;
/** For each ASCII character, 1 plus the offset at which `plain` first has it, or 0. */
const FIRST_PLACES = memory.data(ASCII_VALUES * WORD, 16);

/** Where the head, the pair or the fragment ends that starts at `at`, with its delimiter. */
function pieceEnd(at: usize, end: usize): usize {
  return seekAny(Mark.Question, Mark.Ampersand, Mark.Hash, at + 1, end);
}

/** How much of `cleaned` is the start of the link as it stands. That is all of it, or ends before a delimiter. */
export function keptLength(replaced: usize): usize {
  let kept = commonLength(cleaned.start, plain.start, min(cleaned.length, replaced));
  if (kept === cleaned.length && (kept === replaced || isDelimiter(markAt(plain.start + kept)))) return kept;
  if (isDelimiter(markAt(cleaned.start + kept)) && isDelimiter(markAt(plain.start + kept)) && kept < replaced) {
    return kept;
  }
  while (kept && !isDelimiter(markAt(cleaned.start + --kept)));
  return kept;
}

/** Appends `cleaned` from `kept` on. False where it holds an entity that cannot be written again. */
export function spell(to: Buffer, kept: usize, replaced: usize): bool {
  if (!hasEscapes() && !region.isMarkup) {
    to.append(cleaned.start + kept, cleaned.end);
    return true;
  }
  const oldEnd = plain.start + replaced;
  let old = plain.start + kept;
  let hasPlaces = false;
  for (let at = cleaned.start + kept, end = at; at < cleaned.end; at = end) {
    end = pieceEnd(at, cleaned.end);
    // Pairs keep their order unless the policy sorts them, so one pass finds those that survive.
    let isOld = false;
    while (at > cleaned.start && old < oldEnd && !isOld) {
      const start = old;
      old = pieceEnd(start, oldEnd);
      isOld = start > plain.start && old - start === end - at && equal(start + 1, at + 1, end - at - 1);
    }
    const keepsDelimiter = isOld && markAt(old - (end - at)) === markAt(at);
    const newEnd = isOld ? at + <usize>!keepsDelimiter : end;
    if (!isOld && link.hasUnknownEntity) return false;
    if (newEnd > at && !hasPlaces) listFirstPlaces();
    hasPlaces = hasPlaces || newEnd > at;
    for (let next = at; next < newEnd; next++) spellNew(to, markAt(next));
    if (isOld) appendOld(to, old - (end - newEnd) - plain.start, old - plain.start);
  }
  return true;
}

function appendOld(to: Buffer, start: usize, end: usize): void {
  to.append(addressOf(start), addressOf(end));
}

function listFirstPlaces(): void {
  memory.fill(FIRST_PLACES, 0, ASCII_VALUES * WORD);
  for (let place = plain.length; place; place--) {
    const mark = markAt(plain.start + place - 1);
    if (mark < ASCII_VALUES) store<usize>(FIRST_PLACES + mark * WORD, place);
  }
}

function spellNew(to: Buffer, mark: i32): void {
  if (mark >= ASCII_VALUES) {
    if (link.escapesUnicode) appendEscape(to, mark);
    else to.push(mark);
    return;
  }
  const place = load<usize>(FIRST_PLACES + mark * WORD);
  // In an attribute, the name after a bare ampersand might turn it into an entity.
  const mayCopy = place && !(mark === Mark.Ampersand && region.isAttribute && !hasEscapes());
  if (mayCopy) appendOld(to, place - 1, place);
  else if (mark === Mark.Ampersand && region.isMarkup) to.appendAscii("&amp;");
  else if (mark === Mark.Apostrophe && region.isAttribute && region.syntax !== Syntax.QuotedUrl)
    to.appendAscii("&#39;");
  else to.push(mark);
}
