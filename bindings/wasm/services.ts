// What else the host does for a cleaner's core: the public suffix list, the platform's `URL`, and taking notes for `explain`.
import { getPublicSuffix } from "tldts";
import { type ChangeKind, Verdict } from "../../assembly/layout.ts";
import { platformUrl } from "../common/platform-url.ts";
import type { Services } from "./boundary.ts";
import type { Engine } from "./engine.ts";
import { RegexServices } from "./regexes.ts";

/** The core has already cut the host out and ruled out addresses. */
const SUFFIX_OPTIONS = { allowPrivateDomains: true, extractHostname: false, detectIp: false, validateHostname: false };

export interface Note {
  kind: ChangeKind;
  detail: number;
  before: string;
  after: string;
}

export class HostServices extends RegexServices implements Services {
  /** The steps that changed something, for `explain` to collect. */
  notes: Note[] = [];
  #before = "";

  countSuffixLabels(start: number, end: number): number {
    return getPublicSuffix(this.engine.decode(start, end).toLowerCase(), SUFFIX_OPTIONS)?.split(".").length ?? 1;
  }

  hostToAscii(start: number, end: number): boolean {
    const url = platformUrl(`http://${this.engine.decode(start, end)}/`);
    if (url) this.engine.reply(url.hostname);
    return url !== undefined;
  }

  platformHref(start: number, end: number, baseStart: number, baseEnd: number): Verdict {
    const { engine } = this;
    const text = engine.decodeStrictly(start, end);
    const base = baseStart ? engine.decodeStrictly(baseStart, baseEnd) : "";
    if (text === undefined || base === undefined) return Verdict.Unknown;
    const url = platformUrl(text, baseStart ? base : undefined);
    if (url) engine.reply(url.href);
    return url ? Verdict.Yes : Verdict.No;
  }

  noteBefore(start: number, end: number): void {
    this.#before = this.engine.decode(start, end);
  }

  noteAfter(kind: ChangeKind, detail: number, start: number, end: number): void {
    const after = this.engine.decode(start, end);
    if (after !== this.#before) this.notes.push({ kind, detail, before: this.#before, after });
  }
}

export function servicesOf(engine: Engine): HostServices {
  if (!(engine.services instanceof HostServices)) engine.services = new HostServices(engine);
  return engine.services as HostServices;
}
