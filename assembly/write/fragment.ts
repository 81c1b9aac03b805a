import { reportDropped } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { FragmentFlag, Part, WarningFlag } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { Buffer } from "../text/buffer";
import { Span } from "../text/span";
import { trimmedEnd } from "../text/unicode";
import { directiveStart, isPlainName, routeEnd } from "./anchor";
import { applyLowercaseAll, applyTextOptions, writePart } from "./part";
import { Pieces } from "./pieces";

const part = scratch<Buffer>();

/** What `KeepState` or `RemoveAnchors` leaves of the fragment, which may be nothing. Null under any other option. */
export function findState(url: Url, flags: i32, hasPath: bool): Span | null {
  const start = url.fragmentStart;
  if (HAS_KEY_RULES && flags & FragmentFlag.RemoveAnchors) {
    // It judges the fragment as written, so that a second pass agrees.
    const end = routeEnd(edited(start, url.end, flags).start, part.end, hasPath);
    reportDropped(Part.Fragment, FragmentFlag.RemoveAnchors, end, part.end);
    return part.point(part.start, end);
  }
  if (!(flags & FragmentFlag.KeepState)) return null;
  let end = directiveStart(start + 1, url.end);
  if (isPlainName(start + 1, trimmedEnd(start + 1, end))) end = start;
  reportDropped(Part.Fragment, FragmentFlag.KeepState, end, url.end);
  if (edited(start, end, flags).isEmpty) return part;
  // Escapes must not disguise the state as something that a second pass would drop.
  if (isPlainName(part.start + 1, part.end) || directiveStart(part.start, part.end) < part.end) {
    part.set(start, end);
    applyLowercaseAll(part, flags);
  }
  return part;
}

/** Under the other options. */
export function keepsFragment(url: Url, flags: i32): bool {
  if (flags & FragmentFlag.KeepRoutes) return url.hasRoute;
  if (flags & FragmentFlag.RemoveEmptyFragment) return url.fragmentStart + 1 < url.end;
  return !(flags & FragmentFlag.RemoveFragment);
}

/** `state` is what `findState` gave. */
export function writeFragment(to: Pieces, url: Url, flags: i32, state: Span | null): void {
  const start = url.fragmentStart;
  if (!flags) to.keep(start, url.end);
  else if (state) writePart(to, state, start, url.end);
  else if (keepsFragment(url, flags)) writePart(to, edited(start, url.end, flags), start, url.end);
  else {
    reportDropped(Part.Fragment, FragmentFlag.RemoveFragment, start, url.end);
    if (url.hasRoute) to.warnings |= WarningFlag.RouteFragmentIgnored;
  }
}

function edited(start: usize, end: usize, flags: i32): Span {
  part.set(start, end);
  applyTextOptions(part, flags);
  return part;
}
