// Where a link in prose ends. A link that overruns deletes prose along with its last tracker, so in doubt it stops.

export interface Range {
  start: number;
  end: number;
}

const LINK_START = /(?<![a-z\d/])https?:\/\//gi;
/** Scripts that put no space between a link and the next word. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}\p{scx=Lao}\p{scx=Khmr}\p{scx=Mymr}]/u;
/** What no link in prose holds, or a bracket to be counted. */
const FOREIGN = /[^!#-&'*-;=?-Z\\^_a-~\p{L}\p{N}\p{M}]/u;
/** Markdown and feeds write these as entities. */
const PROSE_ENTITY = /&(?:nbsp|quot|lt|gt|hellip|[lr][sd]quo|[mn]dash);/u;
/** A link that is glued to this one, unlike a target after `=` or `/`. */
const NEXT_LINK = new RegExp(String.raw`(?=https?://)(?<=[,;|.(\[]|${UNSPACED.source})`, "u");
const BOUNDARY = new RegExp(`${NEXT_LINK.source}|${FOREIGN.source}|${PROSE_ENTITY.source}`, "giu");
/** As in `link's` and `link,then`, but not in the real values `a,d.cGE` and `Don't+Say`. */
const GLUED_WORDS = /[,']\p{L}+(?![\p{L}\d+%_=-]|[.:][\p{L}\d])/u;
/** These may be inside a link, but in its last value they more likely start what follows it. */
const LIKELY_PROSE = new RegExp(String.raw`[|[}\\^]|\$?\{|\*\*|~~|\.\.|${GLUED_WORDS.source}|${UNSPACED.source}`, "u");
const PAIR_START = /(?:^[^?]*\?|[&#])[\w.%;[\]-]+=/g;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]" };
export const SENTENCE_PUNCTUATION = ".,;:!?'*";
/** How far back to look for the mark of emphasis that a final one would close. */
const EMPHASIS_REACH = 200;

/** The end of the run of link characters with balanced brackets, and where the search for it stopped. */
function scanToken(text: string, start: number): { end: number; stop: number } {
  const openers: number[] = [];
  let stop = text.length;
  BOUNDARY.lastIndex = start + 1;
  for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
    if (match[0] in CLOSERS) openers.push(match.index);
    else if (openers.length && match[0] === CLOSERS[text[openers[openers.length - 1]]]) openers.pop();
    else {
      stop = match.index;
      break;
    }
  }
  return { end: openers[0] ?? stop, stop };
}

function lastValueStart(token: string): number {
  let start = token.lastIndexOf("/") + 1;
  for (const pair of token.matchAll(PAIR_START)) start = pair.index + pair[0].length;
  return start;
}

/** Click ids can end in `_`, `~` or `=`, so those are emphasis only after an opening one. */
function closingPunctuation(before: string): string {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const marks = [/(?<![\p{L}\d=&?/])_/u, /~/, /(?<=(?<!\S)=)=(?=\S|$)/];
  return SENTENCE_PUNCTUATION + marks.map((mark) => mark.exec(line)?.[0] ?? "").join("");
}

/** In `[text](link)` and `<link>` the end is not in doubt, except that chat programs write `<link|text>`. */
function isEnclosed(token: string, before: string, next: string): boolean {
  return (before.endsWith("](") && next === ")") || (before.endsWith("<") && next === ">" && !token.includes("|"));
}

function linkLength(token: string, before: string): number {
  const quote = before.endsWith("'") ? token.indexOf("'") : -1;
  const quoted = quote < 0 ? token : token.slice(0, quote);
  const value = lastValueStart(quoted);
  const prose = quoted.slice(value).search(LIKELY_PROSE);
  let length = prose < 0 ? quoted.length : value + prose;
  const punctuation = closingPunctuation(before);
  while (punctuation.includes(token[length - 1])) length--;
  return length;
}

/** The http and https links of a text, in linear time. */
export function findLinks(text: string): Range[] {
  const links: Range[] = [];
  LINK_START.lastIndex = 0;
  for (let match = LINK_START.exec(text); match; match = LINK_START.exec(text)) {
    const start = match.index;
    const { end, stop } = scanToken(text, start);
    const before = text.slice(Math.max(0, start - EMPHASIS_REACH), start);
    const token = text.slice(start, end);
    links.push({ start, end: isEnclosed(token, before, text[end]) ? end : start + linkLength(token, before) });
    // Not back to the link's end, or the same run could be scanned again and again.
    LINK_START.lastIndex = stop;
  }
  return links;
}

/** The text with each range replaced, unless its replacement is `undefined`. The ranges are in order. */
export function replaceRanges<T extends Range>(
  text: string,
  ranges: Iterable<T>,
  replacement: (range: T) => string | undefined,
): string {
  let result = "";
  let done = 0;
  for (const range of ranges) {
    const replaced = replacement(range);
    if (replaced === undefined) continue;
    result += text.slice(done, range.start) + replaced;
    done = range.end;
  }
  return result + text.slice(done);
}
