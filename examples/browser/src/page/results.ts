// Keeps the cards in step with the work.
import {
  type Job,
  type LinkReport,
  type Outcome,
  PAGE_SIZE,
  type Removal,
  type Report,
  type View,
} from "../messages.ts";
import { card } from "./card.ts";
import { byId, keepingFocus } from "./dom.ts";
import { groupCard } from "./group.ts";
import { offerUndoAfter, replace } from "./history.ts";
import { showReading } from "./input.ts";
import { faultOfKeeping, withKept } from "./keep.ts";
import { drawOverview, markStale } from "./overview.ts";
import { showPolicyError } from "./policy-editor.ts";
import { run } from "./runner.ts";
import { say } from "./toast.ts";
import { follow, work } from "./work.ts";

const results = byId("results", HTMLElement);
const cards = byId("cards", HTMLOListElement);
const toolbar = byId("toolbar", HTMLDivElement);
const offer = byId("offer", HTMLDivElement);

let place: { view: View; page: number } = { view: "all", page: 0 };
/** The work behind the cards. A rule made from older cards might not fit the policy. */
let drawn: Job | undefined;
/** Drawing replaces the button that was pressed, and a keyboard must not lose its place. */
let idToFocus: string | undefined;

function jobOf({ text, policyText, lists } = work): Job {
  return { text, policyText, lists: lists.map(({ ruleSet }) => ruleSet), ...place };
}

async function whileBusy(job: Job): Promise<Outcome | undefined> {
  results.ariaBusy = "true";
  const outcome = await run(job);
  if (outcome) results.ariaBusy = "false";
  return outcome;
}

function goTo(view: View, page: number, focusId?: string): void {
  place = { view, page };
  idToFocus = focusId;
  void update();
}

function openLink(number: number): void {
  goTo("all", Math.floor((number - 1) / PAGE_SIZE), `link-${number}`);
}

function turnTo(view: View, page: number): void {
  goTo(view, page, view === place.view ? cards.id : undefined);
}

async function keep(removal: Removal, { number, explanation }: LinkReport): Promise<void> {
  if (drawn?.policyText !== work.policyText || drawn.text !== work.text) return say("These results are out of date.");
  const policyText = withKept(work.policyText, removal);
  const trial = await whileBusy({ ...jobOf(), text: explanation.originalUrl, policyText, view: "all" });
  if (!trial) return;
  const fault = faultOfKeeping(removal, trial);
  if (fault) return say(fault);
  idToFocus = `link-${number}`;
  offerUndoIn(idToFocus);
  replace({ policyText }, `Keeping ${removal.name} on ${removal.host}.`);
}

/** In a card if it is on show, and otherwise above them all. */
function offerUndoIn(cardId: string): void {
  offerUndoAfter(document.querySelector(`#${cardId} header div`) ?? toolbar);
}

function drawCards({ links, groups }: Report): void {
  const cardWithOffer = offer.closest(".card");
  keepingFocus(() => {
    cards.replaceChildren(
      ...links.map((link) => card(link, (removal) => keep(removal, link))),
      ...groups.map((group) => groupCard(group, openLink)),
    );
    if (cardWithOffer) offerUndoIn(cardWithOffer.id);
  });
  if (idToFocus) (document.getElementById(idToFocus) ?? cards).focus();
  if (idToFocus === cards.id) results.scrollIntoView();
}

async function update(): Promise<void> {
  const job = jobOf();
  const outcome = await whileBusy(job);
  if (!outcome) return;
  showPolicyError("policyError" in outcome ? outcome.policyError : undefined);
  if ("report" in outcome) {
    drawn = job;
    place.page = outcome.report.page;
    idToFocus ??= document.activeElement?.matches(".card") ? document.activeElement.id : undefined;
    markStale(undefined);
    showReading(outcome.report);
    drawOverview(outcome.report, job.view, turnTo);
    drawCards(outcome.report);
  } else {
    markStale("failure" in outcome ? `Cleaning failed. ${outcome.failure}` : "The policy has an error");
  }
  idToFocus = undefined;
}

export function startResults(): void {
  follow(({ text }) => {
    if (text !== undefined) place.page = 0;
    void update();
  });
}
