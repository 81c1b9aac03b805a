// The report as `--json` writes it. docs/report.md describes each field.
import type { Cleaner } from "../../compiler/cleaner/cleaner.ts";
import type { AnswerReader, EvidenceKind } from "./answer.ts";
import type { Collection } from "./collection.ts";
import { countMerges, countParameter, type ParameterCounts, type TopPage, topPages } from "./counts.ts";
import { type Family, familiesOf } from "./families.ts";
import { judge } from "./judge.ts";
import { Pages } from "./pages.ts";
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
  /** The pages on which comparisons showed nothing, and a URL of each of the first few. */
  unsettledCount: number;
  unsettled: () => string[];
}

export interface Analysis {
  report: Report;
  findings: Finding[];
}

const NO_RESPONSES: Judgement = { verdict: "unknown", reason: "no-responses", examples: [] };

function findingOf(collection: Collection, cleaner: Cleaner, family: Family, judgement: Judgement): Finding {
  const { host, names, members, urls } = family;
  const { verdict, reason, evidence } = judgement;
  const urlOf = (id: number): string => collection.table.urlOf(id);
  const mergesTogether = countMerges(collection, cleaner, urls, names);
  const { same = 0, different = 0, changing = 0, unsettledCount = 0, unsettledUrls = [] } = evidence ?? {};
  const parameters = members.map((member): ParameterReport => {
    const { name } = member;
    const counts = countParameter(collection, cleaner, member);
    return {
      name,
      verdict,
      reason,
      host,
      ...counts,
      isRemoved: counts.urls > 0 && counts.removedFrom === counts.urls,
      merges: names.size > 1 ? countMerges(collection, cleaner, urls, new Set([name])) : mergesTogether,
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
  return { parameters, unsettledCount, unsettled: () => unsettledUrls.map(urlOf) };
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
  cleaner: Cleaner,
  answers: AnswerReader,
  { isTimed, top }: { isTimed: boolean; top: number },
): Analysis {
  const { table, keys, counts } = collection;
  const { kind } = answers;
  const families = familiesOf(collection.parameters.values());
  const judgements = kind === "none" ? undefined : judge({ table, pages: new Pages(table), kind, isTimed }, families);
  const findings = inOrderOfInterest(
    families.map((family) => findingOf(collection, cleaner, family, judgements?.get(family) ?? NO_RESPONSES)),
  );
  const report = {
    read: counts.read,
    invalid: counts.invalid,
    urls: table.size,
    keys: keys.ids.size,
    unstored: counts.unstored,
    evidence: kind,
    parameters: findings.flatMap(({ parameters }) => parameters),
    pages: topPages(collection, cleaner, top),
  };
  return { report, findings };
}
