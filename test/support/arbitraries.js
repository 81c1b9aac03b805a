import fc from "fast-check";
import { AUTHORITIES, FORM_VALUES, HOSTILE_PIECES, PIECES, SCHEMES } from "./vocabulary.js";

export const SEEDED = { seed: 20261, numRuns: 3000 };

export const textOf = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((chosen) => chosen.join(""));

export const wellFormedUrl = fc
  .tuple(fc.constantFrom(...SCHEMES), fc.constantFrom(...AUTHORITIES), fc.constantFrom("/", "/", "?"), textOf(PIECES))
  .map((parts) => parts.join(""));

export const anyUrl = fc.oneof(
  { weight: 8, arbitrary: wellFormedUrl },
  { weight: 2, arbitrary: textOf([...SCHEMES, ...AUTHORITIES, ...PIECES, ...HOSTILE_PIECES]) },
  { weight: 1, arbitrary: fc.webUrl({ withQueryParameters: true, withFragments: true }) },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }).map((text) => `https://a.example/${text}`) },
);

export const form = fc.record(
  Object.fromEntries(Object.entries(FORM_VALUES).map(([option, values]) => [option, fc.constantFrom(...values)])),
  { requiredKeys: [] },
);
