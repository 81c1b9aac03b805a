import { PolicyField, PolicyFlag, SharedField } from "../../assembly/layout.ts";
import type { CompiledPolicy, CompiledTables } from "../../bindings/wasm/compiled.ts";
import { SUFFIX_LIST } from "../../generated/suffix-list.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import { usesSuffixList } from "../policy/uses.ts";
import { findFirstPrefix } from "./fast-paths.ts";
import { compileForm, keepsPlainUrl } from "./form.ts";
import { type Address, ImageWriter } from "./image.ts";
import type { RulePlan } from "./plan.ts";
import { planLists, planPresetList, planUtmList } from "./plan-lists.ts";
import { planRules } from "./plan-rules.ts";
import { RuleWriter, type WrittenRules } from "./rules.ts";
import { actionsBarredBy, switchedOffBy } from "./switches.ts";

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
/** Every name is held against their filter, and one that passes it takes the slow way. */
const SIGNATURE_SLOTS = 64;

function policyFlags(
  { schemes, unwrap, skipHosts, builtIn, parser }: EffectivePolicy,
  rules: readonly RulePlan[],
): number {
  const hasRules = builtIn.length || rules.length;
  const isAny = schemes === "any";
  return (
    (parser === "browser" ? PolicyFlag.ParsesAsBrowser : 0) |
    (isAny ? PolicyFlag.AnyScheme : 0) |
    (isAny || schemes.includes("http") ? PolicyFlag.Http : 0) |
    (isAny || schemes.includes("https") ? PolicyFlag.Https : 0) |
    (unwrap === "auto" ? PolicyFlag.AutoUnwrap : 0) |
    (hasRules || unwrap === "auto" || skipHosts.length ? PolicyFlag.HasRules : 0) |
    (builtIn.includes("samePage") || rules.some((rule) => rule.key) ? PolicyFlag.HasKeyRules : 0)
  );
}

function writeSettings(image: ImageWriter, root: Address, policy: EffectivePolicy): void {
  const { clean, key, hostAliases } = policy;
  const keyForm = { ...clean, ...key, hostAliases: { ...hostAliases, ...key.hostAliases } };
  image.link(root, PolicyField.CleanForm, compileForm(image, { ...clean, hostAliases }, true));
  image.link(root, PolicyField.KeyForm, compileForm(image, keyForm, policy.keySparesSignedQuery));
  image.link(root, PolicyField.Schemes, image.keySet(policy.schemes === "any" ? [] : policy.schemes));
  image.link(root, PolicyField.DefaultScheme, image.text(policy.defaultScheme));
  image.link(root, PolicyField.DefaultHost, image.text(policy.defaultHost));
  image.set(root, PolicyField.SwitchedOff, switchedOffBy(policy));
  image.set(root, PolicyField.BarredActions, actionsBarredBy(policy));
}

function linkAlone(image: ImageWriter, root: Address, own: WrittenRules): void {
  image.link(root, PolicyField.Everywhere, image.list([own.everywhere.record], Number));
  image.link(root, PolicyField.FirstPrefix, own.firstPrefix);
  image.link(root, PolicyField.Hosts, own.hosts);
}

function linkAsLayer(image: ImageWriter, root: Address, own: WrittenRules, stripsUtm: boolean): void {
  const groups = [image.shared(SharedField.Everywhere)];
  // Built-in rules act first. Where that cannot matter, `explain` should credit the user's list.
  if (own.everywhere.hasActions) groups.push(own.everywhere.record);
  else if (!own.everywhere.isEmpty) groups.unshift(own.everywhere.record);
  image.link(root, PolicyField.Everywhere, image.list(groups, Number));
  if (stripsUtm) image.link(root, PolicyField.FirstPrefix, image.shared(SharedField.FirstPrefix));
  image.link(root, PolicyField.Hosts, image.shared(SharedField.Hosts));
  image.link(root, PolicyField.MoreHosts, own.hosts);
}

/** With `shared`, which must be the tables of `policy.builtIn`, the result is a small layer over them. */
export function compilePolicy(policy: EffectivePolicy, shared?: CompiledTables): CompiledPolicy {
  const image = new ImageWriter();
  const root = image.record(PolicyField.Count);
  writeSettings(image, root, policy);
  const signatures = policy.skipSignedUrls ? SIGNATURE_NAMES : [];
  image.link(root, PolicyField.Signatures, image.keySet(signatures, SIGNATURE_SLOTS));

  const lists = planLists(policy, shared !== undefined);
  const rules = planRules(policy.rules, switchedOffBy(policy));
  const flags = policyFlags(policy, rules);
  image.set(root, PolicyField.Flags, flags);
  const firstPrefix = findFirstPrefix(shared ? [planUtmList()] : lists, signatures);
  const own = new RuleWriter(image, firstPrefix, shared).write([...lists, ...rules]);
  if (shared) linkAsLayer(image, root, own, policy.stripUtmParameters);
  else linkAlone(image, root, own);
  // Of the built-in rules, only those of `samePage` may ask for the list.
  const needsSuffixList =
    policy.builtIn.includes("samePage") ||
    usesSuffixList(
      policy,
      policy.rules.flatMap((set) => set.rules),
    );
  return {
    image: image.finish(root),
    shared: shared?.image,
    suffixList: needsSuffixList ? SUFFIX_LIST : undefined,
    cleansQueryAlone:
      !(flags & (PolicyFlag.HasRules | PolicyFlag.ParsesAsBrowser)) &&
      policy.clean.idna !== "ascii" &&
      keepsPlainUrl({ ...policy.clean, hostAliases: policy.hostAliases }),
    acceptsLoneSurrogates: policy.parser === "browser",
    regexes: own.regexes,
    sources: own.sources,
  };
}

/** Tables for many policies to share. Each policy has its own switches, so nothing is left out of them. */
export function compileShared(rules: readonly RulePlan[]): CompiledTables {
  const image = new ImageWriter();
  const root = image.record(SharedField.Count);
  const utm = planUtmList();
  const writer = new RuleWriter(image, findFirstPrefix([utm], SIGNATURE_NAMES));
  const { everywhere, firstPrefix, hosts, regexes, sources } = writer.write([utm, planPresetList(), ...rules]);
  image.link(root, SharedField.Everywhere, everywhere.record);
  image.link(root, SharedField.FirstPrefix, firstPrefix);
  image.link(root, SharedField.Hosts, hosts);
  return { image: image.finish(root), regexes, sources };
}
