// `query: "essential"`: which pairs may select content.
import { namesArticle } from "../identity/article";
import { isKeptInKey } from "../identity/pairs";
import { ActionFlag, Owner, Part, QueryFlag } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { MatchedUrl } from "../select/matched-url";
import { formFlags } from "../tables/policy";
import { byteAt, Char, DIGITS, isLetter, isUpper } from "../text/chars";
import { findAny, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { isAmong, isWord, startsWith } from "../text/words";

/** A shorter number is a switch or a counter. */
const ID_DIGITS: usize = 3;
/** Seconds since 1970, which start with a 1 until 2033. */
const TIME_DIGITS: usize = 10;

// Stored keys depend on these lists.

/** A name that has one of these words, or its plural, may choose what a page shows. */
const SELECTING_WORDS = `action after answer article author before cat categorie category chapter city clip code
color colour comment company condition content country course currency cursor data date day diff doc document doi
download edition entry ep episode event facet file filter format forum from gallery game group hash hl image img
index isbn issue item job key keyword kw lang language lat lesson limit link list lng locale location lon match
message mode model month msg name no nr num number offset oldal option order orderby paged pagina pagination part
path period pg photo pic picture place platform playlist pn post product query question region reply rev revision
round row sayfa search season section seed seite selected selection shade show sida since sivu size skip sku slide
slug sort start state step story strana strona style symbol tab tag team term text thread ticker time title tl token
topic track type until uri url user variant variation ver version video view volume week year`;
/** Names among those that sites also use to say where a reader came from, */
const LABEL_NAMES = "tag track part link type from cid mid iid tid xid c r s";
/** and what they then say. */
const CHANNELS = "email facebook fb feed linkedin mobile newsletter reddit rss share social twitter";

/** Whether the path says enough for most pairs to be idle. A host of `skipHosts` keeps them all. */
@inline
export function hasIdleQuery(url: MatchedUrl, form: usize, path: Span): bool {
  if (!(formFlags(form, Part.Query) & QueryFlag.EssentialQuery)) return false;
  return !url.can(ActionFlag.Skip) && namesArticle(path.start, path.end);
}

export function maySelect(url: MatchedUrl, pair: Span): bool {
  const name = scratch<Name>().read(pair.start, pair.end);
  return looksSelecting(name) || isKeptInKey(url, name, Owner.Shared);
}

function looksSelecting(name: Name): bool {
  const end = name.pairEnd;
  // A list of filters, or a path.
  if (findAny(Char.OpenBracket, Char.Slash, Char.Slash, name.start, name.end) < name.end) return true;
  if (!name.hasValue) {
    const digits = skipSet(DIGITS, name.start, name.end) - name.start;
    const isTime = digits === TIME_DIGITS && digits === name.length && startsWith("1", name.start, name.end);
    if (digits >= ID_DIGITS) return !isTime;
  } else if (end - name.valueStart >= ID_DIGITS && skipSet(DIGITS, name.valueStart, end) === end) return true;
  else if (isAmong(LABEL_NAMES, name.start, name.end) && namesChannel(name.valueStart, end)) return false;
  return hasSelectingWord(name.start, name.end);
}

/** As `reddit` does, or `sm_btn_reddit`. */
function namesChannel(start: usize, end: usize): bool {
  let word = start;
  for (let at = start; at <= end; at++) {
    if (at < end && isLetter(byteAt(at))) continue;
    if (at - word > 1 && isAmong(CHANNELS, word, at)) return true;
    word = at + 1;
  }
  return false;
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
    isAmong(SELECTING_WORDS, start, end) ||
    (isWord("s", end - 1, end) && isAmong(SELECTING_WORDS, start, end - 1))
  );
}
