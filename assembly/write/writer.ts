// The one writer. The clean URL and the key differ only in the Form that it is given.
import { reportChange } from "../explain";
import { HAS_KEY_RULES, USES_PREFIX_ANSWERS } from "../features";
import { ChangeKind, FastPath, FormField, Part, WarningFlag } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { MatchedUrl } from "../select/matched-url";
import { formFlags } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { byteAt } from "../text/chars";
import { appendAllEscaped } from "../text/percent";
import { Span } from "../text/span";
import { mayBeTrimmable, trimmedEnd } from "../text/unicode";
import { hasIdleQuery } from "./essential";
import { findState, keepsFragment, writeFragment } from "./fragment";
import { writeOrigin } from "./origin";
import { writePath } from "./path";
import { Pieces } from "./pieces";
import { writeQuery } from "./query";

const pieces = scratch<Pieces>();
const escaped = scratch<Buffer>();

/**
 * Most URLs stay whole or lose their whole query, so that what is written is a prefix of their text. This is where
 * that prefix ends, or 0 where it takes more to write them.
 */
@inline
export function prefixEnd(url: Url, form: usize): usize {
  if (!USES_PREFIX_ANSWERS || !(formFlags(form, FormField.FastPaths) & FastPath.KeepsPlainUrl)) return 0;
  if (!url.hasPlainOrigin) return 0;
  let end = url.end;
  if (url.removedCount) {
    if (url.survivorCount || url.fragmentStart !== end) return 0;
    end = url.queryStart;
  } else if (url.queryStart + 1 === url.fragmentStart) return 0;
  return mayBeTrimmable(byteAt(end - 1)) ? 0 : end;
}

/** Appends the URL in this form to a caller's buffer. */
@inline
export function appendUrl(to: Buffer, url: MatchedUrl, form: usize): void {
  const end = prefixEnd(url, form);
  if (end) to.append(url.start, end);
  else writeUrl(url, form).appendTo(to);
}

/** The URL in this form. It stands until another is written, or the URL's text is replaced. */
export function writeUrl(url: MatchedUrl, form: usize): Pieces {
  const to = pieces;
  to.begin(url.start);
  const end = prefixEnd(url, form);
  if (end) {
    to.keep(url.start, end);
    return to;
  }
  if (writeOrigin(to, url, form)) to.warnings |= WarningFlag.UnicodeHost;
  const path = writePath(to, url, form);
  const hasFragment = url.fragmentStart < url.end;
  const flags = formFlags(form, Part.Fragment);
  const state = hasFragment ? findState(url, flags, path.length > 1) : null;
  if (url.survivorCount) {
    const endsUrl = state ? state.isEmpty : !hasFragment || !keepsFragment(url, flags);
    writeQuery(to, url, form, endsUrl, HAS_KEY_RULES && hasIdleQuery(url, form, path));
  }
  if (hasFragment) writeFragment(to, url, flags, state);
  if (mayBeTrimmable(byteAt(to.last.end - 1))) encodeTrailingSpace(to);
  return to;
}

/** White space that ends up last would be trimmed off by whoever reads the URL next. */
function encodeTrailingSpace(to: Pieces): void {
  const text = to.join();
  const start = text.start;
  const space = trimmedEnd(start, text.end);
  if (space === text.end) return;
  escaped.set(start, space);
  appendAllEscaped(escaped, space, text.end);
  reportChange(ChangeKind.Whitespace, 0, space, text.end, escaped.start + (space - start), escaped.end);
  to.clear();
  to.add<Span>().point(escaped.start, escaped.end);
}
