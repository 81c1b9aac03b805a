// The calls that load what the bindings wrote as a reply.
import { reply } from "../boundary";
import { indexSuffixes } from "../tables/suffixes";
import { unpackImage } from "../tables/unpack";

/** See `unpackImage`. */
export function unpack(place: usize, size: usize, shared: usize): usize {
  return unpackImage(reply, place, size, shared);
}

export function loadSuffixList(): void {
  indexSuffixes(reply);
}
