import type { CompiledPolicy } from "../../compile/policy.ts";
import type { ScannedLink } from "../../documents/scan.ts";
import { clean } from "../../runtime/calls.ts";
import { ResultTally, type Tally } from "../tally.ts";

/** Counts the links of documents, and the trackers that went from them. */
export class LinkTally implements Tally {
  readonly #results = new ResultTally();
  readonly counts = this.#results.counts;
  readonly #policy: CompiledPolicy;

  constructor(policy: CompiledPolicy) {
    this.#policy = policy;
  }

  add(links: ScannedLink[]): void {
    for (const { url, cleanUrl, isEdited } of links) {
      if (isEdited) this.#addEdited(url, cleanUrl);
      else this.counts.read++;
    }
  }

  removedNames(): Map<string, number> {
    return this.#results.removedNames();
  }

  #addEdited(url: string, cleanUrl: string): void {
    const [before, after] = [url, cleanUrl].map((one) => clean(this.#policy, one.replace(/^\/\//, "https://")));
    // A tracker that is in doubt stays, and is among the last.
    const gone = before.removedParameters.length - after.removedParameters.length;
    this.#results.add({ ...before, removedParameters: before.removedParameters.slice(0, gone) }, true);
  }
}
