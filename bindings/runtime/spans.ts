// The parts and pairs of a URL, for code that would otherwise have to parse it again.
import { Failure, PairSpanField, ResultField, SpansField, WORD } from "../../assembly/layout.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { type Engine, engineOf } from "../wasm/engine.ts";

/** One `name=value`, without its separator. */
export interface PairSpan {
  start: number;
  /** At the `=`, or else `end`. */
  nameEnd: number;
  end: number;
  /** Decoded, as rules name it. */
  name: string;
  /** The option or the id of the rule that removes the pair. */
  removedBy: string | undefined;
}

/**
 * Where the parts of a URL lie, as indexes into `url`. An absent part is empty, and a part starts with its `?` or `#`.
 *
 * @example
 * const [{ url, hostStart, hostEnd }] = cleaner.explain("https://a.example/?id=7", { spans: true }).hops ?? [];
 * url.slice(hostStart, hostEnd); // "a.example"
 */
export interface UrlSpans {
  /** The URL as it was given, unless the policy had to complete or mend it. */
  url: string;
  /** `start` and `end` leave out the white space around it. */
  start: number;
  hostStart: number;
  hostEnd: number;
  pathStart: number;
  queryStart: number;
  fragmentStart: number;
  end: number;
  /** Only under `skipSignedUrls`. */
  isSigned: boolean;
  /** Those of the query that are not empty, and then those that are removed from the fragment. */
  pairs: PairSpan[];
}

/** A policy that was compiled ahead of time has no names for its rules. */
const UNNAMED = "policy";

/** Turns addresses in the text at `origin` into string indexes. It counts on from the last one, so going forward is cheap. */
function indexer({ bytes }: Engine, origin: number): (address: number) => number {
  let [at, index] = [origin, 0];
  return (address) => {
    if (address < at) [at, index] = [origin, 0];
    // A continuation byte adds no UTF-16 unit, and the first of four bytes adds two.
    for (; at < address; at++) index += bytes[at] >> 6 === 0b10 ? 0 : bytes[at] >= 0xf0 ? 2 : 1;
    return index;
  };
}

/** `null` where the URL is invalid. It describes the URL itself, and not what that may wrap. */
export function spansOf(policy: CompiledPolicy, given: string): UrlSpans | null {
  const engine = engineOf(policy);
  const length = engine.putUrl(given);
  if (length < 0 || engine.core.findSpans(length) !== Failure.None) return null;
  const { words, inputAddress } = engine;
  const first = engine.result(ResultField.TextStart) / WORD;
  const [start, end] = [words[first + SpansField.Start], words[first + SpansField.End]];
  const isGiven = start >= inputAddress && end <= inputAddress + length;
  const origin = isGiven ? inputAddress : start;
  const url = isGiven ? given : engine.decode(start, end);
  const isAscii = url.length === (isGiven ? length : end - start);
  const toIndex = isAscii ? (address: number) => address - origin : indexer(engine, origin);
  const indexAt = (word: number): number => toIndex(words[word]);

  const spans: UrlSpans = {
    url,
    start: indexAt(first + SpansField.Start),
    hostStart: indexAt(first + SpansField.HostStart),
    hostEnd: indexAt(first + SpansField.HostEnd),
    pathStart: indexAt(first + SpansField.PathStart),
    queryStart: indexAt(first + SpansField.QueryStart),
    fragmentStart: indexAt(first + SpansField.FragmentStart),
    end: indexAt(first + SpansField.End),
    isSigned: words[first + SpansField.IsSigned] !== 0,
    pairs: [],
  };
  const last = engine.result(ResultField.TextEnd) / WORD;
  for (let pair = first + SpansField.Count; pair < last; pair += PairSpanField.Count) {
    const [pairStart, nameEnd] = [indexAt(pair + PairSpanField.Start), indexAt(pair + PairSpanField.NameEnd)];
    const written = url.slice(pairStart, nameEnd);
    const remover = words[pair + PairSpanField.Remover];
    spans.pairs.push({
      start: pairStart,
      nameEnd,
      end: indexAt(pair + PairSpanField.End),
      name: /[%+]/.test(written)
        ? engine.decode(words[pair + PairSpanField.TextStart], words[pair + PairSpanField.TextEnd])
        : written,
      removedBy: remover ? (policy.sources[remover - 1] ?? UNNAMED) : undefined,
    });
  }
  return spans;
}
