// All that the user has put in. The boxes, the results and the storage follow it.
import type { ImportResult } from "urlwash/rules";

export interface List extends ImportResult {
  fileName: string;
  format: string;
}

export interface Work {
  text: string;
  /** As typed, so perhaps not JSON. */
  policyText: string;
  lists: List[];
}

type Follower = (changes: Partial<Work>) => void;

const current: Work = { text: "", policyText: "", lists: [] };
const followers: Follower[] = [];

export const work: Readonly<Work> = current;

export function follow(follower: Follower): void {
  followers.push(follower);
}

/** Returns the changes that would take these back. */
export function edit(changes: Partial<Work>): Partial<Work> {
  const previous = Object.fromEntries(Object.entries(current).filter(([field]) => field in changes));
  Object.assign(current, changes);
  for (const follower of followers) follower(changes);
  return previous;
}
