import { afterOption, beforeOption } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { removeVariants } from "../identity/variants";
import { hostToAscii } from "../imports";
import { FormField, OriginFlag, Part } from "../layout";
import { isAddress } from "../parse/address";
import { lastLabels, registrableDomain, withoutFinalDot } from "../parse/domain";
import { url } from "../parse/url";
import { read, textEnd, textStart } from "../record";
import { lookUp } from "../table";
import { reply } from "../text/buffer";
import { ASCII } from "../text/chars";
import { lowercase } from "../text/percent";
import { skipSet } from "../text/scan";
import { startsWith } from "../text/words";
import { applyLowercaseAll, part } from "./part";

const SUBDOMAIN_OPTIONS = OriginFlag.RemoveWww | OriginFlag.RemoveSubdomains;
/** Punycode takes quadratic time, and DNS allows 253 characters of up to 4 bytes. */
const MAX_IDNA_BYTES: usize = 1024;
/** Only aliases that lead back to each other through another option need a bound. */
const MAX_ROUNDS = 8;

/** Leaves the host in `part`, and returns whether it still has characters outside ASCII. */
export function normalizeHost(form: usize, flags: i32): bool {
  part.set(url.hostStart, url.hostEnd);
  if (flags & OriginFlag.ForceHost) replaceHost(read(form, FormField.Host), OriginFlag.ForceHost);
  if (flags & OriginFlag.LowercaseHost) {
    beforeOption(part);
    lowercase(part.start, part.end);
    afterOption(Part.Origin, OriginFlag.LowercaseHost, part);
  }
  applyLowercaseAll(flags);
  // One option can give another something to do, as when `www.` hides an alias.
  const options = flags & OriginFlag.ForceHost ? flags & OriginFlag.IdnaAscii : flags;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (!applyAlias(form, options) && !applyIdna(options) && !applySubdomains(options)) break;
  }
  return hasUnicode();
}

function hasUnicode(): bool {
  return skipSet(ASCII, part.start, part.end) < part.end;
}

function replaceHost(text: usize, option: i32): void {
  beforeOption(part);
  part.set(textStart(text), textEnd(text));
  afterOption(Part.Origin, option, part);
}

function applyAlias(form: usize, flags: i32): bool {
  const alias = flags & OriginFlag.HostAliases ? lookUp(read(form, FormField.Aliases), part.start, part.end) : 0;
  if (alias) replaceHost(alias, OriginFlag.HostAliases);
  return alias !== 0;
}

function applyIdna(flags: i32): bool {
  if (!(flags & OriginFlag.IdnaAscii) || part.length > MAX_IDNA_BYTES || !hasUnicode()) return false;
  if (!hostToAscii(part.start, part.end)) return false;
  beforeOption(part);
  part.set(reply.start, reply.end);
  afterOption(Part.Origin, OriginFlag.IdnaAscii, part);
  return true;
}

function applyVariants(): bool {
  const length = part.length;
  beforeOption(part);
  removeVariants(part);
  afterOption(Part.Origin, OriginFlag.RemoveVariants, part);
  return part.length < length;
}

function applySubdomains(flags: i32): bool {
  if (HAS_KEY_RULES && flags & OriginFlag.RemoveVariants) return applyVariants();
  if (!(flags & SUBDOMAIN_OPTIONS)) return false;
  const end = withoutFinalDot(part.start, part.end);
  const start = flags & OriginFlag.RemoveSubdomains ? registrableDomain(part.start, end) : skipWww(part.start, end);
  if (start === part.start) return false;
  beforeOption(part);
  part.dropUntil(start);
  afterOption(Part.Origin, SUBDOMAIN_OPTIONS, part);
  return true;
}

/** Two labels always stay: `www.com` is a site of its own. */
function skipWww(start: usize, end: usize): usize {
  if (!startsWith("www.", start, end) || isAddress(start, end)) return start;
  const lastTwo = lastLabels(2, start, end);
  let at = start;
  while (startsWith("www.", at, lastTwo)) at += "www.".length;
  return at;
}
