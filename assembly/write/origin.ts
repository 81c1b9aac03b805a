// Writes scheme, userinfo, host and port.
import { afterOption, beforeOption, isExplaining, reportDropped, reportReplaced } from "../explain";
import { HAS_KEY_RULES, USES_PLAIN_PARTS } from "../features";
import { findInnerVariant, skipVariants } from "../identity/variants";
import { FormField, OriginFlag, Part, ShortWay, TextFlag } from "../layout";
import { NO_PORT, url } from "../parse/url";
import { formFlags, takesShortWay } from "../policy";
import { read, textEnd, textLength, textStart } from "../record";
import { byteAt, Char } from "../text/chars";
import { lowercase } from "../text/percent";
import { equal } from "../text/scan";
import { isWord } from "../text/words";
import { normalizeHost } from "./host";
import { keep } from "./output";
import { applyLowercaseAll, part, writePart } from "./part";

/** Returns whether the host that it wrote has characters outside ASCII. */
export function writeOrigin(form: usize): bool {
  if (!url.hasPlainOrigin) return writeOriginByParts(form);
  if (takesShortWay(form, ShortWay.KeepsPlainOrigin)) keep(url.start, url.pathStart);
  else if (!HAS_KEY_RULES || !USES_PLAIN_PARTS || !writeVariantOrigin(form)) return writeOriginByParts(form);
  return false;
}

const VARIANT_OPTIONS = OriginFlag.ForceScheme | OriginFlag.RemoveVariants;
const OTHER_PLAIN_OPTIONS =
  OriginFlag.ForceHost | OriginFlag.HostAliases | OriginFlag.ForcePort | TextFlag.LowercaseAll;

/** The short way for a plain origin that gets one scheme and loses its `www`, which needs no copy of the host. */
function writeVariantOrigin(form: usize): bool {
  if ((formFlags(form, Part.Origin) & (VARIANT_OPTIONS | OTHER_PLAIN_OPTIONS)) !== VARIANT_OPTIONS) return false;
  if (isExplaining() || byteAt(url.hostEnd - 1) === <u32>Char.Dot) return false;
  const host = skipVariants(url.hostStart, url.hostEnd);
  if (findInnerVariant(host, url.hostEnd)) return false;
  const scheme = read(form, FormField.Scheme);
  if (textLength(scheme) === url.schemeEnd - url.start && equal(textStart(scheme), url.start, textLength(scheme))) {
    keep(url.start, url.hostStart);
  } else {
    keep(textStart(scheme), textEnd(scheme));
    keep(url.schemeEnd, url.hostStart);
  }
  keep(host, url.hostEnd);
  return true;
}

function writeOriginByParts(form: usize): bool {
  let flags = formFlags(form, Part.Origin);
  if (url.hostStart === url.hostEnd) flags &= ~(OriginFlag.ForceScheme | OriginFlag.ForceHost | OriginFlag.ForcePort);

  normalizeScheme(form, flags);
  const port = choosePort(form, flags, defaultPortOf(part.start, part.end));
  writePart(url.start, url.schemeEnd);

  part.clear();
  part.appendAscii("://");
  reportReplaced(Part.Origin, TextFlag.Backslashes, url.schemeEnd, url.authorityStart, part);
  writePart(url.schemeEnd, url.authorityStart);

  if (flags & OriginFlag.RemoveUserinfo)
    reportDropped(Part.Origin, OriginFlag.RemoveUserinfo, url.authorityStart, url.hostStart);
  else {
    part.set(url.authorityStart, url.hostStart);
    applyLowercaseAll(flags);
    writePart(url.authorityStart, url.hostStart);
  }

  const isUnicode = normalizeHost(form, flags);
  writePart(url.hostStart, url.hostEnd);

  part.clear();
  if (port !== NO_PORT) {
    part.push(Char.Colon);
    appendNumber(port);
  }
  reportReplaced(Part.Origin, OriginFlag.RemovePort, url.hostEnd, url.pathStart, part);
  writePart(url.hostEnd, url.pathStart);
  return isUnicode;
}

function normalizeScheme(form: usize, flags: i32): void {
  part.set(url.start, url.schemeEnd);
  beforeOption(part);
  if (flags & OriginFlag.ForceScheme) {
    const scheme = read(form, FormField.Scheme);
    part.set(textStart(scheme), textEnd(scheme));
    afterOption(Part.Origin, OriginFlag.ForceScheme, part);
  } else if (flags & OriginFlag.LowercaseScheme) {
    lowercase(part.start, part.end);
    afterOption(Part.Origin, OriginFlag.LowercaseScheme, part);
  }
  applyLowercaseAll(flags);
}

function defaultPortOf(start: usize, end: usize): i32 {
  if (isWord("https", start, end) || isWord("wss", start, end)) return 443;
  if (isWord("http", start, end) || isWord("ws", start, end)) return 80;
  return isWord("ftp", start, end) ? 21 : NO_PORT;
}

/** `newDefault` is the default port of the scheme that is written. */
function choosePort(form: usize, flags: i32, newDefault: i32): i32 {
  if (flags & OriginFlag.RemovePort) return NO_PORT;
  if (flags & OriginFlag.ForcePort) {
    const forced = <i32>read(form, FormField.Port);
    return forced === newDefault ? NO_PORT : forced;
  }
  const isDefault = url.port === newDefault || url.port === defaultPortOf(url.start, url.schemeEnd);
  return isDefault && flags & OriginFlag.RemoveDefaultPort ? NO_PORT : url.port;
}

function appendNumber(value: u32): void {
  if (value >= 10) appendNumber(value / 10);
  part.push(Char.Zero + (value % 10));
}
