import { attempt, button, byId, element, row, showSettings } from "./page.ts";
import { setUpImport, showRuleSets } from "./rule-files.ts";
import { type AllowedParameter, updateSettings } from "./settings.ts";

function allowedRow({ host, name }: AllowedParameter): HTMLElement {
  const remove = () =>
    updateSettings(({ allowed }) => ({ allowed: allowed.filter((item) => item.host !== host || item.name !== name) }));
  return row(element("code", {}, name), `on ${host}`, button("Remove", remove));
}

function offHostRow(host: string): HTMLElement {
  const remove = () => updateSettings(({ offHosts }) => ({ offHosts: offHosts.filter((other) => other !== host) }));
  return row(host, "and its subdomains", button("Remove", remove));
}

for (const unwrap of ["listed", "auto"] as const) {
  byId(unwrap).onchange = attempt(() => updateSettings(() => ({ unwrap })));
}
setUpImport();

showSettings((settings) => {
  byId<HTMLInputElement>(settings.unwrap).checked = true;
  showRuleSets(settings);
  byId("allowed").replaceChildren(...settings.allowed.map(allowedRow));
  byId("off-hosts").replaceChildren(...settings.offHosts.map(offHostRow));
});
