// Runs regular expressions for the core.
import { Verdict } from "../../assembly/layout.ts";
import type { Services } from "./boundary.ts";
import type { PlatformRegex } from "./compiled.ts";
import type { Engine } from "./engine.ts";

/** The rewritten path or the captured target, or `undefined` where there is no match. */
function apply({ expression, replacement, template }: PlatformRegex, text: string): string | undefined {
  if (replacement !== undefined) return text.replace(expression, replacement);
  const match = expression.exec(text);
  if (!match) return undefined;
  if (template) return template.replace(/\$([1-9])/g, (_, group) => match[Number(group)] ?? "");
  return match.length > 1 ? match.slice(1).join("") : match[0];
}

export class RegexServices implements Partial<Services> {
  protected readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  regexMatches(regex: number, start: number, end: number): Verdict {
    return this.#run(regex, ({ expression }) => expression.test(this.engine.decode(start, end)));
  }

  regexApply(regex: number, start: number, end: number): Verdict {
    const text = this.engine.decodeStrictly(start, end);
    if (text === undefined) return Verdict.Unknown;
    let answer: string | undefined;
    const verdict = this.#run(regex, (found) => {
      answer = apply(found, text);
      return answer !== undefined;
    });
    if (answer !== undefined) this.engine.reply(answer);
    return verdict;
  }

  /** An engine may give up on an expression at any time, for lack of stack. */
  #run(number: number, matches: (regex: PlatformRegex) => boolean): Verdict {
    const regex = this.engine.policy?.regexes[number - 1];
    try {
      return regex && matches(regex) ? Verdict.Yes : Verdict.No;
    } catch {
      return Verdict.Unknown;
    }
  }
}
