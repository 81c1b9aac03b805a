// What the edge helpers ask of a policy.
import { PolicyField } from "../../assembly/layout.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { clean, urlInForm } from "./calls.ts";

/** Each call gives an invalid URL back as it is. */
export interface Remover {
  /** The URL less the pairs that go. It is the very input where none does. */
  strip(url: string): string;
  /** The URL less those pairs and its fragment, and sorted by name: the key form of the `cache` preset. */
  sorted(url: string): string;
}

/** The method of a cleaner that gives its `Remover`. Cleaners and helpers are in different bundles, hence the registry. */
export const GET_REMOVER: unique symbol = /* @__PURE__ */ Symbol.for("urlwash.remover");

export function removerUnder(policy: CompiledPolicy): Remover {
  return {
    strip(url) {
      const { cleanUrl, removedParameters } = clean(policy, url);
      return cleanUrl && removedParameters.length ? cleanUrl : url;
    },
    sorted: (url) => urlInForm(policy, url, PolicyField.KeyForm) ?? url,
  };
}
