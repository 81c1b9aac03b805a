// The options page's lists of allowed sites and allowed parameters.
import { attempt, button, byId, element, row } from "./page.ts";
import { type AllowedParameter, allow, hostOf, ruleIdOf, type Settings, updateSettings } from "./settings.ts";

const HOST = /^(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])$/;

/** People type a host, or paste an address. Firefox's own parser gives the host as requests will have it. */
function typedHost(typed: string): string {
  const host = hostOf(typed.includes("://") ? typed : `http://${typed.replace(/^\*?\./, "")}`);
  if (!HOST.test(host)) throw new Error(`"${typed}" is not a site. Write one host, such as shop.example.`);
  return host;
}

function typedParameter(typed: string, site: string): AllowedParameter {
  const [, name, star] = /^([^\s?&=#,*]+)(\*?)$/.exec(typed) ?? [];
  if (!name) throw new Error(`"${typed}" is not a parameter's name. Write one name, such as utm_source or utm_*.`);
  return { host: site && typedHost(site), name, subdomains: true, ...(star && { prefix: true }) };
}

/** The form keeps what was typed unless `add` succeeds. */
function onSubmit(formId: string, add: (field: (name: string) => string) => Promise<void>): void {
  const form = byId<HTMLFormElement>(formId);
  const submit = attempt(async () => {
    await add((name) => String(new FormData(form).get(name)).trim());
    form.reset();
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
}

function siteRow(host: string): HTMLElement {
  const remove = () => updateSettings(({ offHosts }) => ({ offHosts: offHosts.filter((other) => other !== host) }));
  return row(host, "and its subdomains", button("Remove", remove));
}

function parameterRow(parameter: AllowedParameter): HTMLElement {
  const { host, name, subdomains, prefix } = parameter;
  const isOther = (other: AllowedParameter) => ruleIdOf(other) !== ruleIdOf(parameter);
  const remove = () => updateSettings(({ allowed }) => ({ allowed: allowed.filter(isOther) }));
  const place = `on ${host || "every site"}${host && subdomains ? " and its subdomains" : ""}`;
  return row(element("code", {}, prefix ? `${name}*` : name), place, button("Remove", remove));
}

export function showExceptions({ offHosts, allowed }: Settings): void {
  byId("off-hosts").replaceChildren(...offHosts.map(siteRow));
  byId("allowed").replaceChildren(...allowed.map(parameterRow));
}

export function setUpExceptions(): void {
  onSubmit("add-site", (field) =>
    updateSettings(({ offHosts }) => ({ offHosts: [...new Set([...offHosts, typedHost(field("site"))])] })),
  );
  onSubmit("add-parameter", (field) => allow(typedParameter(field("parameter"), field("site"))));
}
