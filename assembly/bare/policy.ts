// Loads the policy that compiler/module/bare.ts has added to the module as a data segment.
import { EmbeddedField, PADDING, PAGE_BYTES, WORD } from "../layout";
import { allocate, scratch } from "../memory";
import { usePolicy } from "../tables/policy";
import { read } from "../tables/record";
import { indexSuffixes } from "../tables/suffixes";
import { unpackImage } from "../tables/unpack";
import { Span } from "../text/span";

/** It must run before anything else allocates, since the segment lies in the heap. */
export function useEmbeddedPolicy(): void {
  const header = (__heap_base + PAGE_BYTES - 1) & ~(PAGE_BYTES - 1);
  const imageStart = header + EmbeddedField.Count * WORD;
  const image = scratch<Span>().point(imageStart, imageStart + read(header, EmbeddedField.ImageLength));
  const suffixList = scratch<Span>().point(image.end, image.end + read(header, EmbeddedField.SuffixListLength));
  allocate(suffixList.end + PADDING - __heap_base);

  if (!suffixList.isEmpty) indexSuffixes(suffixList);
  const size = read(header, EmbeddedField.ImageSize);
  usePolicy(unpackImage(image, allocate(size), size, 0));
}
