// All that the user has put in. The boxes, the results and the storage subscribe to it.
import type { ImportResult } from "urlwash/rules";

export interface List extends ImportResult {
  fileName: string;
  format: string;
}

export interface State {
  text: string;
  /** As typed, so perhaps not JSON. */
  policyText: string;
  lists: List[];
}

type Listener = (changes: Partial<State>) => void;

const current: State = { text: "", policyText: "", lists: [] };
const listeners: Listener[] = [];

export const state: Readonly<State> = current;

export function subscribe(listener: Listener): void {
  listeners.push(listener);
}

/** Returns the changes that would take these back. What the user does goes through history.ts. */
export function setState(changes: Partial<State>): Partial<State> {
  const previous = Object.fromEntries(Object.entries(current).filter(([field]) => field in changes));
  Object.assign(current, changes);
  for (const listener of listeners) listener(changes);
  return previous;
}
