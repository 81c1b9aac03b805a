// From text as a user gives it to a tokenized URL: limit, trim, tokenize, complete.
import { reportChange } from "../explain";
import { askForHref } from "../host";
import { ChangeKind, Failure, MAX_URL_BYTES, PolicyField, Verdict, WarningFlag } from "../layout";
import { scratch } from "../memory";
import { setting } from "../tables/policy";
import { textEnd, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { mayBeTrimmable, skipTrimmable, trimmedEnd } from "../text/unicode";
import { adoptHref, confirmInBrowser, mayBeMended, parsesAsBrowser } from "./browser";
import { isSlash } from "./origin";
import { tokenize } from "./tokenize";
import { Url } from "./url";

const completed = scratch<Buffer>();

/** Fills in `url`. After a failure only its `warnings` hold. */
@inline
export function parse(url: Url, start: usize, end: usize): Failure {
  const failure = parseAsWritten(url, start, end);
  return failure ? mend(url, start, end, failure) : failure;
}

function mend(url: Url, start: usize, end: usize, failure: Failure): Failure {
  if (!parsesAsBrowser() || !mayBeMended(failure)) return failure;
  const first = skipTrimmable(start, end);
  const href = askForHref(first, trimmedEnd(first, end));
  return href.verdict === Verdict.Yes ? adoptHref(url, href, start, end) : failure;
}

/** As `parse`, but a link that only a browser could mend stays invalid. */
@inline
export function parseAsWritten(url: Url, start: usize, end: usize): Failure {
  url.warnings = 0;
  if (end - start > <usize>MAX_URL_BYTES) return Failure.TooLong;
  url.point(start, end);
  if ((start === end) | mayBeTrimmable(byteAt(start)) | mayBeTrimmable(byteAt(end - 1))) {
    trim(url, false);
    if (url.isEmpty) return Failure.Empty;
  }
  let failure = tokenize(url, url.start, url.end);
  if (failure === Failure.MissingScheme && setting(PolicyField.DefaultScheme)) failure = complete(url);
  if (failure) return failure;
  return parsesAsBrowser() ? confirmInBrowser(url) : Failure.None;
}

/** Narrows `url` to its text without white space. */
export function trim(url: Url, isAsciiAlone: bool): void {
  let start = url.start;
  let end = url.end;
  if (isAsciiAlone) {
    while (start < end && byteAt(start) <= <u32>Char.Space) start++;
    while (start < end && byteAt(end - 1) <= <u32>Char.Space) end--;
  } else {
    start = skipTrimmable(start, end);
    end = trimmedEnd(start, end);
  }
  if (end - start === url.length) return;
  url.warn(WarningFlag.WhitespaceTrimmed);
  reportChange(ChangeKind.Whitespace, 0, url.start, url.end, start, end);
  url.point(start, end);
}

/** Puts `defaultScheme`, and `defaultHost` where the text starts past the host, in front of `url`. */
function complete(url: Url): Failure {
  const first = byteAt(url.start);
  const hasSlashes = isSlash(first) && isSlash(peek(url.start + 1, url.end));
  const isRelative = first === <u32>Char.Dot;
  const lacksHost =
    !hasSlashes && (isRelative || isSlash(first) || first === <u32>Char.Question || first === <u32>Char.Hash);

  completed.clear();
  const scheme = setting(PolicyField.DefaultScheme);
  completed.append(textStart(scheme), textEnd(scheme));
  completed.appendAscii(hasSlashes ? ":" : "://");
  reportChange(ChangeKind.DefaultScheme, 0, 0, 0, completed.start, completed.end);
  if (lacksHost) {
    const host = setting(PolicyField.DefaultHost);
    if (!host) return Failure.MissingHost;
    completed.append(textStart(host), textEnd(host));
    reportChange(ChangeKind.DefaultHost, 0, 0, 0, textStart(host), textEnd(host));
    if (isRelative) completed.push(Char.Slash);
  }
  completed.append(url.start, url.end);
  return tokenize(url, completed.start, completed.end);
}
