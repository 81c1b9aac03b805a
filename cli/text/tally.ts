import { MAX_COUNTED_NAME_BYTES } from "../../assembly/layout.ts";
import type { ScannedLink } from "../../bindings/documents/scan.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { noCounts, type Totals } from "../totals.ts";

/** Counts the links of a document, and the trackers that went from them. */
export function addLinks(totals: Totals, policy: CompiledPolicy, links: ScannedLink[]): void {
  const edited = links.filter(({ isEdited }) => isEdited);
  const names = new Map<string, number>();
  const count = (url: string, step: number): void => {
    for (const name of clean(policy, url.replace(/^\/\//, "https://")).removedParameters) {
      const key = name.toLowerCase();
      if (key && key.length <= MAX_COUNTED_NAME_BYTES) names.set(key, (names.get(key) ?? 0) + step);
    }
  };
  for (const { url, cleanUrl } of edited) {
    count(url, 1);
    // A tracker that is in doubt stays.
    count(cleanUrl, -1);
  }
  const removed = new Map([...names].filter(([, total]) => total > 0));
  totals.add({ ...noCounts(), read: links.length, changed: edited.length }, removed);
}
