// One parameter can hide another: beside a click id, no two URLs differ in `page` alone. So after a strict round,
// the families are judged again with the irrelevant ones ignored.
import { isContent } from "./answer.ts";
import { Comparer } from "./comparisons.ts";
import { gatherEvidence, type Site } from "./evidence.ts";
import type { Family } from "./families.ts";
import { type Judgement, weigh } from "./verdict.ts";

const MAX_JOINT_ROUNDS = 3;

type Judgements = Map<Family, Judgement>;

function judgeIgnoring(site: Site, ignored: Family[], families: Family[]): Judgements {
  const comparer = new Comparer(site.table, ignored);
  return new Map(families.map((family) => [family, weigh(gatherEvidence(site, comparer, family), site, family)]));
}

function irrelevantOf(judgements: Judgements): Family[] {
  return [...judgements].filter(([, { verdict }]) => verdict === "irrelevant").map(([family]) => family);
}

/** Whether a URL of the family was answered as its page is without any query. */
function resemblesBarePage({ table, pages }: Site, { urls }: Family): boolean {
  return urls.some((url) => isContent(table.low[url]) && table.low[url] === pages.bareAnswerOf(url));
}

/**
 * Names that come in varying company, as those of a campaign do, hide each other. Those that nothing speaks against
 * are ignored together on trial, and pass only if each of them is then irrelevant.
 */
function judgeJointly(site: Site, judgements: Judgements): Judgements {
  const irrelevant = irrelevantOf(judgements);
  let candidates = [...judgements]
    .filter(
      ([family, { verdict, evidence }]) =>
        verdict === "unknown" && !evidence?.different && resemblesBarePage(site, family),
    )
    .map(([family]) => family);
  for (let round = 0; round < MAX_JOINT_ROUNDS && candidates.length > 1; round++) {
    const trial = judgeIgnoring(site, [...irrelevant, ...candidates], candidates);
    const passed = irrelevantOf(trial);
    if (passed.length === candidates.length) return trial;
    candidates = passed;
  }
  return new Map();
}

export function judge(site: Site, families: Family[]): Judgements {
  const judgements = judgeIgnoring(site, [], families);
  const lookAgain = (): void => {
    const irrelevant = irrelevantOf(judgements);
    const open = families.filter((family) => judgements.get(family)?.verdict !== "selects");
    if (!irrelevant.length || open.length < 2) return;
    for (const [family, second] of judgeIgnoring(site, irrelevant, open)) {
      // Ignoring names adds URLs to a comparison, which may blur a difference but cannot undo it.
      if (second.verdict === "selects" || !judgements.get(family)?.evidence?.different) judgements.set(family, second);
    }
  };
  lookAgain();
  const joint = judgeJointly(site, judgements);
  for (const [family, judgement] of joint) judgements.set(family, judgement);
  if (joint.size) lookAgain();
  return judgements;
}
