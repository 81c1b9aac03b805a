// Turns the text that a wrapper holds into a valid URL, or gives up and leaves the wrapper as it is.
import { MAX_URL_BYTES, PolicyField, UnwrapField } from "../layout";
import { scratch } from "../memory";
import { isAddress } from "../parse/address";
import { isValidInBrowser, parsesAsBrowser } from "../parse/browser";
import { registrableDomain, withoutFinalDot } from "../parse/domain";
import { tokenizeOrigin, tokenizePlainOrigin } from "../parse/origin";
import { layersOverScheme, NOT_FOUND } from "../parse/recognize";
import { Url } from "../parse/url";
import { matchesGlobs } from "../select/globs";
import { setting } from "../tables/policy";
import { read, textEnd, textLength, textStart } from "../tables/record";
import { lookUp } from "../tables/table";
import { Buffer } from "../text/buffer";
import { byteAt, Char, peek, TARGET_SAFE } from "../text/chars";
import { appendEscape, lowercase } from "../text/percent";
import { equal, equalIgnoringCase, find, findControl, skipSet } from "../text/scan";
import { isVisibleAt, sequenceLength } from "../text/unicode";
import { isWord, startsWith } from "../text/words";
import { Decoded, decode } from "./decode";

/** Only its origin is tokenized, so that a bad one costs the wrapper nothing. */
@unmanaged
export class Target extends Url {
  /** The rule that found it, or 0. */
  rule: usize;
  /** It stood in the wrapper as it is. */
  wasPlain: bool;
}

const built = scratch<Buffer>();
const domain = scratch<Buffer>();

/** `unwrap` is the record that says how the text is written, or 0. A parameter's value may be partly encoded. */
export function decodeTarget(wrapper: Url, unwrap: usize, start: usize, end: usize, isValue: bool): Target | null {
  const decoded = decode(unwrap, start, end, isValue);
  return decoded ? buildTarget(wrapper, unwrap, decoded) : null;
}

/** As `decodeTarget` for base64 whose end is a guess, and so must give nothing but URL characters. */
export function decodeGuessedBase64(wrapper: Url, unwrap: usize, start: usize, end: usize): Target | null {
  const decoded = decode(unwrap, start, end, false);
  if (!decoded || skipSet(TARGET_SAFE, decoded.start, decoded.end) < decoded.end) return null;
  return buildTarget(wrapper, unwrap, decoded);
}

function buildTarget(wrapper: Url, unwrap: usize, decoded: Decoded): Target | null {
  built.clear();
  const isRelative = read(unwrap, UnwrapField.Relative) !== 0 && isRootedPath(decoded.start, decoded.end);
  const lacksScheme = !isRelative && layersOverScheme(decoded.start, decoded.end) === NOT_FOUND;
  if (isRelative) built.append(wrapper.start, wrapper.pathStart);
  else if (lacksScheme) {
    const scheme = read(unwrap, UnwrapField.Scheme);
    if (textLength(scheme)) built.append(textStart(scheme), textEnd(scheme));
    else if (startsWith("www.", decoded.start, decoded.end)) built.append(wrapper.start, wrapper.schemeEnd);
    else return null;
    built.appendAscii("://");
  }
  if (decoded.wasPlain) built.append(decoded.start, decoded.end);
  else appendEscapingUnsafe(built, decoded.start, decoded.end);

  const target = scratch<Target>();
  target.point(built.start, built.end);
  target.rule = 0;
  target.wasPlain = decoded.wasPlain;
  if (!isWebUrl(target)) return null;
  if (lacksScheme && (target.hostStart !== target.authorityStart || !hasDottedHost(target))) return null;
  const afterHost = read(unwrap, UnwrapField.AfterHost);
  if (afterHost && !cutAfterHost(target, afterHost)) return null;
  if (matchesGlobs(read(unwrap, UnwrapField.ExceptTargets), target.start, target.end)) return null;
  return !read(unwrap, UnwrapField.CrossSite) || isCrossSite(wrapper, target) ? target : null;
}

/** Tokenizes its origin. */
function isWebUrl(target: Url): bool {
  if (target.length > <usize>MAX_URL_BYTES || findControl(target.start, target.end) < target.end) return false;
  if (!tokenizePlainOrigin(target, target.start, target.end) && tokenizeOrigin(target)) return false;
  if (!hasWebScheme(target)) return false;
  // An escape in the host is the mark of a wrong guess at the layers. A browser can tell, and writes some itself.
  if (parsesAsBrowser()) return isValidInBrowser(target);
  return find(Char.Percent, target.hostStart, target.hostEnd) === target.hostEnd;
}

/** After two slashes, or a slash and a backslash, a browser would read a host. */
function isRootedPath(start: usize, end: usize): bool {
  return startsWith("/", start, end) && !startsWith("//", start, end) && !startsWith("/\\", start, end);
}

/** False where the target's path does not start with these segments. */
function cutAfterHost(target: Url, segments: usize): bool {
  const path = target.pathStart;
  const rest = path + textLength(segments);
  if (peek(rest, target.end) !== <u32>Char.Slash || !equal(path, textStart(segments), rest - path)) return false;
  memory.copy(path, rest, target.end - rest);
  target.end -= rest - path;
  return true;
}

function appendEscapingUnsafe(to: Buffer, start: usize, end: usize): void {
  for (let at = start; at < end; ) {
    const unsafe = skipSet(TARGET_SAFE, at, end);
    to.append(at, unsafe);
    if (unsafe === end) return;
    const isVisible = isVisibleAt(unsafe, end);
    at = unsafe + (isVisible ? sequenceLength(byteAt(unsafe)) : 1);
    if (isVisible) to.append(unsafe, at);
    else appendEscape(to, byteAt(unsafe));
  }
}

function hasWebScheme(target: Url): bool {
  const start = target.start;
  const end = target.schemeEnd;
  if (isWord("ftp", start, end)) return lookUp(setting(PolicyField.Schemes), start, end) !== 0;
  return isWord("https", start, end) || isWord("http", start, end);
}

function hasDottedHost(target: Url): bool {
  const end = withoutFinalDot(target.hostStart, target.hostEnd);
  const dot = find(Char.Dot, target.hostStart, end);
  return dot > target.hostStart && dot < end;
}

function isCrossSite(wrapper: Url, target: Url): bool {
  const end = withoutFinalDot(target.hostStart, target.hostEnd);
  if (!hasDottedHost(target) || isAddress(target.hostStart, end)) return false;
  domain.set(registrableDomain(target.hostStart, end), end);
  lowercase(domain.start, domain.end);
  const ownEnd = withoutFinalDot(wrapper.hostStart, wrapper.hostEnd);
  const own = registrableDomain(wrapper.hostStart, ownEnd);
  return ownEnd - own !== domain.length || !equalIgnoringCase(own, domain.start, domain.length);
}
