// Writes scheme, userinfo, host and port.
import { afterOption, beforeOption, isExplaining, reportDropped, reportReplaced } from "../explain";
import { HAS_KEY_RULES, USES_PLAIN_ORIGINS } from "../features";
import { FastPath, FormField, OriginFlag, Part, TextFlag } from "../layout";
import { scratch } from "../memory";
import { NO_PORT, Url } from "../parse/url";
import { MatchedUrl } from "../select/matched-url";
import { formFlags } from "../tables/policy";
import { read, textEnd, textLength, textStart } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { lowercase } from "../text/percent";
import { isWord } from "../text/words";
import { hasUnicode, normalizeHost } from "./host";
import { applyLowercaseAll, writePart } from "./part";
import { Pieces } from "./pieces";
import { skipFrontVariants } from "./variants";

const part = scratch<Buffer>();

/** Returns whether the host that it wrote has characters outside ASCII. */
@inline
export function writeOrigin(to: Pieces, url: MatchedUrl, form: usize): bool {
  if (url.hasPlainOrigin && formFlags(form, FormField.FastPaths) & FastPath.KeepsPlainOrigin) {
    to.keep(url.start, url.pathStart);
    return false;
  }
  return !(HAS_KEY_RULES && USES_PLAIN_ORIGINS && writeVariantOrigin(to, url, form)) && writeEditedOrigin(to, url, form);
}

const VARIANT_OPTIONS = OriginFlag.ForceScheme | OriginFlag.RemoveVariants;
const OTHER_PLAIN_OPTIONS =
  OriginFlag.ForceHost | OriginFlag.HostAliases | OriginFlag.ForcePort | TextFlag.LowercaseAll;

/** The fast path for a plain origin that gets one scheme and loses its `www`, which needs no copy of the host. */
@inline
function writeVariantOrigin(to: Pieces, url: MatchedUrl, form: usize): bool {
  if ((formFlags(form, Part.Origin) & (VARIANT_OPTIONS | OTHER_PLAIN_OPTIONS)) !== VARIANT_OPTIONS) return false;
  const known = url.host;
  if (!known || !url.hasPlainOrigin || isExplaining()) return false;
  const host = skipFrontVariants(known, url.hostStart, url.hostEnd);
  if (!host) return false;
  const scheme = read(form, FormField.Scheme);
  const length = url.schemeEnd - url.start;
  const differing = (load<u64>(textStart(scheme)) ^ load<u64>(url.start)) << (64 - 8 * length);
  if (!(differing | <u64>(textLength(scheme) ^ length))) {
    to.keep(url.start, url.hostStart);
  } else {
    to.keep(textStart(scheme), textEnd(scheme));
    to.keep(url.schemeEnd, url.hostStart);
  }
  to.keep(host, url.hostEnd);
  return true;
}

function writeEditedOrigin(to: Pieces, url: Url, form: usize): bool {
  let flags = formFlags(form, Part.Origin);
  if (url.hostStart === url.hostEnd) flags &= ~(OriginFlag.ForceScheme | OriginFlag.ForceHost | OriginFlag.ForcePort);

  part.set(url.start, url.schemeEnd);
  normalizeScheme(part, form, flags);
  const port = choosePort(url, form, flags, defaultPortOf(part.start, part.end));
  writePart(to, part, url.start, url.schemeEnd);

  part.clear();
  part.appendAscii("://");
  reportReplaced(Part.Origin, TextFlag.Backslashes, url.schemeEnd, url.authorityStart, part);
  writePart(to, part, url.schemeEnd, url.authorityStart);

  if (flags & OriginFlag.RemoveUserinfo) {
    reportDropped(Part.Origin, OriginFlag.RemoveUserinfo, url.authorityStart, url.hostStart);
  } else {
    part.set(url.authorityStart, url.hostStart);
    applyLowercaseAll(part, flags);
    writePart(to, part, url.authorityStart, url.hostStart);
  }

  const host = normalizeHost(url, form, flags);
  writePart(to, host, url.hostStart, url.hostEnd);

  part.clear();
  if (port !== NO_PORT) {
    part.push(Char.Colon);
    appendNumber(part, port);
  }
  reportReplaced(Part.Origin, OriginFlag.RemovePort, url.hostEnd, url.pathStart, part);
  writePart(to, part, url.hostEnd, url.pathStart);
  return hasUnicode(host);
}

function normalizeScheme(scheme: Buffer, form: usize, flags: i32): void {
  beforeOption(scheme);
  if (flags & OriginFlag.ForceScheme) {
    const forced = read(form, FormField.Scheme);
    scheme.set(textStart(forced), textEnd(forced));
    afterOption(Part.Origin, OriginFlag.ForceScheme, scheme);
  } else if (flags & OriginFlag.LowercaseScheme) {
    lowercase(scheme.start, scheme.end);
    afterOption(Part.Origin, OriginFlag.LowercaseScheme, scheme);
  }
  applyLowercaseAll(scheme, flags);
}

function defaultPortOf(start: usize, end: usize): i32 {
  if (isWord("https", start, end) || isWord("wss", start, end)) return 443;
  if (isWord("http", start, end) || isWord("ws", start, end)) return 80;
  return isWord("ftp", start, end) ? 21 : NO_PORT;
}

/** `newDefault` is the default port of the scheme that is written. */
function choosePort(url: Url, form: usize, flags: i32, newDefault: i32): i32 {
  if (flags & OriginFlag.RemovePort) return NO_PORT;
  if (flags & OriginFlag.ForcePort) {
    const forced = <i32>read(form, FormField.Port);
    return forced === newDefault ? NO_PORT : forced;
  }
  const isDefault = url.port === newDefault || url.port === defaultPortOf(url.start, url.schemeEnd);
  return isDefault && flags & OriginFlag.RemoveDefaultPort ? NO_PORT : url.port;
}

function appendNumber(to: Buffer, value: u32): void {
  if (value >= 10) appendNumber(to, value / 10);
  to.push(Char.Zero + (value % 10));
}
