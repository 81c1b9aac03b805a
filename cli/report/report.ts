// The report as `--json` writes it. docs/report.md describes each field.
import type { AnswerReader, EvidenceKind } from "./answer.ts";
import type { Collection } from "./collection.ts";
import { countParameter, type ParameterCounts, type TopPage, topPages } from "./counts.ts";
import { type Family, familiesOf } from "./families.ts";
import { judge } from "./judge.ts";
import { MergeCounter } from "./merges.ts";
import { Pages } from "./pages.ts";
import type { Parts } from "./parts.ts";
import type { Judgement, Reason, Verdict } from "./verdict.ts";

export interface ParameterReport extends ParameterCounts {
  name: string;
  verdict: Verdict;
  reason: Reason;
  host: string;
  isRemoved: boolean;
  merges: number;
  /** The other names that it always comes with. */
  together: string[];
  mergesTogether: number;
  comparisons: { same: number; different: number; changing: number };
  examples: string[];
}

export interface Report {
  read: number;
  invalid: number;
  urls: number;
  keys: number;
  /** The requests for URLs that there was no room to store. Unless it is zero, distinct counts are lower bounds. */
  unstored: number;
  /** What is known of the responses. Only equal digests show equal content. */
  evidence: EvidenceKind;
  parameters: ParameterReport[];
  pages: TopPage[];
}

/** The names that were judged as one. */
export interface Finding {
  parameters: ParameterReport[];
  /** The paths on which they were seen to change nothing, and a URL on each of the busiest. */
  provenCount: number;
  proven: () => Parts[];
  /** A URL that lacks them was among those that showed the verdict. */
  wasSeenWithout: boolean;
}

export interface Analysis {
  report: Report;
  findings: Finding[];
}

const NO_RESPONSES: Judgement = { verdict: "unknown", reason: "no-responses", examples: [] };

function findingOf(collection: Collection, merges: MergeCounter, family: Family, judgement: Judgement): Finding {
  const { host, names, members } = family;
  const { verdict, reason, evidence } = judgement;
  const urlOf = (id: number): string => collection.table.urlOf(id);
  const mergesTogether = merges.count(members);
  const { same = 0, different = 0, changing = 0, provenCount = 0, provenUrls = [] } = evidence ?? {};
  const parameters = members.map((member): ParameterReport => {
    const { name } = member;
    const counts = countParameter(collection, member);
    return {
      name,
      verdict,
      reason,
      host,
      ...counts,
      isRemoved: counts.urls > 0 && counts.removedFrom === counts.urls,
      merges: names.size > 1 ? merges.count([member]) : mergesTogether,
      // The getters keep long URLs and large families from filling the memory once for each name.
      get together() {
        return [...names].filter((other) => other !== name);
      },
      mergesTogether,
      comparisons: { same, different, changing },
      get examples() {
        return judgement.examples.map(urlOf);
      },
    };
  });
  const proven = (): Parts[] => provenUrls.map((url) => collection.table.partsOf(url));
  return { parameters, provenCount, proven, wasSeenWithout: Boolean(evidence?.sameRequests.without) };
}

/** The hosts by the requests for their parameters, and within a host what splits the most keys first. */
function inOrderOfInterest(findings: Finding[]): Finding[] {
  const requests = new Map<string, number>();
  for (const { parameters } of findings) {
    requests.set(parameters[0].host, (requests.get(parameters[0].host) ?? 0) + parameters[0].requests);
  }
  const hosts = [...requests].sort(([, a], [, b]) => b - a);
  const places = new Map(hosts.map(([host], place) => [host, place]));
  const placeOf = ({ host }: ParameterReport): number => places.get(host) as number;
  return findings.sort(
    ({ parameters: [a] }, { parameters: [b] }) =>
      placeOf(a) - placeOf(b) || b.mergesTogether - a.mergesTogether || b.urls - a.urls,
  );
}

export function analyse(
  collection: Collection,
  answers: AnswerReader,
  { isTimed, top }: { isTimed: boolean; top: number },
): Analysis {
  const { table, keys, counts } = collection;
  const { kind } = answers;
  const families = familiesOf(collection.parameters.values());
  const judgements = kind === "none" ? undefined : judge({ table, pages: new Pages(table), kind, isTimed }, families);
  const merges = new MergeCounter(collection);
  const findings = inOrderOfInterest(
    families.map((family) => findingOf(collection, merges, family, judgements?.get(family) ?? NO_RESPONSES)),
  );
  const report = {
    read: counts.read,
    invalid: counts.invalid,
    urls: table.size,
    keys: keys.ids.size,
    unstored: counts.unstored,
    evidence: kind,
    parameters: findings.flatMap(({ parameters }) => parameters),
    pages: topPages(collection, top),
  };
  return { report, findings };
}
