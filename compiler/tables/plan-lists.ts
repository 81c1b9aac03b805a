// A policy's lists of names as rules. Their owners say what wins.
import { ActionFlag, Owner, Switch } from "../../assembly/layout.ts";
import { TRACKING_PARAMETERS } from "../policy/presets.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import { EVERY_OWNER, planLiteralName, type RulePlan } from "./plan.ts";

function removing(source: string, owner: Owner, names: readonly string[], switches = 0): RulePlan {
  return { source, owner, switches, remove: names.map(planLiteralName) };
}

export function planUtmList(): RulePlan {
  return removing("stripUtmParameters", Owner.Shared, ["utm_*"], Switch.UtmNames);
}

export function planPresetList(): RulePlan {
  return removing("trackingParameters", Owner.Shared, TRACKING_PARAMETERS, Switch.TrackingNames);
}

/** With `isLayer`, it leaves out the two lists that shared tables have. */
export function planLists(policy: EffectivePolicy, isLayer: boolean): RulePlan[] {
  const { trackingParameters, onlyParameters, skipHosts } = policy;
  const plans: RulePlan[] = [
    { source: "keepParameters", overrides: EVERY_OWNER, keep: policy.keepParameters.map(planLiteralName) },
    removing("removeParameters", Owner.RemoveParameters, policy.removeParameters),
  ];
  if (!isLayer && policy.stripUtmParameters) plans.push(planUtmList());
  if (!isLayer || trackingParameters !== TRACKING_PARAMETERS) {
    plans.push(removing("trackingParameters", Owner.Shared, trackingParameters));
  }
  if (onlyParameters) {
    plans.push({
      ...removing("onlyParameters", Owner.OnlyParameters, ["*"]),
      overrides: ~(Owner.RemoveParameters | Owner.Unwrapping),
      keep: onlyParameters.map(planLiteralName),
    });
  }
  if (skipHosts.length) plans.push({ source: "skipHosts", hosts: skipHosts, flags: ActionFlag.Skip });
  return plans;
}
