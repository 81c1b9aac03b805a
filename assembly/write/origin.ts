// Writes scheme, userinfo, host and port.
import { afterOption, beforeOption, reportChange, reportDropped } from "../explain";
import { ChangeKind, FormField, FormFlag } from "../layout";
import { NO_PORT, url } from "../parse/url";
import { read, textEnd, textStart } from "../record";
import { Char } from "../text/chars";
import { lowercase } from "../text/percent";
import { isWord } from "../text/words";
import { HOST_REPLACING_OPTIONS, normalizeHost } from "./host";
import { keep } from "./output";
import { applyLowercaseAll, part, writePart } from "./part";

export function writeOrigin(form: usize, flags: i32): void {
  const changesPlainOrigins = (flags & (HOST_REPLACING_OPTIONS | FormFlag.ForceScheme | FormFlag.ForcePort)) !== 0;
  if (url.hasPlainOrigin && !changesPlainOrigins) keep(url.start, url.pathStart);
  else writeOriginByParts(form, flags);
}

function writeOriginByParts(form: usize, formFlags: i32): void {
  const hasHost = url.hostStart < url.hostEnd;
  const flags = hasHost ? formFlags : formFlags & ~(FormFlag.ForceScheme | FormFlag.ForceHost | FormFlag.ForcePort);

  normalizeScheme(form, flags);
  const port = choosePort(form, flags, defaultPortOf(part.start, part.end));
  writePart(url.start, url.schemeEnd);

  part.clear();
  part.appendAscii("://");
  reportChange(ChangeKind.Option, FormFlag.Backslashes, url.schemeEnd, url.authorityStart, part.start, part.end);
  writePart(url.schemeEnd, url.authorityStart);

  if (flags & FormFlag.RemoveUserinfo) reportDropped(FormFlag.RemoveUserinfo, url.authorityStart, url.hostStart);
  else {
    part.set(url.authorityStart, url.hostStart);
    applyLowercaseAll(flags);
    writePart(url.authorityStart, url.hostStart);
  }

  normalizeHost(form, flags);
  writePart(url.hostStart, url.hostEnd);

  part.clear();
  if (port !== NO_PORT) {
    part.push(Char.Colon);
    appendNumber(port);
  }
  reportChange(ChangeKind.Option, FormFlag.RemovePort, url.hostEnd, url.pathStart, part.start, part.end);
  writePart(url.hostEnd, url.pathStart);
}

function normalizeScheme(form: usize, flags: i32): void {
  part.set(url.start, url.schemeEnd);
  beforeOption(part);
  if (flags & FormFlag.ForceScheme) {
    const scheme = read(form, FormField.Scheme);
    part.set(textStart(scheme), textEnd(scheme));
    afterOption(FormFlag.ForceScheme, part);
  } else if (flags & FormFlag.LowercaseScheme) {
    lowercase(part.start, part.end);
    afterOption(FormFlag.LowercaseScheme, part);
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
  if (flags & FormFlag.RemovePort) return NO_PORT;
  if (flags & FormFlag.ForcePort) {
    const forced = <i32>read(form, FormField.Port);
    return forced === newDefault ? NO_PORT : forced;
  }
  const isDefault = url.port === newDefault || url.port === defaultPortOf(url.start, url.schemeEnd);
  return isDefault && flags & FormFlag.RemoveDefaultPort ? NO_PORT : url.port;
}

function appendNumber(value: u32): void {
  if (value >= 10) appendNumber(value / 10);
  part.push(Char.Zero + (value % 10));
}
