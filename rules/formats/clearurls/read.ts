import { boolean, entriesOf, string } from "../../../bindings/common/check.ts";
import { childPath, Fields } from "../fields.ts";

export interface Provider {
  name: string;
  /** Its JSON path. */
  place: string;
  urlPattern: string;
  completeProvider: boolean;
  rules: string[];
  referralMarketing: string[];
  rawRules: string[];
  exceptions: string[];
  redirections: string[];
  methods: string[];
}

function readProvider(name: string, value: unknown, place: string): Provider {
  const fields = new Fields(value, place);
  return {
    name,
    place,
    urlPattern: fields.optional("urlPattern", string) ?? "",
    completeProvider: fields.optional("completeProvider", boolean) ?? false,
    rules: fields.strings("rules"),
    referralMarketing: fields.strings("referralMarketing"),
    rawRules: fields.strings("rawRules"),
    exceptions: fields.strings("exceptions"),
    redirections: fields.strings("redirections"),
    methods: fields.strings("methods"),
  };
}

export function readProviders(json: unknown, path: string): Provider[] {
  return new Fields(json, path).required("providers", (providers, place) =>
    entriesOf(providers, place).map(([name, value]) => readProvider(name, value, childPath(place, name))),
  );
}
