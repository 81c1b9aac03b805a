// `query: "essential"`: which pairs may select content.
import { ActionFlag, Owner } from "../layout";
import { url } from "../parse/url";
import { groupsCan } from "../rules/groups";
import { name } from "../rules/names";
import { byteAt, Char, DIGITS, isLetter, isUpper } from "../text/chars";
import { skipSet } from "../text/scan";
import { isAmong, isWord } from "../text/words";
import { namesArticle } from "./article";
import { isKeptInKey } from "./pairs";

/** A shorter number is a switch or a counter. */
const ID_DIGITS: usize = 3;

/** A name that has one of these words, or its plural, may choose what a page shows. Stored keys depend on the list. */
const SELECTING_WORDS = `page pg pn paged pagenum pageno pagewanted pagination offset start skip limit cursor after before from until since
slide photo image img picture pic gallery video clip track episode ep season chapter part section step tab view
item product sku variant variation model color colour size style option edition issue volume number num no nr index
article story post entry comment reply answer question thread topic message msg doc document file path url uri
link name title slug key code token hash query search keyword term filter sort order orderby category cat type
tag author user lang language locale hl lng country region city location lat lon date day week month year time
version ver rev revision diff action mode format download event job list playlist team game match round group
course lesson symbol ticker isbn doi selected show content text data state`;

/** Whether the path says enough for most pairs to be idle. A host of `skipHosts` keeps them all. */
export function hasIdleQuery(): bool {
  return !groupsCan(ActionFlag.Skip) && namesArticle(url.pathStart, url.queryStart);
}

export function maySelect(start: usize, end: usize): bool {
  name.read(start, end);
  // `?12345` is an id as often as a time stamp, and no list knows the words of another script.
  const value = name.hasValue ? name.valueStart : name.start;
  const valueEnd = name.hasValue ? end : name.end;
  if (valueEnd - value >= ID_DIGITS && skipSet(DIGITS, value, valueEnd) === valueEnd) return true;
  return hasSelectingWord(name.start, name.end) || isKeptInKey(Owner.Shared);
}

/** Splits `story_page` and `currentPage` alike. */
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
  return (
    isAmong(SELECTING_WORDS, start, end) || (isWord("s", end - 1, end) && isAmong(SELECTING_WORDS, start, end - 1))
  );
}
