// Keeps the results in step with the state.
import { type Card, type Job, type Outcome, PAGE_SIZE, type Report, type View } from "../messages.ts";
import { linkCard } from "./card.ts";
import { checkUpToDate } from "./copy.ts";
import { byId } from "./dom.ts";
import { visible } from "./format.ts";
import { edit } from "./history.ts";
import { type Parameter, whyNotKept, withKept } from "./keep.ts";
import { drawOverview, showProblem } from "./overview.ts";
import { showPolicyError } from "./policy-editor.ts";
import { groupList, rowList } from "./rows.ts";
import { run } from "./runner.ts";
import { state, subscribe } from "./state.ts";
import { warn } from "./toast.ts";

const results = byId("results", HTMLElement);
const entries = byId("entries", HTMLOListElement);

let place: { view: View; page: number } = { view: "all", page: 0 };

function currentJob(): Job {
  const { text, policyText, lists } = state;
  return { text, policyText, lists: lists.map(({ ruleSet }) => ruleSet), ...place };
}

async function whileBusy(job: Job): Promise<Outcome | undefined> {
  results.ariaBusy = "true";
  const outcome = await run(job);
  if (outcome) results.ariaBusy = "false";
  return outcome;
}

function goTo(view: View, page: number): Promise<void> {
  place = { view, page };
  return update();
}

async function openLink(number: number): Promise<void> {
  await goTo("all", Math.floor((number - 1) / PAGE_SIZE));
  document.getElementById(`link-${number}`)?.focus();
}

/** Tries the rule on the link first, so that the policy gains no rule that does nothing. */
async function keep(parameter: Parameter, { url }: Card): Promise<void> {
  if (!checkUpToDate()) return;
  const policyText = withKept(state.policyText, parameter);
  const outcome = await whileBusy({ ...currentJob(), text: `<${url}>`, policyText, view: "all" });
  if (!outcome) return;
  const reason = whyNotKept(parameter, outcome);
  if (reason) warn(visible(reason));
  else edit({ policyText }, { message: visible(`Keeping ${parameter.name} on ${parameter.host}.`) });
}

function drawEntries({ cards = [], groups = [], rows = [] }: Report, view: View): void {
  const focused = document.activeElement?.closest("#entries > li");
  entries.replaceChildren(
    ...cards.map((card) => linkCard(card, (parameter) => keep(parameter, card))),
    ...groups.map((group) => groupList(group, openLink)),
    ...(rows.length ? [rowList(rows, view === "unique" ? openLink : undefined)] : []),
  );
  // Drawing has replaced the button that was pressed, and a keyboard must not lose its place.
  if (focused) (document.getElementById(focused.id) ?? entries).focus({ preventScroll: true });
}

async function update(): Promise<void> {
  const job = currentJob();
  const outcome = await whileBusy(job);
  if (!outcome) return;
  showPolicyError("policyError" in outcome ? outcome.policyError : undefined);
  if ("policyError" in outcome) return showProblem("The policy has an error.");
  if ("failure" in outcome) return showProblem(outcome.failure);
  showProblem(undefined);
  place.page = outcome.report.page;
  drawOverview(outcome.report, job.view, goTo);
  drawEntries(outcome.report, job.view);
}

export function startResults(): void {
  subscribe(({ text }) => {
    if (text !== undefined) place.page = 0;
    void update();
  });
}
