// What the page and its worker say to each other.
import type { Change, Diagnostic, RuleSet } from "urlwash";

export const PAGE_SIZE = 50;
export const VIEWS = ["all", "cleaned", "doubtful", "duplicates", "unique", "linkless"] as const;

export type View = (typeof VIEWS)[number];

export interface Job {
  text: string;
  policyText: string;
  lists: RuleSet[];
  /** What to draw, with pages counted from 0. The counts and the copies always cover the whole text. */
  view: View;
  page: number;
}

export interface Link {
  /** Its place among the links, from 1. */
  number: number;
  /** As the text spells it, and as the copy does. */
  written: string;
  replacement: string;
  /** The same two without the text's escapes, such as `&amp;`. */
  url: string;
  cleanUrl: string;
  /** What cleaning does to this link alone, and does not do to it in the text. */
  withheld: Change[];
}

/** A part of a URL that a rule removes. `name` is there if it is a parameter. */
export interface Mark {
  start: number;
  end: number;
  source: string;
  name?: string;
  isWithheld: boolean;
}

/** One URL of an unwrap chain. */
export interface Hop {
  url: string;
  host: string;
  marks: Mark[];
  changes: Change[];
}

export interface Card extends Link {
  hops: Hop[];
  /** The clean URL of the link alone, with nothing withheld. */
  cleanUrlAlone: string;
  key: string;
  warnings: Diagnostic<string>[];
  /** The numbers of the first few other links to this page, and how many there are in all. */
  samePageAs: number[];
  samePageCount: number;
}

/** An entry of a plain list: a link, or a line without one. */
export interface Row {
  number: number;
  text: string;
  note?: string;
}

export interface Group {
  cleanUrl: string;
  members: Row[];
}

export interface Report {
  /** How many entries each view has. Those of `duplicates` are groups. */
  sizes: Record<View, number>;
  /** How many links the list without duplicates leaves out. */
  duplicates: number;
  /** The nearest that there is to the page that was asked for. */
  page: number;
  /** That page's entries are in the one of these that suits its view. */
  cards?: Card[];
  groups?: Group[];
  rows?: Row[];
  copies: Record<"result" | "unique" | "groups" | "policy" | "command" | "code", string>;
}

export type Outcome = { report: Report } | { policyError: string } | { failure: string };
