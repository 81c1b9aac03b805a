// Weighs the evidence. A wrong `irrelevant` loses pages, so any doubt rules it out.
import type { Evidence, Site } from "./evidence.ts";
import type { Family } from "./families.ts";

export type Verdict = "irrelevant" | "selects" | "unknown";

/** With the words that the table has for each. */
export const REASONS = {
  same: "same response",
  different: "other response",
  "no-responses": "",
  "unexplained-difference": "other response, perhaps by chance",
  "changing-pages": "its pages change over time",
  "never-absent": "a page was never seen without it",
  "alike-pages": "different pages respond alike",
  "thin-evidence": "too little to compare",
  "untested-value": "one value was never compared",
  "default-value": "its only value may be the default",
  "over-limit": "some of its URLs were left out",
};

export type Reason = keyof typeof REASONS;

export interface Judgement {
  verdict: Verdict;
  reason: Reason;
  /** The ids of URLs that show the reason. */
  examples: number[];
  evidence?: Evidence;
}

const MIN_WEIGHT = 3;
/** Where responses are known by size or title alone. */
const MIN_REQUESTS = 5;
const SAME_PER_CHANGING = 10;
const MIN_EXTRA_ANSWERS = 3;
/** So few values are a menu, in which any one may be the one that selects. */
const MAX_MENU_VALUES = 12;
const MAX_CHANCE = 0.05;
/** As in `page=1`, `lang=en` or a bare flag. */
const DEFAULT_LOOKING = /^(?:[\d.]*|..?|[a-z]{2}[-_][a-z]{2}|true|false|yes|off|all|asc|desc|none|auto|default)$/i;

function selects(evidence: Evidence): boolean {
  const changing = evidence.changing + evidence.differentWhileChanging;
  if (evidence.certain) return true;
  // Among many pages that change, a few repeat an answer by chance.
  if (evidence.repeated > changing) return true;
  const isRule = evidence.onSteadyPage >= 2 * (changing + evidence.same);
  return isRule && evidence.extraAnswers >= MIN_EXTRA_ANSWERS && !evidence.gap;
}

/** Whether the blind spot had the parameter too often for a page that can do without it. */
function seemsNeeded({ blindSpot, sameRequests, same, unsettledCount }: Evidence): boolean {
  const share = sameRequests.with / (sameRequests.with + sameRequests.without);
  if (!blindSpot) return false;
  return blindSpot.requests > sameRequests.with || share ** blindSpot.requests * (same + unsettledCount) < MAX_CHANCE;
}

function hasOnlyDefault({ valueCount }: Evidence, { table }: Site, { names, urls }: Family): boolean {
  const pairs = table.partsOf(urls[0]).pairs.filter(({ name }) => names.has(name));
  return valueCount === 1 && pairs.every(({ value }) => DEFAULT_LOOKING.test(value));
}

/** What stands in the way of `irrelevant`, with the URLs that show it. */
function objectionTo(evidence: Evidence, site: Site, family: Family): [Reason, ...number[]] | undefined {
  const { same, changing, different, weight, sameRequests, untestedValue, blindSpot } = evidence;
  const unsettled = evidence.unsettledExample ?? family.urls[0];
  if (evidence.differentExample) {
    const isChange = changing + evidence.differentWhileChanging >= different;
    return [isChange ? "changing-pages" : "unexplained-difference", ...evidence.differentExample];
  }
  // A page that changes could hide that the parameter selects there, so such pages must be a small part of its use.
  if (changing * SAME_PER_CHANGING > same || evidence.changingRequests > sameRequests.with) {
    return ["changing-pages", evidence.changingExample ?? unsettled];
  }
  if (evidence.sameAmongValues > same) return ["never-absent", blindSpot?.url ?? unsettled];
  if (weight < MIN_WEIGHT) return same < MIN_WEIGHT ? ["thin-evidence"] : ["alike-pages"];
  if (site.kind !== "digests" && sameRequests.with < MIN_REQUESTS) return ["thin-evidence"];
  if (blindSpot && seemsNeeded(evidence)) return ["never-absent", blindSpot.url];
  if (untestedValue !== undefined && evidence.valueCount <= MAX_MENU_VALUES) return ["untested-value", untestedValue];
  if (hasOnlyDefault(evidence, site, family)) return ["default-value", family.urls[0]];
  return family.members.some(({ hasLostEvidence }) => hasLostEvidence) ? ["over-limit"] : undefined;
}

export function weigh(evidence: Evidence, site: Site, family: Family): Judgement {
  if (!family.urls.length) return { verdict: "unknown", reason: "over-limit", examples: [] };
  if (selects(evidence)) {
    const examples = evidence.provenExample ?? evidence.differentExample ?? [];
    return { verdict: "selects", reason: "different", examples, evidence };
  }
  const objection = objectionTo(evidence, site, family);
  if (!objection) return { verdict: "irrelevant", reason: "same", examples: evidence.sameExample ?? [], evidence };
  const [reason, ...examples] = objection;
  return { verdict: "unknown", reason, examples, evidence };
}
