// What the host does for the core: real regular expressions, the platform's `URL`, and taking notes for `explain`.
import { type ChangeKind, Verdict } from "../../assembly/layout.ts";
import { platformUrl } from "../common/platform-url.ts";
import type { Channel, Services } from "./boundary.ts";
import type { PlatformRegex } from "./compiled.ts";

export interface Note {
  kind: ChangeKind;
  detail: number;
  before: string;
  after: string;
}

/** The rewritten path or the captured target, or `undefined` where there is no match. */
function apply({ expression, replacement, template }: PlatformRegex, text: string): string | undefined {
  if (replacement !== undefined) return text.replace(expression, replacement);
  const match = expression.exec(text);
  if (!match) return undefined;
  if (template) return template.replace(/\$([1-9])/g, (_, group) => match[Number(group)] ?? "");
  return match.length > 1 ? match.slice(1).join("") : match[0];
}

export class HostServices implements Services {
  /** The steps that changed something, for `explain` to collect. */
  notes: Note[] = [];
  #before = "";
  readonly #channel: Channel;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  regexMatches(regex: number, start: number, end: number): Verdict {
    return this.#run(regex, ({ expression }) => expression.test(this.#channel.decode(start, end)));
  }

  regexApply(regex: number, start: number, end: number): Verdict {
    const text = this.#channel.decodeStrictly(start, end);
    if (text === undefined) return Verdict.Unknown;
    let answer: string | undefined;
    const verdict = this.#run(regex, (found) => {
      answer = apply(found, text);
      return answer !== undefined;
    });
    if (answer !== undefined) this.#channel.reply(answer);
    return verdict;
  }

  /** An engine may give up on an expression at any time, for lack of stack. */
  #run(number: number, matches: (regex: PlatformRegex) => boolean): Verdict {
    const regex = this.#channel.policy?.regexes[number - 1];
    try {
      return regex && matches(regex) ? Verdict.Yes : Verdict.No;
    } catch {
      return Verdict.Unknown;
    }
  }

  hostToAscii(start: number, end: number): boolean {
    const url = platformUrl(`http://${this.#channel.decode(start, end)}/`);
    if (url) this.#channel.reply(url.hostname);
    return url !== undefined;
  }

  platformHref(start: number, end: number, baseStart: number, baseEnd: number): Verdict {
    const channel = this.#channel;
    const text = channel.decodeStrictly(start, end);
    const base = baseStart ? channel.decodeStrictly(baseStart, baseEnd) : "";
    if (text === undefined || base === undefined) return Verdict.Unknown;
    const url = platformUrl(text, baseStart ? base : undefined);
    if (url) channel.reply(url.href);
    return url ? Verdict.Yes : Verdict.No;
  }

  noteBefore(start: number, end: number): void {
    this.#before = this.#channel.decode(start, end);
  }

  noteAfter(kind: ChangeKind, detail: number, start: number, end: number): void {
    const after = this.#channel.decode(start, end);
    if (after !== this.#before) this.notes.push({ kind, detail, before: this.#before, after });
  }
}
