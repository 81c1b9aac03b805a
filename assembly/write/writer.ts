// The one writer. The clean URL and the key differ only in the Form that it is given.
import { reportChange, reportDropped } from "../explain";
import { HAS_KEY_RULES, USES_PREFIX_ANSWERS } from "../features";
import { directiveStart, isPlainName, routeEnd } from "../identity/anchor";
import { hasIdleQuery } from "../identity/essential";
import { ChangeKind, FragmentFlag, Part, ShortWay, WarningFlag } from "../layout";
import { Pair, pairCount, pairs, url } from "../parse/url";
import { formFlags, takesShortWay } from "../policy";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt } from "../text/chars";
import { appendAllEscaped, ESCAPE_LENGTH } from "../text/percent";
import { mayBeTrimmable, trimmedEnd } from "../text/unicode";
import { writeOrigin } from "./origin";
import { begin, finish, finishInOutput, keep, output, put, run, wasCopied } from "./output";
import { applyLowercaseAll, applyPercentEncoding, part, writePart } from "./part";
import { writePath } from "./path";
import { writeQuery } from "./query";

/**
 * Most URLs stay whole or lose their whole query, so that what is written is a prefix of their text. This is where
 * that prefix ends, or 0 where it takes more to write them.
 */
@inline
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
  let warnings = writeOrigin(form) ? WarningFlag.UnicodeHost : 0;
  const path = writePath(form);
  const hasIdlePairs = HAS_KEY_RULES && url.removedCount < pairCount() && hasIdleQuery(form, path);
  const keepsState = (fragmentFlags & FragmentFlag.KeepState) !== 0;
  const findsRoute = keepsState || (HAS_KEY_RULES && (fragmentFlags & FragmentFlag.RemoveAnchors) !== 0);
  const hasFragment =
    url.fragmentStart < url.end &&
    (keepsState
      ? findState(fragmentFlags)
      : HAS_KEY_RULES && findsRoute
        ? findRoute(fragmentFlags, path.length > 1)
        : keepsFragment(fragmentFlags));
  if (url.queryStart < url.fragmentStart) writeQuery(form, !hasFragment, hasIdlePairs);
  if (hasFragment) {
    if (findsRoute) put(route);
    else writeFragment(fragmentFlags);
  } else if (url.fragmentStart < url.end && !findsRoute) {
    reportDropped(Part.Fragment, FragmentFlag.RemoveFragment, url.fragmentStart, url.end);
    if (url.hasRoute) warnings |= WarningFlag.RouteFragmentIgnored;
  }
  finish();
  if (mayBeTrimmable(byteAt(run.end - 1))) encodeTrailingSpace();
  return warnings;
}

function keepsFragment(flags: i32): bool {
  if (flags & FragmentFlag.KeepRoutes) return url.hasRoute;
  if (flags & FragmentFlag.RemoveEmptyFragment) return url.fragmentStart + 1 < url.end;
  return !(flags & FragmentFlag.RemoveFragment);
}

function editFragment(flags: i32): void {
  part.set(url.fragmentStart, url.end);
  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
}

function writeFragment(flags: i32): void {
  if (!flags) {
    keep(url.fragmentStart, url.end);
    return;
  }
  editFragment(flags);
  writePart(url.fragmentStart, url.end);
}

const route = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** Puts in `route` what `RemoveAnchors` leaves. It judges the fragment as written, so that a second pass agrees. */
function findRoute(flags: i32, hasPath: bool): bool {
  editFragment(flags);
  const end = routeEnd(part.start, part.end, hasPath);
  reportDropped(Part.Fragment, FragmentFlag.RemoveAnchors, end, part.end);
  route.set(part.start, end);
  return !route.isEmpty;
}

/** Puts in `route` what `KeepState` leaves. */
function findState(flags: i32): bool {
  const start = url.fragmentStart;
  let end = directiveStart(start + 1, url.end);
  if (isPlainName(start + 1, trimmedEnd(start + 1, end))) end = start;
  reportDropped(Part.Fragment, FragmentFlag.KeepState, end, url.end);
  if (end === start) return false;
  part.set(start, end);
  applyPercentEncoding(flags);
  applyLowercaseAll(flags);
  // Escapes must not disguise the state as something that a second pass would drop.
  if (isPlainName(part.start + 1, part.end) || directiveStart(part.start, part.end) < part.end) {
    part.set(start, end);
    applyLowercaseAll(flags);
  }
  route.set(part.start, part.end);
  return true;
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
