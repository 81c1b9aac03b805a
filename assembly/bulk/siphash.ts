// SipHash-1-3 (Aumasson and Bernstein). It is keyed, so URLs cannot be chosen to collide.

export function sipHash(key0: u64, key1: u64, start: usize, length: usize): u64 {
  let v0 = key0 ^ 0x736f_6d65_7073_6575;
  let v1 = key1 ^ 0x646f_7261_6e64_6f6d;
  let v2 = key0 ^ 0x6c79_6765_6e65_7261;
  let v3 = key1 ^ 0x7465_6462_7974_6573;
  const wholeWords = length >> 3;
  const rest = load<u64>(start + (length & ~7)) & (((<u64>1) << (<u64>(8 * (length & 7)))) - 1);
  const lastWord = rest | ((<u64>length) << 56);

  // One round a word, then three without a word.
  for (let round: usize = 0; round < wholeWords + 4; round++) {
    const word = round < wholeWords ? load<u64>(start + 8 * round) : round === wholeWords ? lastWord : 0;
    if (round === wholeWords + 1) v2 ^= 0xff;
    v3 ^= word;
    v0 += v1;
    v1 = rotl(v1, 13) ^ v0;
    v0 = rotl(v0, 32);
    v2 += v3;
    v3 = rotl(v3, 16) ^ v2;
    v0 += v3;
    v3 = rotl(v3, 21) ^ v0;
    v2 += v1;
    v1 = rotl(v1, 17) ^ v2;
    v2 = rotl(v2, 32);
    v0 ^= word;
  }
  return v0 ^ v1 ^ v2 ^ v3;
}
