import { card } from "./card.ts";
import { byId, element } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import type { Removal } from "./hops.ts";
import { canKeep, withKept } from "./keep.ts";
import { loadedLists, startLists } from "./lists.ts";
import {
  choosePreset,
  policyText,
  replacePolicy,
  setPolicy,
  showPolicyError,
  startPolicyEditor,
  typedPolicy,
} from "./policy-editor.ts";
import type { Outcome, Report } from "./report.ts";
import { createRunner } from "./runner.ts";
import { copy, say } from "./toast.ts";
import { count, shorten } from "./words.ts";

const PAGE_SIZE = 50;
const PREVIEW_LENGTH = 20_000;

const input = byId("input", HTMLTextAreaElement);
const results = byId("results", HTMLElement);
const summary = byId("summary", HTMLHeadingElement);
const copies = byId("copies", HTMLFieldSetElement);
const cards = byId("cards", HTMLOListElement);
const more = byId("more", HTMLButtonElement);

const submit = createRunner(show);
let limit = PAGE_SIZE;
/** The policy behind the cards, which is known to be valid. */
let appliedPolicyText: string | undefined;
/** Drawing replaces the button that was pressed, and a keyboard must not lose its place. */
let cardToFocus: number | undefined;

function update(): void {
  results.ariaBusy = "true";
  submit({ text: input.value, policyText: policyText(), lists: loadedLists(), limit });
}

function keep(removal: Removal, cardIndex: number): void {
  const policy = typedPolicy();
  if (!policy || policyText() !== appliedPolicyText) {
    say("These results are from an earlier policy.");
  } else if (canKeep(removal)) {
    cardToFocus = cardIndex;
    replacePolicy(withKept(policy, removal), `Keeping ${removal.name} on ${removal.host}.`);
  } else {
    say(`${removal.source} holds on every site. Edit it in the policy to keep ${removal.name}.`);
  }
}

function summarize({ links, changed, duplicates, invalid }: Report["totals"]): (Node | string)[] {
  if (!links) return ["No links yet"];
  const parts = [count(links, "link"), `${changed.toLocaleString("en")} cleaned`];
  if (duplicates) parts.push(count(duplicates, "duplicate"));
  if (invalid) parts.push(`${invalid.toLocaleString("en")} invalid`);
  return parts.flatMap((part) => [" · ", element("span", {}, part)]).slice(1);
}

function draw(report: Report): void {
  appliedPolicyText = policyText();
  summary.replaceChildren(...summarize(report.totals));
  cards.replaceChildren(...report.links.map((link, index) => card(link, index + 1, (removal) => keep(removal, index))));
  if (cardToFocus !== undefined) cards.querySelectorAll<HTMLElement>(".card")[cardToFocus]?.focus();
  const unshown = report.totals.links - report.links.length;
  more.hidden = !unshown;
  more.textContent = `Show more (${count(unshown, "link")} left)`;
  for (const name of ["result", "code"] as const) {
    byId(name, HTMLPreElement).textContent = shorten(report[name], PREVIEW_LENGTH);
  }
  for (const name of ["result", "policy", "code"] as const) {
    byId(`copy-${name}`, HTMLButtonElement).onclick = () => copy(report[name], `the ${name}`);
  }
}

function show(outcome: Outcome): void {
  const isStale = !("report" in outcome);
  results.ariaBusy = "false";
  results.classList.toggle("stale", isStale);
  copies.disabled = isStale;
  showPolicyError("policyError" in outcome ? outcome.policyError : undefined);
  if ("report" in outcome) draw(outcome.report);
  else summary.textContent = "failure" in outcome ? `Cleaning failed. ${outcome.failure}` : "The policy has an error";
  cardToFocus = undefined;
}

function exampleButton({ name, preset, lines }: (typeof EXAMPLES)[number]): HTMLElement {
  const onclick = (): void => {
    input.value = lines.join("\n");
    choosePreset(preset);
  };
  return element("button", { className: "quiet", ariaLabel: `Example: ${name}`, onclick }, name);
}

input.oninput = () => {
  limit = PAGE_SIZE;
  update();
};
more.onclick = () => {
  cardToFocus = cards.childElementCount;
  limit += PAGE_SIZE;
  update();
};
byId("examples", HTMLFieldSetElement).append(
  element("span", { className: "hint" }, "Try"),
  ...EXAMPLES.map(exampleButton),
);

// In one column the settings start folded, so that the results follow the input.
const twoColumns = matchMedia("(width >= 60rem)");
function foldSettings(): void {
  byId("settings", HTMLDetailsElement).open = twoColumns.matches;
}
twoColumns.onchange = foldSettings;
foldSettings();

startLists(update);
startPolicyEditor(update);
input.value = EXAMPLES[0].lines.join("\n");
setPolicy({ preset: EXAMPLES[0].preset, removeParameters: [], keepParameters: [] });
