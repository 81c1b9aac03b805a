// One line of an AdGuard or uBlock Origin list: [@@]pattern$option,option=value

export interface Filter {
  text: string;
  lineNumber: number;
  isException: boolean;
  pattern: string;
  /** By name, which includes a leading `~`. An option without a value has "". */
  options: Map<string, string>;
}

const COMMENT = /^(?:!|\[Adblock|#(?:\s|$))/i;
const COSMETIC = /^[^/|@$]*(?:#@?[$?%]{0,2}#|\$@?\$)/;
/** A pattern or a value can hold a `$` too, but not one that an option's name follows. */
const OPTIONS_START = /(?<!\\)\$(?=~?[\w-]+(?:[=,]|$))/;
const ALIASES = new Map([
  ["queryprune", "removeparam"],
  ["doc", "document"],
  ["frame", "subdocument"],
  ["css", "stylesheet"],
  ["xhr", "xmlhttprequest"],
  ["beacon", "ping"],
  ["from", "domain"],
]);

function parseOption(option: string): [string, string] {
  const [written = "", ...value] = option.trim().split("=");
  return [written.replace(/[^~]+/, (name) => ALIASES.get(name) ?? name), value.join("=").replaceAll("\\,", ",")];
}

function parseFilter(text: string, lineNumber: number): Filter {
  const isException = text.startsWith("@@");
  const body = isException ? text.slice(2) : text;
  const dollar = COSMETIC.test(body) ? -1 : body.search(OPTIONS_START);
  const written = dollar < 0 ? [] : body.slice(dollar + 1).split(/(?<!\\),/);
  const options = new Map(written.map(parseOption));
  return { text, lineNumber, isException, pattern: dollar < 0 ? body : body.slice(0, dollar), options };
}

export function* parseFilters(list: string): Generator<Filter> {
  for (const [index, line] of list.split(/\r\n?|\n/).entries()) {
    const text = line.trim();
    if (text && !COMMENT.test(text)) yield parseFilter(text, index + 1);
  }
}

/** The same for a filter and for the `badfilter` that switches it off. */
export function identityOf({ isException, pattern, options }: Filter): string {
  return JSON.stringify([isException, pattern, [...options].filter(([name]) => name !== "badfilter").sort()]);
}
