// Keeps the state across a reload. The names carry the format's version, so a version never writes over another's items.
// test/stored/playground-1.json has a sample.
import { byId } from "./dom.ts";
import { DEFAULT_STATE, isExample } from "./examples.ts";
import { edit } from "./history.ts";
import { type List, type State, setState, state, subscribe } from "./state.ts";

type Field = keyof State;

const PREFIX = "urlwash-playground-1:";
const NOUNS: Record<Field, string> = { text: "the text", policyText: "the policy", lists: "the lists" };

const note = byId("storage-note", HTMLParagraphElement);
const usualNote = note.textContent;
const unsaved = new Set<Field>();

/** Links may be private, so they go when the tab closes. */
function storeOf(field: Field): Storage {
  return field === "text" ? sessionStorage : localStorage;
}

function isList(list: Partial<List> | null): boolean {
  return Array.isArray(list?.ruleSet?.rules) && Array.isArray(list.skipped);
}

/** A browser may refuse all access, and an item may be damaged. */
function load<Name extends Field>(field: Name): State[Name] {
  try {
    const value = JSON.parse(storeOf(field).getItem(PREFIX + field) ?? "");
    return (field === "lists" ? value.every(isList) : typeof value === "string") ? value : DEFAULT_STATE[field];
  } catch {
    return DEFAULT_STATE[field];
  }
}

function save(field: Field, value: unknown): void {
  try {
    storeOf(field).setItem(PREFIX + field, JSON.stringify(value));
    unsaved.delete(field);
  } catch {
    unsaved.add(field);
  }
  const lost = new Intl.ListFormat("en").format(Array.from(unsaved, (name) => NOUNS[name]));
  note.textContent = lost ? `This browser will not store ${lost}, so a reload loses what you changed.` : usualNote;
  note.className = lost ? "error" : "hint";
}

export function startStorage(): void {
  setState({ text: load("text"), policyText: load("policyText"), lists: load("lists") });
  let isFromOtherTab = false;
  subscribe(({ text, policyText, lists }) => {
    if (isFromOtherTab) return;
    // A look at an example must not cost the user's own text, even if a reload follows.
    if (text !== undefined && !isExample(text)) save("text", text);
    if (policyText !== undefined) save("policyText", policyText);
    if (lists) save("lists", lists);
  });

  // The tabs share one policy. A tab that kept an older one would write it over the newer.
  function catchUp(): void {
    for (const field of ["policyText", "lists"] as const) {
      const value = load(field);
      if (unsaved.has(field) || JSON.stringify(value) === JSON.stringify(state[field])) continue;
      isFromOtherTab = true;
      edit({ [field]: value }, { message: `Another tab changed ${NOUNS[field]}.`, kind: `${field} in another tab` });
      isFromOtherTab = false;
    }
  }
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
