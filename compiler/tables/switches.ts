// What a policy turns off, in its own rules and in the tables that it shares.
import { ActionFlag, Switch } from "../../assembly/layout.ts";
import type { Category } from "../../rules/types.ts";
import { TRACKING_PARAMETERS } from "../policy/presets.ts";
import type { EffectivePolicy } from "../policy/types.ts";

export const CATEGORY_SWITCHES: Record<Category, Switch> = {
  tracking: Switch.Tracking,
  redirect: Switch.Redirect,
  amp: Switch.Amp,
  mailGateway: Switch.MailGateway,
  affiliate: Switch.Affiliate,
};

export function switchedOffBy(policy: EffectivePolicy): number {
  const { categories } = policy;
  let off =
    (policy.stripUtmParameters ? 0 : Switch.UtmNames) |
    (policy.trackingParameters === TRACKING_PARAMETERS ? 0 : Switch.TrackingNames) |
    (policy.builtIn.includes("samePage") ? 0 : Switch.SamePage) |
    (policy.unwrap === "off" ? Switch.KeyUnwrapping : 0);
  for (const [category, bit] of Object.entries(CATEGORY_SWITCHES)) if (!categories[category as Category]) off |= bit;
  return off;
}

export function actionsBarredBy({ unwrap, categories }: EffectivePolicy): number {
  return (unwrap === "off" ? ActionFlag.Unwrap : 0) | (categories.affiliate ? 0 : ActionFlag.UnwrapAffiliate);
}
