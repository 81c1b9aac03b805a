import { ChangeKind, Explained, type Part } from "../../assembly/layout.ts";
import { boolean, objectOf } from "../../bindings/common/check.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import type { CleanResult } from "../../bindings/runtime/result.ts";
import { spansOf, type UrlSpans } from "../../bindings/runtime/spans.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import type { Note } from "../../bindings/wasm/services.ts";
import { FORM_OPTIONS } from "../policy/form-options.ts";

/**
 * One step from the original to the clean URL.
 *
 * @example
 * { step: "remove", source: "stripUtmParameters", before: "utm_source=mail", after: "" }
 */
export interface Change {
  step: "remove" | "rewrite" | "unwrap" | "normalize";
  /** The option's name or the rule's id; `"whitespace"` for trimming and for encoding white space at the end. */
  source: string;
  /** The part that changed: a pair, the path, the host and so on, or for an unwrap the whole URL. */
  before: string;
  after: string;
}

/**
 * A result with the changes that led to it, in order.
 *
 * @example
 * const { cleanUrl, changes } = cleaner.explain("https://example.com/?gclid=1");
 */
export type Explanation = CleanResult & {
  changes: Change[];
  /** With `{ key: true }`: the further steps to the comparison key. A key rule's `"rewrite"` shows the whole URL. */
  keyChanges?: Change[];
  /** With `{ spans: true }`: the parts and pairs of the URL, and then of each target that was unwrapped. */
  hops?: UrlSpans[];
};

export interface ExplainOptions {
  /** Adds `keyChanges`. */
  key?: boolean;
  /** Adds `hops`. */
  spans?: boolean;
}

function optionName(part: Part, flag: number): string {
  const options = Object.entries(FORM_OPTIONS).filter(([, { parts }]) => parts.includes(part));
  return options.find(([, { flags }]) => Object.values(flags).some((own) => own & flag))?.[0] ?? "";
}

function describe({ kind, detail }: Note, { sources }: CompiledPolicy): Pick<Change, "step" | "source"> {
  switch (kind) {
    case ChangeKind.Remove:
      return { step: "remove", source: sources[detail] };
    case ChangeKind.Rewrite:
      return { step: "rewrite", source: sources[detail] };
    case ChangeKind.Unwrap:
      return { step: "unwrap", source: sources[detail] };
    case ChangeKind.AutoUnwrap:
      return { step: "unwrap", source: "unwrap" };
    case ChangeKind.Whitespace:
      return { step: "normalize", source: "whitespace" };
    case ChangeKind.DefaultScheme:
      return { step: "normalize", source: "defaultScheme" };
    case ChangeKind.DefaultHost:
      return { step: "normalize", source: "defaultHost" };
    case ChangeKind.Parser:
      return { step: "normalize", source: "parser" };
    default:
      return { step: "normalize", source: optionName(kind - ChangeKind.Option, detail) };
  }
}

function trace(policy: CompiledPolicy, url: string, explained: Explained): Explanation {
  const { services } = sharedEngine();
  services.notes = [];
  const result = clean(policy, url, explained);
  const notes = services.notes.splice(0);
  const changes = notes.map((note) => ({ ...describe(note, policy), before: note.before, after: note.after }));
  return { ...result, changes: result.isValid ? changes : [] };
}

export function explain(policy: CompiledPolicy, url: string, options?: unknown): Explanation {
  // `map` passes an index.
  const given = typeof options === "object" && options ? options : {};
  const { key, spans } = objectOf<ExplainOptions>({ key: boolean, spans: boolean })(given, "options");
  const explanation = trace(policy, url, Explained.CleanUrl);
  if (spans) {
    const targets = explanation.changes.flatMap(({ step, after }) => (step === "unwrap" ? after : []));
    explanation.hops = [url, ...targets].flatMap((hop) => spansOf(policy, hop) ?? []);
  }
  if (!key) return explanation;
  // The key's Form repeats what the clean URL's does.
  const told = new Set(explanation.changes.map((change) => JSON.stringify(change)));
  const { changes } = trace(policy, url, Explained.Key);
  return { ...explanation, keyChanges: changes.filter((change) => !told.has(JSON.stringify(change))) };
}
