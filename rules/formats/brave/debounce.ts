import type { Unwrap } from "../../types.ts";
import type { RuleBody } from "../builder.ts";
import { nameOfRawText } from "../names.ts";
import { countCaptures, hasNode, parseRegex } from "../regex-syntax.ts";
import { unsupported } from "../skipped.ts";

export interface Debounce {
  action: string;
  param: string;
  prependScheme?: string;
  template?: string;
  pref?: string;
}

const AMP_PREF = "brave.de_amp.enabled";
const MAX_REGEX_LENGTH = 200;
/** JavaScript reads these without an error, but as plain characters. */
const RE2_ONLY = /\\[ACEPQpz]|\\x\{|\[:\^?[a-z]+:\]/;

function checkPathRegex(re2: string): { pathRegex: string; groupCount: number } {
  if (re2.length > MAX_REGEX_LENGTH) unsupported(`its regular expression is over ${MAX_REGEX_LENGTH} characters`);
  if (RE2_ONLY.test(re2)) unsupported("its regular expression uses RE2 syntax that JavaScript lacks");
  const pathRegex = re2.replaceAll("(?P<", "(?<");
  const pattern = parseRegex(pathRegex);
  if (hasNode(pattern, (node) => node.type === "Backreference" || /^\(\?<?[=!]/.test(node.raw))) {
    unsupported("its regular expression is not RE2, so Brave ignores it");
  }
  const groupCount = countCaptures(pattern);
  return groupCount ? { pathRegex, groupCount } : unsupported("it has no group to capture the target");
}

function locateInTemplate({ param, template = "" }: Debounce): Unwrap {
  const { pathRegex, groupCount } = checkPathRegex(param);
  const used = new Set(template.match(/(?<=\$)[1-9]/g)?.map(Number));
  if (used.size !== groupCount || Math.max(...used) !== groupCount) {
    unsupported("the placeholders of redirect_url_template are not the groups of its regular expression");
  }
  return { pathRegex, template, decode: "percent" };
}

function locate(debounce: Debounce): Unwrap {
  const { action, param } = debounce;
  switch (action) {
    case "redirect":
      return { parameter: nameOfRawText(param), decode: "percent" };
    case "base64,redirect":
      return { parameter: nameOfRawText(param), decode: "base64" };
    case "regex-path":
      return { pathRegex: checkPathRegex(param).pathRegex, decode: "percent" };
    case "regex-path-template":
      return locateInTemplate(debounce);
    default:
      return unsupported(`the action ${JSON.stringify(action)} is unknown`);
  }
}

export function convertDebounce(debounce: Debounce): RuleBody {
  const { pref, prependScheme: scheme } = debounce;
  if (pref !== undefined && pref !== AMP_PREF) unsupported(`it depends on the browser setting ${JSON.stringify(pref)}`);
  if (scheme !== undefined && scheme !== "http" && scheme !== "https") {
    unsupported(`prepend_scheme ${JSON.stringify(scheme)} is neither http nor https`);
  }
  const unwrap: Unwrap = { ...locate(debounce), scheme, crossSite: true };
  return { category: pref ? "amp" : undefined, matchCase: true, unwrap };
}
