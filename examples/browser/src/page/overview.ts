// What stands around the entries: the counts, the views, the pages and the copies.
import { PAGE_SIZE, type Report, VIEWS, type View } from "../messages.ts";
import { copy } from "./copy.ts";
import { byId, element, setAction } from "./dom.ts";
import { count, shorten, withCommas } from "./format.ts";

const PREVIEW_LENGTH = 20_000;
const COPY_NAMES: Report["copies"] = {
  result: "the text with its links cleaned",
  unique: "the list without duplicates",
  groups: "the groups",
  policy: "the policy",
  command: "the command",
  code: "the code",
};

const results = byId("results", HTMLElement);
const summary = byId("summary", HTMLHeadingElement);

type GoTo = (view: View, page: number) => void;

function summarize({ sizes: { all, cleaned, doubtful }, duplicates }: Report): (Node | string)[] {
  if (!all) return ["No links"];
  const parts = [count(all, "link"), `${withCommas(cleaned)} cleaned`];
  if (doubtful) parts.push(`${withCommas(doubtful)} in doubt`);
  if (duplicates) parts.push(count(duplicates, "duplicate"));
  return parts.flatMap((part) => [" · ", element("span", {}, part)]).slice(1);
}

function drawViews({ sizes }: Report, view: View, goTo: GoTo): void {
  for (const other of VIEWS) {
    const button = byId(`view-${other}`, HTMLButtonElement);
    const hidden = !sizes[other] && other !== view && other !== "all";
    Object.assign(button, { hidden, ariaPressed: String(other === view), onclick: () => goTo(other, 0) });
    button.lastElementChild?.replaceChildren(withCommas(sizes[other]));
  }
  const shown = sizes[view] ? view : sizes.all ? "empty" : "no-links";
  for (const hint of results.querySelectorAll<HTMLElement>("[data-views]")) {
    hint.hidden = !hint.dataset.views?.split(" ").includes(shown);
  }
  const leftOut = sizes.linkless ? `It leaves out ${count(sizes.linkless, "line")} without a link.` : "";
  byId("left-out", HTMLSpanElement).textContent = leftOut;
}

function drawPager({ sizes, page }: Report, view: View, goTo: GoTo): void {
  const pages = Math.ceil(sizes[view] / PAGE_SIZE);
  byId("pager", HTMLElement).hidden = pages < 2;
  const shown = [page * PAGE_SIZE + 1, Math.min((page + 1) * PAGE_SIZE, sizes[view])].map(withCommas).join("–");
  byId("range", HTMLSpanElement).textContent = `${shown} of ${withCommas(sizes[view])}`;
  for (const [id, other] of Object.entries({ first: 0, previous: page - 1, next: page + 1, last: pages - 1 })) {
    const turn = (): void => {
      goTo(view, other);
      results.scrollIntoView();
    };
    setAction(byId(id, HTMLButtonElement), other !== page && other >= 0 && other < pages ? turn : undefined);
  }
}

function drawCopies({ copies }: Report): void {
  for (const name of ["result", "command", "code"] as const) {
    byId(name, HTMLPreElement).textContent = shorten(copies[name], PREVIEW_LENGTH);
  }
  byId("compile", HTMLDivElement).hidden = !copies.command;
  byId("save-policy", HTMLSpanElement).hidden = !copies.command.includes("--policy");
  for (const name of Object.keys(copies) as (keyof typeof copies)[]) {
    const onclick = (): Promise<void> => copy(copies[name], COPY_NAMES[name]);
    Object.assign(byId(`copy-${name}`, HTMLButtonElement), { disabled: !copies[name], onclick });
  }
}

export function drawOverview(report: Report, view: View, goTo: GoTo): void {
  summary.replaceChildren(...summarize(report));
  drawViews(report, view, goTo);
  drawPager(report, view, goTo);
  drawCopies(report);
}

/** `problem` says why the results on show are out of date, so that they cannot be copied. */
export function showProblem(problem: string | undefined): void {
  const isStale = problem !== undefined;
  document.body.classList.toggle("stale", isStale);
  for (const set of document.querySelectorAll<HTMLFieldSetElement>(".needs-results")) set.disabled = isStale;
  byId("problem", HTMLParagraphElement).textContent = problem ?? "";
  if (isStale) summary.textContent = "No results";
}
