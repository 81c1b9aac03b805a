import type { ByteString } from "../bytes.ts";
import { refuseUsage } from "../failure.ts";
import type { Options, Task } from "../options.ts";
import { BOOKMARKS } from "./bookmarks.ts";
import { CSV } from "./csv.ts";
import type { Format } from "./format.ts";
import { JSON_ARRAY } from "./json-array.ts";
import { JSON_LINES } from "./json-lines.ts";
import { LINES } from "./lines.ts";
import { LOG } from "./log.ts";

/** The first that fits is taken, for reading and for hints. */
const FORMATS: Format[] = [BOOKMARKS, JSON_ARRAY, JSON_LINES, LOG, CSV, LINES];

export const FORMAT_OPTIONS = [...new Set(FORMATS.toReversed().flatMap(({ options }) => options))];

function choiceOf({ options: [option] }: Format, options: Options): unknown {
  return option && options[option.attributeName() as keyof Options];
}

/** Without a head, the first of the formats that the options leave open. */
export function formatOf(options: Options, head?: ByteString): Format {
  const fits = (format: Format): boolean => head === undefined || (format.accepts?.(head) ?? true);
  return FORMATS.find((format) => choiceOf(format, options) && fits(format)) ?? LINES;
}

/** The columns or fields that hold URLs, for a format that names them. */
export function urlNamesOf(options: Options): string[] | undefined {
  const choice = choiceOf(formatOf(options), options);
  return Array.isArray(choice) ? choice : undefined;
}

export function hintFor(head: ByteString): string {
  return FORMATS.map((format) => format.hintFor(head)).find(Boolean) as string;
}

/** `url` is the first argument, if URLs were given as such. */
export function checkInputOptions(options: Options, url?: string, task?: Task): void {
  const chosen = FORMATS.filter((format) => choiceOf(format, options));
  const [flag, other] = new Set(chosen.map((format) => format.options[0].long));
  if (other) refuseUsage(`${flag} cannot be used with ${other}`);
  if (url !== undefined && (flag ?? options.input)) {
    refuseUsage(`${flag ?? "--input"} does not go with a URL argument ("${url}"); give each file as --input FILE`);
  }
  for (const format of FORMATS) {
    const fault = format.check?.(options, task);
    if (fault) refuseUsage(fault);
  }
}
