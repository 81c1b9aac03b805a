import { ActionFlag, Authority, FormField, FormFlag, PolicyField, PolicyFlag } from "../../assembly/layout.ts";
import { FORM_OPTIONS, GIVEN } from "../policy/form-options.ts";
import type { EffectivePolicy, Form, HostAliases } from "../policy/types.ts";
import { type Address, type Image, ImageWriter } from "./image.ts";
import { EVERY_AUTHORITY, type HostRegex, planLiteralName, type RulePlan } from "./plan.ts";
import { RuleWriter } from "./rules.ts";
import { findFirstPrefix } from "./shortcuts.ts";

/** All that a cleaner is. It holds nothing inside the core, so it is ordinary garbage. */
export interface CompiledPolicy extends Image {
  root: Address;
  /** By the numbers that the core knows them by. */
  regexes: HostRegex[];
  sources: string[];
}

/** S3, Google, Alibaba and Tencent storage, OAuth 1, CloudFront, Azure SAS, and the usual home-made names. */
const SIGNATURE_NAMES = [
  "x-amz-signature",
  "x-goog-signature",
  "x-oss-signature",
  "q-signature",
  "oauth_signature",
  "signature",
  "sig",
  "hmac",
];

/** The options that would break a signature over the query. */
const QUERY_EDITS =
  FormFlag.RemoveQuery |
  FormFlag.DropEmpty |
  FormFlag.DropNameless |
  FormFlag.DropDuplicate |
  FormFlag.SortByName |
  FormFlag.SortByPair;

function flagsOf(form: Form, hasAliases: boolean): number {
  const chosen: Record<string, unknown> = {
    ...form,
    forceScheme: form.forceScheme && GIVEN,
    forceHost: form.forceHost && GIVEN,
    hostAliases: hasAliases && GIVEN,
    directoryIndex: form.directoryIndex?.length && GIVEN,
    port: typeof form.port === "number" ? GIVEN : form.port,
  };
  let flags = 0;
  for (const [option, values] of Object.entries(FORM_OPTIONS)) {
    for (const value of [chosen[option]].flat()) flags |= values[String(value)] ?? 0;
  }
  return flags;
}

function formRecord(image: ImageWriter, form: Form, aliases: HostAliases, sparesSignedQuery: boolean): Address {
  const entries = Object.entries(aliases).map(([from, to]) => image.entry(from, image.text(to)));
  const flags = flagsOf(form, entries.length > 0);
  const record = image.record(FormField.Count);
  image.set(record, FormField.Flags, flags);
  image.set(record, FormField.SignedFlags, sparesSignedQuery ? flags & ~QUERY_EDITS : flags);
  image.set(record, FormField.Port, typeof form.port === "number" ? form.port : 0);
  image.link(record, FormField.Scheme, image.text(form.forceScheme));
  image.link(record, FormField.Host, image.text(form.forceHost));
  image.link(record, FormField.Aliases, image.table(entries));
  image.link(
    record,
    FormField.IndexNames,
    image.list(form.directoryIndex, (name) => image.text(name)),
  );
  return record;
}

/** The policy's own lists as rules. Their authorities say what wins. */
function planLists(policy: EffectivePolicy): RulePlan[] {
  const removing = (source: string, authority: Authority, names: readonly string[]): RulePlan => ({
    source,
    authority,
    remove: names.map(planLiteralName),
  });
  const plans: RulePlan[] = [
    { source: "keepParameters", overrides: EVERY_AUTHORITY, keep: policy.keepParameters.map(planLiteralName) },
    removing("removeParameters", Authority.RemoveParameters, policy.removeParameters),
    removing("stripUtmParameters", Authority.Shared, policy.stripUtmParameters ? ["utm_*"] : []),
    removing("trackingParameters", Authority.Shared, policy.trackingParameters),
  ];
  if (policy.onlyParameters) {
    plans.push({
      ...removing("onlyParameters", Authority.OnlyParameters, ["*"]),
      overrides: ~(Authority.RemoveParameters | Authority.Unwrapping),
      keep: policy.onlyParameters.map(planLiteralName),
    });
  }
  if (policy.skipHosts.length) plans.push({ source: "skipHosts", hosts: policy.skipHosts, flags: ActionFlag.Skip });
  return plans;
}

function policyFlags({ schemes, unwrap, skipHosts }: EffectivePolicy, hasRules: boolean): number {
  const isAny = schemes === "any";
  return (
    (isAny ? PolicyFlag.AnyScheme : 0) |
    (isAny || schemes.includes("http") ? PolicyFlag.Http : 0) |
    (isAny || schemes.includes("https") ? PolicyFlag.Https : 0) |
    (unwrap === "auto" ? PolicyFlag.AutoUnwrap : 0) |
    (hasRules || unwrap === "auto" || skipHosts.length ? PolicyFlag.HasRules : 0)
  );
}

/** `rules` is `policy.rules` as planned, which is left to the caller so that a bundle without rules lacks that code. */
export function compilePolicy(policy: EffectivePolicy, rules: readonly RulePlan[]): CompiledPolicy {
  const image = new ImageWriter();
  const root = image.record(PolicyField.Count);
  const { clean, key, hostAliases } = policy;
  const keyAliases = { ...hostAliases, ...key.hostAliases };
  image.set(root, PolicyField.Flags, policyFlags(policy, rules.length > 0));
  image.link(root, PolicyField.CleanForm, formRecord(image, clean, hostAliases, true));
  image.link(
    root,
    PolicyField.KeyForm,
    formRecord(image, { ...clean, ...key }, keyAliases, policy.keySparesSignedQuery),
  );
  image.link(root, PolicyField.Schemes, image.keySet(policy.schemes === "any" ? [] : policy.schemes));
  image.link(root, PolicyField.DefaultScheme, image.text(policy.defaultScheme));
  image.link(root, PolicyField.DefaultHost, image.text(policy.defaultHost));
  const signatures = policy.skipSignedUrls ? SIGNATURE_NAMES : [];
  image.link(root, PolicyField.Signatures, image.keySet(signatures));

  const lists = planLists(policy);
  const plans = [...lists, ...rules];
  const writer = new RuleWriter(image, findFirstPrefix(lists, signatures));
  writer.write(root, plans);
  return { ...image.finish(), root, regexes: writer.regexes, sources: plans.map((plan) => plan.source) };
}
