// The report for people, as lines.
import { countOf, printable, withCommas } from "../terminal.ts";
import { cautionsOf } from "./answer.ts";
import type { ParameterReport, Report } from "./report.ts";
import { REASONS } from "./verdict.ts";

const MAX_NAME_LENGTH = 40;
const MAX_URL_LENGTH = 200;
const HEADINGS = ["Parameter", "Requests", "URLs", "Values", "Removed", "Merges", "Verdict"];

function shortened(text: string, length: number): string {
  const characters = [...printable(text.slice(0, 2 * length + 2))];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/** The last column is not padded, and those from `firstNumber` up to it are set right. */
function aligned(rows: string[][], firstNumber: number): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column < firstNumber ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `  ${[...row.slice(0, -1).map(pad), row.at(-1)].join("  ")}`);
}

function verdictOf({ verdict, reason, comparisons: { same, different, changing } }: ParameterReport): string {
  const words = REASONS[reason] ? `${verdict}: ${REASONS[reason]}` : verdict;
  if (verdict === "unknown") return words;
  if (verdict === "selects") return `${words} in ${withCommas(different)} of ${withCommas(same + different)}`;
  return `${words} in ${withCommas(same)}${changing ? `, and ${withCommas(changing)} on changing pages` : ""}`;
}

function rowOf(parameter: ParameterReport, index: number, all: ParameterReport[]): string[] {
  const { name, requests, urls, values, removedFrom, isRemoved, together, mergesTogether } = parameter;
  const follows = index > 0 && together.includes(all[index - 1].name);
  const removed = isRemoved ? "yes" : removedFrom ? "partly" : "no";
  const counts = [...[requests, urls, values].map(withCommas), removed];
  if (follows) return [`+ ${shortened(name, MAX_NAME_LENGTH)}`, ...counts, "", parameter.verdict];
  return [shortened(name, MAX_NAME_LENGTH), ...counts, withCommas(mergesTogether), verdictOf(parameter)];
}

function hostSections(parameters: ParameterReport[], top: number): string[][] {
  const hosts = new Map<string, ParameterReport[]>();
  for (const parameter of parameters) {
    if (!hosts.has(parameter.host)) hosts.set(parameter.host, []);
    hosts.get(parameter.host)?.push(parameter);
  }
  const sections = [...hosts].slice(0, top).map(([host, all]) => {
    const rest = all.length > top ? [`  and ${withCommas(all.length - top)} more; see --top`] : [];
    return [host || "(no host)", ...aligned([HEADINGS, ...all.slice(0, top).map(rowOf)], 1), ...rest];
  });
  return hosts.size > top ? [...sections, [`and ${countOf(hosts.size - top, "more host")}; see --top`]] : sections;
}

function notesOf({ parameters, evidence }: Report, top: number): string[] {
  if (!parameters.length) return ["No URL has a parameter."];
  const harmed = parameters.filter(({ verdict, removedFrom }) => verdict === "selects" && removedFrom);
  return [
    "Removed: by the policy. Merges: the keys that would merge without it.",
    ...(parameters.some(({ together }) => together.length)
      ? ["+ marks a name that always comes with the one above. They are merged and judged together."]
      : []),
    evidence === "none"
      ? "Verdicts need responses, from --log or --response."
      : "Verdicts count comparisons of URLs that differ only in the parameter. --json gives examples.",
    ...(parameters.some(({ verdict }) => verdict === "irrelevant") ? cautionsOf(evidence) : []),
    ...harmed
      .slice(0, top)
      .map(({ name, host }) => `The policy removes ${shortened(name, MAX_NAME_LENGTH)}, which selects on ${host}.`),
  ];
}

export function tableOf(report: Report, top: number): string[] {
  const { read, invalid, urls, keys, unstored, parameters, pages } = report;
  const distinct = `${unstored ? "at least " : ""}${countOf(urls, "distinct URL")} with ${countOf(keys, "key")}`;
  const pageRows = pages.map((page) => [
    withCommas(page.requests),
    withCommas(page.urls),
    shortened(page.key, MAX_URL_LENGTH),
  ]);
  const sections = [
    [`${withCommas(read)} read, ${withCommas(invalid)} invalid, ${distinct}`],
    ...hostSections(parameters, top),
    notesOf(report, top),
    ...(pages.length ? [["Top pages", ...aligned([["Requests", "URLs", "Key"], ...pageRows], 0)]] : []),
  ];
  return sections.flatMap((lines) => ["", ...lines]).slice(1);
}
