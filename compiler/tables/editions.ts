// What a key rule's `edition` comes to in the tables.
import { KeyRuleFlag } from "../../assembly/layout.ts";
import type { KeyPlan } from "./plan.ts";

const PLACE_FLAGS = {
  segment: KeyRuleFlag.CutsSegment,
  suffix: KeyRuleFlag.CutsSuffix,
  host: KeyRuleFlag.CutsHost,
  query: 0,
};

// Stored keys depend on these lists.
const ON_VALUES = ["", "1", "true", "yes"];
/** `format` and `type` are not among them, since a shop may sell a book in print. */
const VIEW_NAMES = [
  "output",
  "outputtype",
  "view",
  "mode",
  "layout",
  "template",
  "display",
  "service",
  "render",
  "skin",
];

function placesOf({ edition }: KeyPlan): readonly (keyof typeof PLACE_FLAGS)[] {
  return edition ? (edition.places ?? ["segment", "suffix", "host", "query"]) : [];
}

export function cutFlagsOf(key: KeyPlan): number {
  return placesOf(key).reduce((flags, place) => flags | PLACE_FLAGS[place], 0);
}

function pairsOf(marker: string): string[] {
  return [
    ...["", "_", "is", "is_"].flatMap((prefix) => ON_VALUES.map((value) => `${prefix}${marker}=${value}`)),
    ...[...VIEW_NAMES, `${marker}*`].map((name) => `${name}=${marker}`),
  ];
}

/** The rule, and for markers in the query a second one that ignores them on articles. */
export function withQueryMarkers(key: KeyPlan): KeyPlan[] {
  const { edition, ...rest } = key;
  if (!edition || !placesOf(key).includes("query")) return [key];
  return [key, { ...rest, onlyArticles: true, ignore: edition.markers.flatMap(pairsOf) }];
}

/** The longest text that all the words hold. */
export function commonTextOf([first, ...others]: readonly string[]): string {
  let longest = "";
  for (let start = 0, end = 1; end <= first.length; end++) {
    const text = first.slice(start, end);
    if (others.every((word) => word.includes(text))) longest = text;
    else start++;
  }
  return longest;
}
