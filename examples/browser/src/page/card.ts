// One link: its unwrap chain with the removed parts struck through, the rule behind each change, and its two forms.
import type { Diagnostic } from "urlwash";
import { type Cut, type Hop, type LinkReport, MAX_STEPS, type Removal, type Step } from "../messages.ts";
import { element } from "./dom.ts";
import { copy } from "./toast.ts";
import { count, SHOWN_URL_LENGTH, shorten, shownUrl, visible, withCommas } from "./words.ts";

const SHOWN_PART_LENGTH = 80;

type Keep = (removal: Removal) => void;

const part = (text: string): string => visible(shorten(text, SHOWN_PART_LENGTH));

function url(className: string, ...children: (Node | string)[]): HTMLElement {
  return element("code", { className: `url ${className}` }, ...children);
}

function struck(text: string, { source, removal }: Cut, keep: Keep): HTMLElement {
  if (!removal) return element("del", { title: `Removed by ${source}` }, text);
  const title = `Keep ${part(removal.name)} on ${removal.host}`;
  return element("button", { title, ariaLabel: title, onclick: () => keep(removal) }, element("del", {}, text));
}

function markedUrl(hop: Hop, isWrapper: boolean, keep: Keep): HTMLElement {
  const marked = url(isWrapper ? "wrapper" : "");
  let done = 0;
  for (const cut of hop.cuts.filter(({ end }) => end <= SHOWN_URL_LENGTH)) {
    marked.append(
      visible(hop.url.slice(done, cut.start)),
      struck(visible(hop.url.slice(cut.start, cut.end)), cut, keep),
    );
    done = cut.end;
  }
  marked.append(visible(shorten(hop.url.slice(done), SHOWN_URL_LENGTH - done)));
  return marked;
}

function describe({ step, name, before, after }: Step): string {
  if (step === "unwrap") return "unwraps it";
  if (step === "remove") return part(name || before);
  if (!before) return `adds ${part(after)}`;
  return after ? `${part(before)} → ${part(after)}` : `drops ${part(before)}`;
}

function stepList(steps: Step[]): HTMLElement {
  const bySource = new Map<string, Step[]>();
  for (const step of steps.slice(0, MAX_STEPS)) {
    const group = `${step.step} ${step.source}`;
    bySource.set(group, [...(bySource.get(group) ?? []), step]);
  }
  const items = Array.from(bySource.values(), (alike) => {
    const [{ step, source }] = alike;
    const details = `${step === "remove" ? "removes " : ""}${alike.map(describe).join(", ")}`;
    return element("li", {}, element("b", {}, part(source)), ` ${details}`);
  });
  if (steps.length > MAX_STEPS) items.push(element("li", {}, `and ${count(steps.length - MAX_STEPS, "more change")}`));
  return element("ul", { className: "steps" }, ...items);
}

function row(label: string, ...content: Node[]): Node[] {
  return [element("dt", {}, label), element("dd", {}, ...content)];
}

function notice(className: string, { code, message }: Diagnostic<string>): HTMLElement {
  return element("p", { className }, element("b", {}, code), ` ${message}`);
}

function heading({ number, explanation: { cleanUrl }, hops, twins, twinCount }: LinkReport): HTMLElement {
  const site = cleanUrl === null ? "Invalid link" : part(hops[hops.length - 1].host);
  const title = element("div", {}, element("h3", {}, element("span", { className: "number" }, `#${number} `), site));
  const header = element("header", {}, title);
  if (twinCount) {
    const others = twinCount > twins.length ? ` and ${withCommas(twinCount - twins.length)} more` : "";
    const named = twins.map((twin) => `#${twin}`).join(", ");
    title.append(element("span", { className: "badge" }, `Same page as ${named}${others}`));
  }
  if (cleanUrl !== null) {
    const onclick = (): Promise<void> => copy(cleanUrl, `link #${number}`);
    header.append(element("button", { className: "quiet", ariaLabel: `Copy link ${number}`, onclick }, "Copy"));
  }
  return header;
}

export function card(link: LinkReport, keep: Keep): HTMLElement {
  const { explanation, hops } = link;
  const rows = hops.flatMap((hop, index) => {
    const steps = hop.steps.length ? [stepList(hop.steps)] : [];
    return row(index ? "↳ Target" : "Original", markedUrl(hop, index < hops.length - 1, keep), ...steps);
  });
  if (explanation.isValid) {
    const { cleanUrl, comparisonKey, originalUrl } = explanation;
    const cleanLabel = cleanUrl === originalUrl ? "Unchanged" : "Clean";
    rows.push(...row(cleanLabel, url("clean", shownUrl(cleanUrl))));
    rows.push(...row("Key", url("key", shownUrl(comparisonKey))));
  }
  return element(
    "li",
    { id: `link-${link.number}`, className: "card panel", tabIndex: -1 },
    heading(link),
    element("dl", {}, ...rows),
    ...explanation.warnings.map((warning) => notice("warning", warning)),
    ...explanation.validationErrors.map((error) => notice("invalid", error)),
  );
}
