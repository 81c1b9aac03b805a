// The URLs of a run as strings, for the commands that look at each by itself.
import { platformUrl } from "../../bindings/common/platform-url.ts";
import { decodeUtf8 } from "../bytes.ts";
import type { UrlRecord, Value } from "../formats/format.ts";
import type { Consumer, Reader } from "./records.ts";

/** Returns whether the URL was valid. `others` are the record's other values; an empty one is `undefined`. */
export type UrlVisitor = (url: string | undefined, others: (string | undefined)[], record: UrlRecord) => boolean;

const HAS_SCHEME = /^\s*[a-z][a-z\d+.-]*:/i;

/** With its parameters, which `resolve` would already have cleaned. */
export function absolute(url: string, base: string | undefined): string {
  return base === undefined || HAS_SCHEME.test(url) ? url : (platformUrl(url, base)?.href ?? url);
}

function textOf(value: Value): string | undefined {
  return value ? decodeUtf8(value) : undefined;
}

/** A URL is as it is written, but absolute under `--base`. It may be a slice, which keeps its block's text alive. */
export function urlConsumer({ urlCount, opening }: Reader, visit: UrlVisitor): Consumer {
  return {
    take(records, { counts }) {
      for (const record of records) {
        if (!record.values.length) continue;
        const others = record.values.slice(urlCount).map(textOf);
        for (const value of record.values.slice(0, urlCount)) {
          const url = value === undefined ? value : absolute(decodeUtf8(value), opening.options.base);
          counts.read++;
          if (!visit(url, others, record)) counts.invalid++;
        }
      }
    },
  };
}
