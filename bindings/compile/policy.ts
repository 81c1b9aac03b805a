import { ActionFlag, Owner, PolicyField, PolicyFlag } from "../../assembly/layout.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import { compileForm } from "./form.ts";
import { type Address, type Image, ImageWriter } from "./image.ts";
import { EVERY_OWNER, type PlatformRegex, planLiteralName, type RulePlan } from "./plan.ts";
import { RuleWriter } from "./rules.ts";
import { findFirstPrefix } from "./shortcuts.ts";

/** All that a cleaner is. It holds nothing inside the core, so it is ordinary garbage. */
export interface CompiledPolicy extends Image {
  root: Address;
  /** By the numbers that the core knows them by. */
  regexes: PlatformRegex[];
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

/** The policy's own lists as rules. Their owners say what wins. */
function planLists(policy: EffectivePolicy): RulePlan[] {
  const removing = (source: string, owner: Owner, names: readonly string[]): RulePlan => ({
    source,
    owner,
    remove: names.map(planLiteralName),
  });
  const plans: RulePlan[] = [
    { source: "keepParameters", overrides: EVERY_OWNER, keep: policy.keepParameters.map(planLiteralName) },
    removing("removeParameters", Owner.RemoveParameters, policy.removeParameters),
    removing("stripUtmParameters", Owner.Shared, policy.stripUtmParameters ? ["utm_*"] : []),
    removing("trackingParameters", Owner.Shared, policy.trackingParameters),
  ];
  if (policy.onlyParameters) {
    plans.push({
      ...removing("onlyParameters", Owner.OnlyParameters, ["*"]),
      overrides: ~(Owner.RemoveParameters | Owner.Unwrapping),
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
  const keyFlag = rules.some((rule) => rule.key) ? PolicyFlag.HasKeyRules : 0;
  image.set(root, PolicyField.Flags, policyFlags(policy, rules.length > 0) | keyFlag);
  image.link(root, PolicyField.CleanForm, compileForm(image, { ...clean, hostAliases }, true));
  image.link(
    root,
    PolicyField.KeyForm,
    compileForm(image, { ...clean, ...key, hostAliases: keyAliases }, policy.keySparesSignedQuery),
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
