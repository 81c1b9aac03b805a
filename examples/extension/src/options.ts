import { setUpExceptions, showExceptions } from "./exceptions.ts";
import { attempt, byId, showSettings } from "./page.ts";
import { setUpImport, showRuleSets } from "./rule-files.ts";
import { updateSettings } from "./settings.ts";

const paused = byId<HTMLInputElement>("paused");
const affiliate = byId<HTMLInputElement>("affiliate");

paused.onchange = attempt(() => updateSettings(() => ({ paused: paused.checked })));
affiliate.onchange = attempt(() => updateSettings(() => ({ removeAffiliate: affiliate.checked })));
for (const unwrap of ["listed", "auto"] as const) {
  byId(unwrap).onchange = attempt(() => updateSettings(() => ({ unwrap })));
}
setUpExceptions();
setUpImport();

showSettings((settings) => {
  paused.checked = settings.paused ?? false;
  affiliate.checked = settings.removeAffiliate ?? false;
  byId<HTMLInputElement>(settings.unwrap).checked = true;
  showExceptions(settings);
  showRuleSets(settings);
});
