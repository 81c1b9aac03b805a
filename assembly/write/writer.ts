// The one writer. The clean URL and the key differ only in the Form that it is given.
import { reportChange, reportDropped } from "../explain";
import { HAS_KEY_RULES, USES_PREFIX_ANSWERS } from "../features";
import { routeEnd } from "../identity/anchor";
import { ChangeKind, FragmentFlag, Part, ShortWay, WarningFlag } from "../layout";
import { Pair, pairs, url } from "../parse/url";
import { formFlags, takesShortWay } from "../policy";
import { byteAt } from "../text/chars";
import { appendAllEscaped, ESCAPE_LENGTH } from "../text/percent";
import { mayBeTrimmable, trimmedEnd } from "../text/unicode";
import { writeOrigin } from "./origin";
import { begin, finish, finishInOutput, keep, output, run, wasCopied } from "./output";
import { applyLowercaseAll, applyPercentEncoding, part, writePart } from "./part";
import { writePath } from "./path";
import { writeQuery } from "./query";

/**
 * Most URLs stay whole or lose their whole query, so that what is written is a prefix of their text. This is where
 * that prefix ends, or 0 where it takes more to write them.
 */
// @inline
export function prefixEnd(form: usize): usize {
  if (!USES_PREFIX_ANSWERS || !takesShortWay(form, ShortWay.KeepsPlainUrl)) return 0;
  if (!url.hasPlainOrigin) return 0;
  let end = url.end;
  if (url.removedCount) {
    if (url.removedCount * offsetof<Pair>() !== pairs.length) return 0;
    if (url.fragmentStart !== end) return 0;
    end = url.queryStart;
  } else if (url.queryStart + 1 === url.fragmentStart) return 0;
  return mayBeTrimmable(byteAt(end - 1)) ? 0 : end;
}

/** Writes `url` in this form, and leaves `run` pointing at it. Returns the `WarningFlag`s that it earns as a key. */
export function writeUrl(form: usize): i32 {
  begin(url.start);
  const end = prefixEnd(form);
  if (!end) return writeByParts(form);
  run.end = end;
  return 0;
}

function writeByParts(form: usize): i32 {
  const fragmentFlags = formFlags(form, Part.Fragment);
  const fragmentEnd = url.fragmentStart < url.end ? keptFragmentEnd(fragmentFlags) : url.end;
  const hasFragment = url.fragmentStart < fragmentEnd;
  let warnings = writeOrigin(form) ? WarningFlag.UnicodeHost : 0;
  writePath(form);
  if (url.queryStart < url.fragmentStart) writeQuery(form, !hasFragment);
  if (hasFragment) writeFragment(fragmentFlags, fragmentEnd);
  if (fragmentEnd < url.end) {
    reportDropped(Part.Fragment, FragmentFlag.RemoveFragment, fragmentEnd, url.end);
    if (!hasFragment && url.hasRoute) warnings |= WarningFlag.RouteFragmentIgnored;
  }
  finish();
  if (mayBeTrimmable(byteAt(run.end - 1))) encodeTrailingSpace();
  return warnings;
}

function keptFragmentEnd(flags: i32): usize {
  if (HAS_KEY_RULES && flags & FragmentFlag.RemoveAnchors) return routeEnd();
  return keepsFragment(flags) ? url.end : url.fragmentStart;
}

function keepsFragment(flags: i32): bool {
  if (flags & FragmentFlag.KeepRoutes) return url.hasRoute;
  if (flags & FragmentFlag.RemoveEmptyFragment) return url.fragmentStart + 1 < url.end;
  return !(flags & FragmentFlag.RemoveFragment);
}

function writeFragment(flags: i32, end: usize): void {
  if (!flags) {
    keep(url.fragmentStart, end);
    return;
  }
  part.set(url.fragmentStart, end);
  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
  writePart(url.fragmentStart, end);
}

/** White space that ends up last would be trimmed off by whoever reads the URL next. */
function encodeTrailingSpace(): void {
  part.set(trimmedEnd(run.start, run.end), run.end);
  if (part.isEmpty) return;
  if (!wasCopied()) finishInOutput();
  output.end -= part.length;
  appendAllEscaped(output, part.start, part.end);
  reportChange(ChangeKind.Whitespace, 0, part.start, part.end, output.end - ESCAPE_LENGTH * part.length, output.end);
  run.start = run.end;
  finishInOutput();
}
