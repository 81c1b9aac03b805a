import { afterOption, beforeOption } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { askForAsciiHost } from "../host";
import { FormField, OriginFlag, Part } from "../layout";
import { scratch } from "../memory";
import { isAddress } from "../parse/address";
import { labelBefore, registrableDomain, withoutFinalDot } from "../parse/domain";
import { Url } from "../parse/url";
import { read, textEnd, textStart } from "../tables/record";
import { lookUp } from "../tables/table";
import { Buffer } from "../text/buffer";
import { ASCII, Char } from "../text/chars";
import { lowercase } from "../text/percent";
import { afterLast, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { startsWith } from "../text/words";
import { applyLowercaseAll } from "./part";
import { removeVariants } from "./variants";

const SUBDOMAIN_OPTIONS = OriginFlag.RemoveWww | OriginFlag.RemoveVariants | OriginFlag.RemoveSubdomains;
/** Punycode takes quadratic time, and DNS allows 253 characters of up to 4 bytes. */
const MAX_IDNA_BYTES: usize = 1024;
/** Only aliases that lead back to each other through another option need a bound. */
const MAX_ROUNDS = 8;

export function normalizeHost(url: Url, form: usize, flags: i32): Span {
  const host = scratch<Buffer>();
  host.set(url.hostStart, url.hostEnd);
  const forced = read(form, FormField.Host);
  if (flags & OriginFlag.ForceHost) replaceHost(host, textStart(forced), textEnd(forced), OriginFlag.ForceHost);
  if (flags & OriginFlag.LowercaseHost) {
    beforeOption(host);
    lowercase(host.start, host.end);
    afterOption(Part.Origin, OriginFlag.LowercaseHost, host);
  }
  applyLowercaseAll(host, flags);
  // One option can give another something to do, as when `www.` hides an alias.
  const options = flags & OriginFlag.ForceHost ? flags & OriginFlag.IdnaAscii : flags;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (!applyAlias(host, form, options) && !applyIdna(host, options) && !applySubdomains(url, host, options)) break;
  }
  return host;
}

export function hasUnicode(host: Span): bool {
  return skipSet(ASCII, host.start, host.end) < host.end;
}

function replaceHost(host: Buffer, start: usize, end: usize, option: i32): void {
  beforeOption(host);
  host.set(start, end);
  afterOption(Part.Origin, option, host);
}

function applyAlias(host: Buffer, form: usize, flags: i32): bool {
  const alias = flags & OriginFlag.HostAliases ? lookUp(read(form, FormField.Aliases), host.start, host.end) : 0;
  if (alias) replaceHost(host, textStart(alias), textEnd(alias), OriginFlag.HostAliases);
  return alias !== 0;
}

function applyIdna(host: Buffer, flags: i32): bool {
  if (!(flags & OriginFlag.IdnaAscii) || host.length > MAX_IDNA_BYTES || !hasUnicode(host)) return false;
  const ascii = askForAsciiHost(host.start, host.end);
  if (ascii) replaceHost(host, ascii.start, ascii.end, OriginFlag.IdnaAscii);
  return ascii !== null;
}

function applySubdomains(url: Url, host: Buffer, flags: i32): bool {
  if (!(flags & SUBDOMAIN_OPTIONS)) return false;
  const length = host.length;
  const end = withoutFinalDot(host.start, host.end);
  beforeOption(host);
  if (HAS_KEY_RULES && flags & OriginFlag.RemoveVariants) removeVariants(url, host);
  else host.dropUntil(flags & OriginFlag.RemoveWww ? skipWww(host.start, end) : registrableDomain(host.start, end));
  afterOption(Part.Origin, SUBDOMAIN_OPTIONS, host);
  return host.length < length;
}

/** Two labels always stay: `www.com` is a site of its own. */
function skipWww(start: usize, end: usize): usize {
  if (!startsWith("www.", start, end) || isAddress(start, end)) return start;
  const lastTwo = labelBefore(start, afterLast(Char.Dot, start, end));
  let at = start;
  while (startsWith("www.", at, lastTwo)) at += "www.".length;
  return at;
}
