// All that the edge helpers ask of the core.

import { type Cleaner, cleanerOf, internalsOf } from "../cleaner/cleaner.ts";
import { PRESETS } from "../policy/presets.ts";
import type { Rule } from "../rules/types.ts";

/** Each call gives an invalid URL back as it is. */
export interface Remover {
  /** The URL less the pairs that go. It is the very input where none does. */
  strip(url: string): string;
  /** The URL less those pairs and its fragment, and sorted by name: the key form of the `cache` preset. */
  sorted(url: string): string;
}

let cacheCleaner: Cleaner | undefined;
const removing = new WeakMap<Cleaner, Cleaner>();

function defaultCleaner(): Cleaner {
  cacheCleaner ??= cleanerOf(PRESETS.cache);
  return cacheCleaner;
}

function queryActionsOf({ rewrite, removeFromFragment, ...rule }: Rule): Rule {
  return rule;
}

/** A cleaner that removes the pairs that `cleaner` does, and in all else is the `cache` preset. */
function onlyRemoving(cleaner: Cleaner): Cleaner {
  let remover = removing.get(cleaner);
  if (!remover) {
    const { policy } = internalsOf(cleaner);
    remover = cleanerOf({
      ...PRESETS.cache,
      stripUtmParameters: policy.stripUtmParameters,
      trackingParameters: policy.trackingParameters,
      removeParameters: policy.removeParameters,
      onlyParameters: policy.onlyParameters,
      keepParameters: policy.keepParameters,
      skipHosts: policy.skipHosts,
      skipSignedUrls: policy.skipSignedUrls,
      categories: policy.categories,
      rules: policy.rules.map((set) => ({ ...set, rules: set.rules.map(queryActionsOf) })),
    });
    removing.set(cleaner, remover);
  }
  return remover;
}

/** Removes what `cleaner` does, by default what the `cache` preset does. Anything but a cleaner is a `TypeError`. */
export function removerOf(cleaner: Cleaner | undefined): Remover {
  const { clean, comparisonKey } = cleaner ? onlyRemoving(cleaner) : defaultCleaner();
  return {
    strip(url) {
      const { cleanUrl, removedParameters } = clean(url);
      return cleanUrl && removedParameters.length ? cleanUrl : url;
    },
    sorted: (url) => comparisonKey(url) ?? url,
  };
}

/** Whether the URL carries a signature, whatever a caller's cleaner says of `skipSignedUrls`. */
export function isSigned(url: string): boolean {
  return defaultCleaner()
    .clean(url)
    .warnings.some(({ code }) => code === "signed-url");
}
