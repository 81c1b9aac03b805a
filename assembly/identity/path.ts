// The path as key rules see it.
import { LONG_NUMBER, Presence, TRAIT_VALUES, Trait, Verdict } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { MatchedUrl } from "../select/matched-url";
import { Buffer } from "../text/buffer";
import { byteAt, Char, DIGITS } from "../text/chars";
import { removeDotSegments, trailingSlashesStart } from "../text/path";
import { find, PAIR_OF_BLOCKS, placesOf, placesOutside } from "../text/scan";
import { Span } from "../text/span";
import { appendUnified, Escapes } from "../text/unify";
import { namesArticle } from "./article";

/** The path with its escapes unified, its dots resolved and no slash at its end. */
@unmanaged
export class KeyPath extends Span {
  /** That of the URL from which it was made. */
  stamp: u64;
  /** The URL's set of traits, with one bit in each half word. */
  firstTraits: u64;
  lastTraits: u64;
  article: Verdict;

  get traits(): usize {
    return changetype<usize>(this) + offsetof<KeyPath>("firstTraits");
  }

  get namesArticle(): bool {
    if (this.article === Verdict.Unknown) this.article = namesArticle(this.start, this.end) ? Verdict.Yes : Verdict.No;
    return this.article === Verdict.Yes;
  }

  valueOf(trait: Trait): u32 {
    return ctz(<u32>load<u16>(this.traits + trait * sizeof<u16>()));
  }

  @inline
  note(trait: Trait, value: u32): void {
    store<u16>(this.traits + trait * sizeof<u16>(), (<u32>1) << (value & (TRAIT_VALUES - 1)));
  }
}

const latest = scratch<KeyPath>();
const unified = scratch<Buffer>();

@inline
export function keyPathOf(url: MatchedUrl): KeyPath {
  return latest.stamp === url.stamp ? latest : readPath(url, latest);
}

function readPath(url: MatchedUrl, path: KeyPath): KeyPath {
  path.stamp = url.stamp;
  path.article = Verdict.Unknown;
  path.point(url.pathStart, url.queryStart);
  if (!url.isPlainUntil(url.queryStart)) {
    unified.clear();
    appendUnified(unified, path.start, path.end, Escapes.InPath);
    removeDotSegments(unified);
    path.point(unified.start, unified.end);
  }
  path.end = trailingSlashesStart(path.start, path.end);
  noteTraits(url, path);
  return path;
}

/** As many digits as two blocks show behind a slash. */
const LONGEST_NUMBER = 24;

/** `last` is where the last segment starts. Most paths with a long number end in it, and those do not count. */
@inline
function hasNumberBeforeName(last: usize, end: usize): bool {
  const others = placesOutside(DIGITS, last - 1 - LONG_NUMBER);
  const before = <i32>ctz(others);
  const after = <i32>ctz((others >> (LONG_NUMBER + 1)) | (1 << LONGEST_NUMBER));
  return (before >= LONG_NUMBER) | ((after >= LONG_NUMBER) & (last + after < end));
}

/** A byte outside the path may be read. No template asks for one there. */
@inline
function noteTraits(url: Url, path: KeyPath): void {
  const start = path.start;
  const end = path.end;
  let slashCount: u32 = 0;
  let semicolons: u32 = 0;
  let last = start;
  let at = start;
  do {
    const inside = <u32>(((<u64>1) << (<u64>min(end - at, PAIR_OF_BLOCKS))) - 1);
    const slashes = placesOf(Char.Slash, at) & inside;
    slashCount += popcnt(slashes);
    last = select<usize>(at + PAIR_OF_BLOCKS - clz(slashes), last, slashes);
    semicolons |= placesOf(Char.Semicolon, at) & inside;
    at += PAIR_OF_BLOCKS;
  } while (at < end);

  const second = find(Char.Slash, start + 1, end);
  path.note(Trait.First, byteAt(start + 1));
  path.note(Trait.First + 1, byteAt(start + 2));
  path.note(Trait.Second, byteAt(second + 1));
  path.note(Trait.Second + 1, byteAt(second + 2));
  path.note(Trait.Last, byteAt(end - 2));
  path.note(Trait.Last + 1, byteAt(end - 1));
  path.note(Trait.Slashes, min<u32>(slashCount, TRAIT_VALUES - 1));
  path.note(
    Trait.Present,
    (<u32>(semicolons !== 0) * Presence.Semicolon) |
      (<u32>hasNumberBeforeName(last, end) * Presence.Number) |
      (<u32>(url.queryStart < url.fragmentStart) * Presence.Query) |
      (<u32>(url.fragmentStart < url.end) * Presence.Fragment),
  );
}
