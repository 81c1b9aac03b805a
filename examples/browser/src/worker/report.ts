// Answers a job with one page of one view, so that the cost of drawing does not grow with the text.
import type { Cleaner } from "urlwash";
import { type Job, type Outcome, PAGE_SIZE, type Report, type Row, VIEWS } from "../messages.ts";
import { type Analysis, analyse } from "./analysis.ts";
import { type Cleaners, compile } from "./cleaners.ts";
import { cardOf } from "./explain.ts";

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

/** A line of one word may have been meant as a link, so it gets the reason why it is not a valid one. */
function withReason(row: Row, cleaner: Cleaner): Row {
  return /\S\s+\S/.test(row.text) ? row : { ...row, note: cleaner.clean(row.text).validationErrors[0]?.message };
}

function reportOn(job: Job, cleaners: Cleaners): Report {
  const { views, groupOf, copies } = analysisFor(job, cleaners);
  const { view } = job;
  const { cleaner } = cleaners;
  const sizes = Object.fromEntries(VIEWS.map((name) => [name, views[name].length])) as Report["sizes"];
  const page = Math.max(0, Math.min(job.page, Math.ceil(sizes[view] / PAGE_SIZE) - 1));
  const onPage = <Entry>(entries: Entry[]): Entry[] => entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const common = { sizes, duplicates: groupOf.size - sizes.duplicates, page, copies };
  switch (view) {
    case "duplicates":
      return { ...common, groups: onPage(views[view]) };
    case "unique":
      return { ...common, rows: onPage(views[view]) };
    case "linkless":
      return { ...common, rows: onPage(views[view]).map((row) => withReason(row, cleaner)) };
    default:
      return { ...common, cards: onPage(views[view]).map((link) => cardOf(link, groupOf.get(link.number), cleaner)) };
  }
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
