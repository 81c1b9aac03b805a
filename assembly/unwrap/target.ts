// Turns the text that a wrapper holds into a valid URL, or gives up and leaves the wrapper as it is.
import { Decoder, MAX_URL_BYTES, PolicyField, UnwrapField } from "../layout";
import { isAddress } from "../parse/address";
import { isValidInBrowser, parsesAsBrowser } from "../parse/browser";
import { registrableDomain, withoutFinalDot } from "../parse/domain";
import { tokenizeOrigin, tokenizePlainOrigin } from "../parse/origin";
import { spareBuffer, Url, url } from "../parse/url";
import { setting } from "../policy";
import { read, textEnd, textLength, textStart } from "../record";
import { matchesGlobs } from "../rules/patterns";
import { skipEntityRest } from "../rules/stray";
import { lookUp } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char, peek, TARGET_SAFE } from "../text/chars";
import { appendEscape, decodeLayer, lowercase } from "../text/percent";
import { equal, equalIgnoringCase, find, findControl, skipSet } from "../text/scan";
import { isVisibleAt, sequenceLength } from "../text/unicode";
import { isWord, startsWith } from "../text/words";
import { decodeBase64 } from "./base64";
import { decodeProofpoint2, decodeProofpoint3 } from "./proofpoint";
import { takeFirstTextField } from "./protobuf";
import { isPartlyEncoded, layersOverHostEnd, layersOverScheme, NOT_FOUND, startsBase64Url } from "./recognize";

/** The target, once found. Only its origin is tokenized, so that a bad one costs the wrapper nothing. */
export const target = changetype<Url>(memory.data(<i32>offsetof<Url>(), 8));

/** Whether a `target` was found, and how it stood in the wrapper. */
export const enum Found {
  Nothing,
  Encoded,
  Plain,
}

const decoded = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** `unwrap` is the record that says how the text is written, or 0. A parameter's value may be partly encoded. */
export function decodeTarget(unwrap: usize, start: usize, end: usize, isValue: bool): Found {
  const found = decode(unwrap ? <Decoder>read(unwrap, UnwrapField.Decoder) : Decoder.Detect, start, end, isValue);
  if (unwrap && read(unwrap, UnwrapField.Entities)) unescapeAmpersands();
  return found && buildTarget(unwrap, found) ? found : Found.Nothing;
}

function unescapeAmpersands(): void {
  let to = decoded.start;
  for (let at = decoded.start; at < decoded.end; to++) {
    const byte = byteAt(at++);
    if (byte === <u32>Char.Ampersand) at = skipEntityRest(at, decoded.end);
    store<u8>(to, byte);
  }
  decoded.end = to;
}

function decode(decoder: Decoder, start: usize, end: usize, isValue: bool): Found {
  decoded.set(start, end);
  if (decoder === Decoder.Proofpoint2) decodeProofpoint2(decoded);
  else if (decoder === Decoder.Proofpoint3) {
    if (!decodeProofpoint3(decoded, start, end)) return Found.Nothing;
  } else if (decoder === Decoder.Protobuf) {
    decodeLayer(decoded);
    if (!decodeBase64(decoded) || !takeFirstTextField(decoded)) return Found.Nothing;
  } else if (decoder === Decoder.Base64 || (decoder === Decoder.Detect && startsBase64Url(start, end))) {
    decodeLayer(decoded);
    if (!decodeBase64(decoded)) return Found.Nothing;
    peelLayers(0);
  } else if (!peelLayers(<i32>(decoder === Decoder.Percent || (isValue && isPartlyEncoded(start, end))))) {
    return Found.Plain;
  }
  return Found.Encoded;
}

/** As `decodeTarget` for base64 whose end is a guess, and so must give nothing but URL characters. */
export function decodeGuessedBase64(unwrap: usize, start: usize, end: usize): Found {
  const found = decodeTarget(unwrap, start, end, false);
  return skipSet(TARGET_SAFE, decoded.start, decoded.end) === decoded.end ? found : Found.Nothing;
}

/** Takes off the layers that the text's start shows, or `least` if that is more. Returns how many. */
function peelLayers(least: i32): i32 {
  let layers = layersOverScheme(decoded.start, decoded.end);
  if (layers === NOT_FOUND) layers = layersOverHostEnd(decoded.start, decoded.end);
  layers = max(layers, least);
  for (let layer = 0; layer < layers; layer++) decodeLayer(decoded);
  return layers;
}

function buildTarget(unwrap: usize, found: Found): bool {
  const built = spareBuffer(url.start);
  const isRelative = read(unwrap, UnwrapField.Relative) !== 0 && isRootedPath(decoded.start, decoded.end);
  const lacksScheme = !isRelative && layersOverScheme(decoded.start, decoded.end) === NOT_FOUND;
  if (isRelative) built.append(url.start, url.pathStart);
  else if (lacksScheme) {
    const scheme = unwrap ? read(unwrap, UnwrapField.Scheme) : 0;
    if (textLength(scheme)) built.append(textStart(scheme), textEnd(scheme));
    else if (startsWith("www.", decoded.start, decoded.end)) built.append(url.start, url.schemeEnd);
    else return false;
    built.appendAscii("://");
  }
  if (found === Found.Plain) built.append(decoded.start, decoded.end);
  else appendEscapingUnsafe(built, decoded.start, decoded.end);

  target.point(built.start, built.end);
  if (built.length > <usize>MAX_URL_BYTES || findControl(built.start, built.end) < built.end) return false;
  if ((!tokenizePlainOrigin(target, built.start, built.end) && tokenizeOrigin(target)) || !hasWebScheme()) return false;
  // An escape in the host is the mark of a wrong guess at the layers. A browser can tell, and writes some itself.
  const hasEscape = find(Char.Percent, target.hostStart, target.hostEnd) < target.hostEnd;
  if (parsesAsBrowser() ? !isValidInBrowser(target) : hasEscape) return false;
  if (lacksScheme && (target.hostStart !== target.authorityStart || !hasDottedHost())) return false;
  const afterHost = read(unwrap, UnwrapField.AfterHost);
  if (afterHost && !cutAfterHost(afterHost)) return false;
  if (matchesGlobs(read(unwrap, UnwrapField.ExceptTargets), target.start, target.end)) return false;
  return !read(unwrap, UnwrapField.CrossSite) || isCrossSite();
}

/** After two slashes, or a slash and a backslash, a browser would read a host. */
function isRootedPath(start: usize, end: usize): bool {
  return startsWith("/", start, end) && !startsWith("//", start, end) && !startsWith("/\\", start, end);
}

/** False where the target's path does not start with these segments. */
function cutAfterHost(segments: usize): bool {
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

function hasWebScheme(): bool {
  const start = target.start;
  const end = target.schemeEnd;
  if (isWord("ftp", start, end)) return lookUp(setting(PolicyField.Schemes), start, end) !== 0;
  return isWord("https", start, end) || isWord("http", start, end);
}

function hasDottedHost(): bool {
  const end = withoutFinalDot(target.hostStart, target.hostEnd);
  const dot = find(Char.Dot, target.hostStart, end);
  return dot > target.hostStart && dot < end;
}

function isCrossSite(): bool {
  const end = withoutFinalDot(target.hostStart, target.hostEnd);
  if (!hasDottedHost() || isAddress(target.hostStart, end)) return false;
  decoded.set(registrableDomain(target.hostStart, end), end);
  lowercase(decoded.start, decoded.end);
  const ownEnd = withoutFinalDot(url.hostStart, url.hostEnd);
  const own = registrableDomain(url.hostStart, ownEnd);
  return ownEnd - own !== decoded.length || !equalIgnoringCase(own, decoded.start, decoded.length);
}

/** Where the text starts once the rule's `prefix` is off, or 0 where it lacks that. */
export function skipPrefix(unwrap: usize, start: usize, end: usize): usize {
  const prefix = read(unwrap, UnwrapField.Prefix);
  const length = textLength(prefix);
  return length <= end - start && equal(start, textStart(prefix), length) ? start + length : 0;
}
