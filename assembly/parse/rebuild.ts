// Gives a URL a new text, for the steps that read it as a whole after others have changed it.
import { input } from "../boundary";
import { reportDropped } from "../explain";
import { Failure, Part, QueryFlag } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { Span } from "../text/span";
import { tokenize } from "./tokenize";
import { Url } from "./url";

const text = scratch<Buffer>();
const rebuilt = scratch<Buffer>();

/** Tokenizes a copy, so the stage that made the text is free to make another. */
export function replaceText(url: Url, replacement: Span): Failure {
  text.set(replacement.start, replacement.end);
  return tokenize(url, text.start, text.end);
}

/** As `replaceText`, for an edit of the URL's own text. One that only cuts its end stays in the input, to be sliced. */
export function takeEditedText(url: Url, edited: Span): void {
  const end = url.start + edited.length;
  if (url.start === input.start && end <= url.end && edited.equals(url.start, end)) tokenize(url, url.start, end);
  else replaceText(url, edited);
}

/** The URL less its removed pairs, with this path and this fragment where they are given. */
export function textWith(url: Url, path: Span | null = null, fragment: Span | null = null): Span {
  rebuilt.set(url.start, path ? url.pathStart : url.queryStart);
  if (path) rebuilt.append(path.start, path.end);
  const queryOffset = rebuilt.length;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover) continue;
    rebuilt.push(rebuilt.length === queryOffset ? Char.Question : Char.Ampersand);
    rebuilt.append(pair.start, pair.end);
  }
  if (rebuilt.length === queryOffset + 1) {
    reportDropped(Part.Query, QueryFlag.RemoveQuery, url.queryStart, url.queryStart + 1);
    rebuilt.end--;
  }
  if (fragment) rebuilt.append(fragment.start, fragment.end);
  else rebuilt.append(url.fragmentStart, url.end);
  return rebuilt;
}
