// Keeps the work across a reload. The names carry the format's version, so a version never writes over another's items.
// test/stored/playground-1.json has a sample.
import { byId } from "./dom.ts";
import { DEFAULT_WORK, isExample } from "./examples.ts";
import { edit, follow, type List, type Work } from "./work.ts";

type Field = keyof Work;

const PREFIX = "urlwash-playground-1:";
const NOUNS: Record<Field, string> = { text: "the text", policyText: "the policy", lists: "the lists" };

const note = byId("storage-note", HTMLParagraphElement);
const promise = note.textContent;
const unsaved = new Set<Field>();

/** Links may be private, so they go when the tab closes. */
function storeOf(field: Field): Storage {
  return field === "text" ? sessionStorage : localStorage;
}

function isList(list: Partial<List> | null): boolean {
  return Array.isArray(list?.ruleSet?.rules) && Array.isArray(list.skipped);
}

/** A browser may refuse all access, and an item may be damaged. */
function load<Name extends Field>(field: Name): Work[Name] {
  try {
    const value = JSON.parse(storeOf(field).getItem(PREFIX + field) ?? "");
    return (field === "lists" ? value.every(isList) : typeof value === "string") ? value : DEFAULT_WORK[field];
  } catch {
    return DEFAULT_WORK[field];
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
  note.textContent = lost ? `This browser will not store ${lost}, so a reload loses what you changed.` : promise;
  note.className = lost ? "error" : "hint";
}

export function startStorage(): void {
  let isLoading = false;
  function take(fields: Field[]): void {
    isLoading = true;
    edit(Object.fromEntries(fields.filter((field) => !unsaved.has(field)).map((field) => [field, load(field)])));
    isLoading = false;
  }

  follow(({ text, policyText, lists }) => {
    if (isLoading) return;
    // A look at an example must not cost the user's own text, even if a reload follows.
    if (text !== undefined && !isExample(text)) save("text", text);
    if (policyText !== undefined) save("policyText", policyText);
    if (lists) save("lists", lists);
  });
  // The tabs share one policy. A tab that kept an older one would write it over the newer.
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && take(["policyText", "lists"]));
  addEventListener("pageshow", ({ persisted }) => persisted && take(["policyText", "lists"]));
  take(["text", "policyText", "lists"]);
}
