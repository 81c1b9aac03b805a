// What the page and its worker say to each other.
import type { Change, Explanation, RuleSet } from "urlwash";

export const PAGE_SIZE = 50;
/** Steps past this many are neither located nor drawn. */
export const MAX_STEPS = 100;

export type View = "all" | "cleaned" | "duplicates" | "invalid";

export interface Job {
  text: string;
  policyText: string;
  lists: RuleSet[];
  /** Which links to explain, with pages counted from 0. The totals and the copies cover all of them. */
  view: View;
  page: number;
}

/** A removed parameter, and the site that it was removed on. */
export interface Removal {
  name: string;
  host: string;
  source: string;
}

/** For a removed parameter, `name` is its decoded name. */
export type Step = Change & { name?: string };

export interface Cut {
  start: number;
  end: number;
  source: string;
  removal?: Removal;
}

/** One URL of an unwrap chain. */
export interface Hop {
  url: string;
  host: string;
  /** What is struck through, in order. */
  cuts: Cut[];
  steps: Step[];
}

export interface Link {
  /** Its place in the input, from 1. */
  number: number;
  url: string;
}

export interface LinkReport {
  number: number;
  explanation: Explanation;
  hops: Hop[];
  /** The numbers of the first few other links to this page, and how many there are in all. */
  twins: number[];
  twinCount: number;
}

export interface GroupReport {
  cleanUrl: string;
  /** The first few of `size`. */
  members: Link[];
  size: number;
}

export interface Report {
  isList: boolean;
  /** The lines of a list that are no link, such as its header. */
  otherLines: number;
  /** How many entries each view has. Those of `duplicates` are groups. */
  sizes: Record<View, number>;
  /** How many links deduplicating leaves out. */
  duplicates: number;
  /** The nearest that there is to the page that was asked for. */
  page: number;
  links: LinkReport[];
  groups: GroupReport[];
  copies: Record<"result" | "unique" | "groups" | "policy" | "code", string>;
}

export type Outcome = { report: Report } | { policyError: string } | { failure: string };
