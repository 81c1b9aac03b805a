import { BEHAVIOURS } from "../../generated/behaviours.ts";
import { type Behaviour, behaviourOf } from "../../rules/behaviour.ts";
import { revisionsOf } from "./revisions.ts";
import type { EffectivePolicy, Form } from "./types.ts";

/** Raise this only for a change that can move the keys of every policy. Most belong in `revisionsOf`. */
const KEY_ALGORITHM_VERSION = 1;

/** FNV-1a, 64 bits, over UTF-16 units, in halves since BigInt is slow on a large rule list. */
function hash(text: string): string {
  const primeLow = 0x1b3;
  const primeHighShift = 8;
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (let index = 0; index < text.length; index++) {
    low = (low ^ text.charCodeAt(index)) >>> 0;
    const product = low * primeLow;
    high = (Math.imul(high, primeLow) + (low << primeHighShift) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}

/** A field that is off counts as absent, so that a release with a new option keeps the old fingerprints. */
function isOff(value: unknown): boolean {
  return value === undefined || value === null || value === false || (Array.isArray(value) && !value.length);
}

function withSortedFields(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => !isOff(field));
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function asSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort();
}

function describeForm({ directoryIndex = [], dropPairs = [], forceHost, forceScheme, ...choices }: Form): object {
  const made = Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== "keep"));
  return { ...made, forceHost, forceScheme, directoryIndex: asSet(directoryIndex), dropPairs: asSet(dropPairs) };
}

interface DescribedSet {
  isolated?: boolean;
  rules: Behaviour[];
}

/** A built-in set is described as a saved copy of it is, so that pinning it moves no key. */
function describeRules({ builtIn, rules }: EffectivePolicy): DescribedSet[] {
  return [
    ...builtIn.map((name) => ({ rules: JSON.parse(BEHAVIOURS[name]) })),
    ...rules.map((set) => ({ isolated: set.isolated, rules: set.rules.map(behaviourOf) })),
  ];
}

export function fingerprintOf(policy: EffectivePolicy): string {
  const { hostAliases: keyAliases, ...key } = policy.key;
  const rules = describeRules(policy);
  const description = {
    ...policy,
    builtIn: undefined,
    parser: policy.parser === "browser" && policy.parser,
    schemes: policy.schemes === "any" ? policy.schemes : asSet(policy.schemes),
    trackingParameters: asSet(policy.trackingParameters),
    removeParameters: asSet(policy.removeParameters),
    onlyParameters: policy.onlyParameters && { names: asSet(policy.onlyParameters) },
    keepParameters: asSet(policy.keepParameters),
    skipHosts: asSet(policy.skipHosts),
    rules,
    clean: describeForm(policy.clean),
    key: describeForm({ ...policy.clean, ...key }),
    keyAliases: { ...policy.hostAliases, ...keyAliases },
    ...revisionsOf(
      policy,
      rules.flatMap((set) => set.rules),
    ),
  };
  return `${KEY_ALGORITHM_VERSION}-${hash(JSON.stringify(description, withSortedFields))}`;
}
