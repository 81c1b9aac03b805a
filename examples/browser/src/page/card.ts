// One link: its unwrap chain with the removed parts struck through, the rule behind each change, and its two forms.
import type { Change } from "urlwash";
import type { Card, Hop, Mark } from "../messages.ts";
import { copy } from "./copy.ts";
import { element } from "./dom.ts";
import { count, SHOWN_URL_LENGTH, shorten, shownUrl, visible, withCommas } from "./format.ts";
import type { Parameter } from "./keep.ts";

const SHOWN_PART_LENGTH = 80;
const SHOWN_CHANGES = 100;

type Keep = (parameter: Parameter) => void;

const part = (text: string): string => visible(shorten(text, SHOWN_PART_LENGTH));

function url(className: string, ...children: (Node | string)[]): HTMLElement {
  return element("code", { className: `url ${className}` }, ...children);
}

function markedPart({ url, host }: Hop, { start, end, source, name, isWithheld }: Mark, keep: Keep): HTMLElement {
  const text = visible(url.slice(start, end));
  if (isWithheld) return element("mark", { title: `Stays, though ${source} would remove it` }, text);
  if (!name) return element("del", { title: `Removed by ${source}` }, text);
  const title = `Keep ${part(name)} on ${host}`;
  return element("button", { title, ariaLabel: title, onclick: () => keep({ name, host }) }, element("del", {}, text));
}

function markedUrl(hop: Hop, isWrapper: boolean, keep: Keep): HTMLElement {
  const marked = url(isWrapper ? "wrapper" : "");
  let done = 0;
  for (const mark of hop.marks.filter(({ end }) => end <= SHOWN_URL_LENGTH)) {
    marked.append(visible(hop.url.slice(done, mark.start)), markedPart(hop, mark, keep));
    done = mark.end;
  }
  marked.append(visible(shorten(hop.url.slice(done), SHOWN_URL_LENGTH - done)));
  return marked;
}

function describe({ step, before, after }: Change): string {
  if (step === "unwrap") return "unwraps it";
  if (step === "remove") return part(before.split("=")[0] || before);
  if (!before) return `adds ${part(after)}`;
  return after ? `${part(before)} → ${part(after)}` : `drops ${part(before)}`;
}

function changeList(changes: Change[]): HTMLElement {
  const bySource = Map.groupBy(changes.slice(0, SHOWN_CHANGES), ({ step, source }) => `${step} ${source}`);
  const items = Array.from(bySource.values(), (alike) => {
    const [{ step, source }] = alike;
    const details = `${step === "remove" ? "removes " : ""}${alike.map(describe).join(", ")}`;
    return element("li", {}, element("b", {}, part(source)), ` ${details}`);
  });
  const more = changes.length - SHOWN_CHANGES;
  if (more > 0) items.push(element("li", {}, `and ${count(more, "more change")}`));
  return element("ul", { className: "changes" }, ...items);
}

function row(label: string, ...content: Node[]): Node[] {
  return [element("dt", {}, label), element("dd", {}, ...content)];
}

function copyButton(text: string, what: string): HTMLElement {
  return element(
    "button",
    { className: "quiet copy", ariaLabel: `Copy ${what}`, onclick: () => copy(text, what) },
    "Copy",
  );
}

function heading({ number, cleanUrl, hops, samePageAs, samePageCount }: Card): HTMLElement {
  const site = part(hops.at(-1)?.host ?? "");
  const title = element("div", {}, element("h3", {}, element("span", { className: "number" }, `#${number} `), site));
  if (samePageCount) {
    const more = samePageCount - samePageAs.length;
    const named = samePageAs.map((other) => `#${other}`).join(", ") + (more ? ` and ${withCommas(more)} more` : "");
    title.append(element("span", { className: "badge" }, `Same page as ${named}`));
  }
  return element("header", {}, title, copyButton(cleanUrl, `link ${number}`));
}

function whyWithheld({ withheld, written, url }: Card): string {
  const steps = new Set(withheld.map(({ step }) => step));
  if (steps.has("unwrap")) return "The wrapper stays, because the end of the link or of its target would be in doubt.";
  const doubt = `the link's end${written === url ? "" : " or escaping"} is in doubt`;
  if (steps.has("remove") || steps.has("rewrite")) return `Tracking stays, because ${doubt}.`;
  return "In a text, this link keeps its spelling.";
}

/** Says why the copy has less done to the link than it would get alone, and offers that too. */
function withheldNote(card: Card): HTMLElement {
  const className = card.withheld.every(({ step }) => step === "normalize") ? "withheld hint" : "withheld warning";
  const reason = element("p", {}, `${whyWithheld(card)} Taken alone, it would become:`);
  const button = copyButton(card.cleanUrlAlone, `link ${card.number} taken alone`);
  return element("div", { className }, element("div", {}, reason, url("", shownUrl(card.cleanUrlAlone))), button);
}

export function linkCard(card: Card, keep: Keep): HTMLElement {
  const { number, written, replacement, cleanUrl, hops } = card;
  const isRespelled = written !== hops[0]?.url;
  const rows = [
    ...(isRespelled ? row("Original", url("", shownUrl(written))) : []),
    ...hops.flatMap((hop, index) => {
      const label = index ? "↳ Target" : isRespelled ? "Read as" : "Original";
      const changes = hop.changes.length ? [changeList(hop.changes)] : [];
      return row(label, markedUrl(hop, index < hops.length - 1, keep), ...changes);
    }),
    ...row(replacement === written ? "Unchanged" : "Clean", url("clean", shownUrl(cleanUrl))),
    ...(replacement === cleanUrl ? [] : row("In the copy", url("replacement", shownUrl(replacement)))),
    ...row("Key", url("key", shownUrl(card.key))),
  ];
  return element(
    "li",
    { id: `link-${number}`, className: "card panel", tabIndex: -1 },
    heading(card),
    element("dl", {}, ...rows),
    ...(card.withheld.length ? [withheldNote(card)] : []),
    ...card.warnings.map(({ code, message }) =>
      element("p", { className: "warning" }, element("b", {}, code), ` ${message}`),
    ),
  );
}
