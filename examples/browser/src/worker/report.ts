// Answers a job with one page of one view, so that the cost of drawing does not grow with the input.
import type { Cleaner } from "urlwash";
import { type GroupReport, type Job, type LinkReport, type Outcome, PAGE_SIZE, type Report } from "../messages.ts";
import { type Analysis, analyse, type CleanedLink } from "./analysis.ts";
import { type Cleaners, compile } from "./cleaners.ts";
import { hopsOf } from "./hops.ts";

const NAMED_TWINS = 3;
const SHOWN_MEMBERS = 10;

/** Typing in the input compiles nothing again, and turning a page cleans nothing again. */
let compiled: { settings: string; cleaners: Cleaners } | undefined;
let analysed: { text: string; cleaners: Cleaners; analysis: Analysis } | undefined;

function cleanersFor({ policyText, lists }: Job): Cleaners {
  const settings = JSON.stringify([policyText, lists]);
  if (compiled?.settings !== settings) compiled = { settings, cleaners: compile(policyText, lists) };
  return compiled.cleaners;
}

function analysisFor({ text }: Job, cleaners: Cleaners): Analysis {
  if (analysed?.text !== text || analysed.cleaners !== cleaners) {
    analysed = { text, cleaners, analysis: analyse(text, cleaners) };
  }
  return analysed.analysis;
}

function reportOnLink(link: CleanedLink, { groupOf }: Analysis, cleaner: Cleaner): LinkReport {
  const explanation = cleaner.explain(link.url);
  const others = groupOf.get(link)?.filter((other) => other !== link) ?? [];
  const twins = others.slice(0, NAMED_TWINS).map(({ number }) => number);
  return { number: link.number, explanation, hops: hopsOf(explanation), twins, twinCount: others.length };
}

function reportOnGroup(links: CleanedLink[]): GroupReport {
  return { cleanUrl: links[0].cleanUrl ?? "", members: links.slice(0, SHOWN_MEMBERS), size: links.length };
}

function reportOn(job: Job, cleaners: Cleaners): Report {
  const analysis = analysisFor(job, cleaners);
  const { reading, links, groups, groupOf, copies } = analysis;
  const { all, cleaned, invalid } = links;
  const { view } = job;
  const sizes = { all: all.length, cleaned: cleaned.length, duplicates: groups.length, invalid: invalid.length };
  const page = Math.max(0, Math.min(job.page, Math.ceil(sizes[view] / PAGE_SIZE) - 1));
  const onPage = <Entry>(entries: Entry[]): Entry[] => entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  return {
    isList: reading.isList,
    otherLines: reading.otherLines,
    sizes,
    duplicates: groupOf.size - groups.length,
    page,
    links:
      view === "duplicates" ? [] : onPage(links[view]).map((link) => reportOnLink(link, analysis, cleaners.cleaner)),
    groups: view === "duplicates" ? onPage(groups).map(reportOnGroup) : [],
    copies,
  };
}

export function run(job: Job): Outcome {
  let cleaners: Cleaners;
  try {
    cleaners = cleanersFor(job);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError) return { policyError: error.message };
    throw error;
  }
  return { report: reportOn(job, cleaners) };
}
