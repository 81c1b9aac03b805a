// `query: "essential"`: which pairs may select content.
import { ActionFlag, Owner, Part, QueryFlag } from "../layout";
import { formFlags } from "../policy";
import { groupsCan } from "../rules/groups";
import { name } from "../rules/names";
import { byteAt, Char, DIGITS, isLetter, isUpper } from "../text/chars";
import { findAny, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { isAmong, isWord, startsWith } from "../text/words";
import { namesArticle } from "./article";
import { isKeptInKey } from "./pairs";

/** A shorter number is a switch or a counter. */
const ID_DIGITS: usize = 3;
/** Seconds since 1970, which start with a 1 until 2033. */
const TIME_DIGITS: usize = 10;

// Stored keys depend on these lists.

/** A name that has one of these words, or its plural, may choose what a page shows. */
const SELECTING_WORDS = `pg pn paged pagination offset start skip limit cursor after before from until since
pagina seite strona strana sivu sida sayfa oldal
slide photo image img picture pic gallery video clip track episode ep season chapter part section step tab view row
item product sku variant variation model color colour shade size style option condition platform currency
edition issue volume number num no nr index article story post entry comment reply answer question thread topic forum
message msg doc document file path url uri link name title slug key code token hash seed selected selection
query search keyword kw term filter facet sort order orderby category categorie cat type tag author user company
lang language locale hl lng tl country region city location place lat lon date day week month year time period
version ver rev revision diff action mode format download event job list playlist team game match round group
course lesson symbol ticker isbn doi show content text data state`;
/** Names among those that sites also use to say where a reader came from, */
const LABEL_NAMES = "tag track part link type from cid mid iid xid c r s";
/** and what they then say. */
const CHANNELS = "rss feed email newsletter social share mobile facebook fb twitter reddit linkedin";

/** Whether the path says enough for most pairs to be idle. A host of `skipHosts` keeps them all. */
export function hasIdleQuery(form: usize, path: Span): bool {
  if (!(formFlags(form, Part.Query) & QueryFlag.EssentialQuery)) return false;
  return !groupsCan(ActionFlag.Skip) && namesArticle(path.start, path.end);
}

export function maySelect(start: usize, end: usize): bool {
  name.read(start, end);
  return looksSelecting(end) || isKeptInKey(Owner.Shared);
}

function looksSelecting(end: usize): bool {
  // A list of filters, or a path.
  if (findAny(Char.OpenBracket, Char.Slash, Char.Slash, name.start, name.end) < name.end) return true;
  if (!name.hasValue) {
    const digits = skipSet(DIGITS, name.start, name.end) - name.start;
    const isTime = digits === TIME_DIGITS && digits === name.length && startsWith("1", name.start, name.end);
    if (digits >= ID_DIGITS) return !isTime;
  } else if (end - name.valueStart >= ID_DIGITS && skipSet(DIGITS, name.valueStart, end) === end) return true;
  else if (isAmong(LABEL_NAMES, name.start, name.end) && isAmong(CHANNELS, name.valueStart, end)) return false;
  return hasSelectingWord(name.start, name.end);
}

/** Splits `story_page` and `currentPage` alike. No list knows the words of another script, so they all count. */
function hasSelectingWord(start: usize, end: usize): bool {
  let word = start;
  for (let at = start; at <= end; at++) {
    const byte = at < end ? byteAt(at) : 0;
    if (byte >= <u32>Char.FirstNonAscii) return true;
    if (isLetter(byte) && !(at > word && isUpper(byte) && !isUpper(byteAt(at - 1)))) continue;
    const isAlone = word === start && at === end;
    // The `c` of `s_c` tells nothing, while `c` alone may be a category.
    if (at - word > <usize>!isAlone && selects(word, at)) return true;
    word = isLetter(byte) ? at : at + 1;
  }
  return false;
}

function selects(start: usize, end: usize): bool {
  if (end - start === 1 || isWord("id", end - "id".length, end)) return true;
  if (startsWith("page", start, end) || startsWith("page", max(start, end - "page".length), end)) return true;
  return (
    isAmong(SELECTING_WORDS, start, end) || (isWord("s", end - 1, end) && isAmong(SELECTING_WORDS, start, end - 1))
  );
}
