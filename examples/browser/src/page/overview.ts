// What stands around the cards: the totals, the views, the pages and the copies.
import { PAGE_SIZE, type Report, type View } from "../messages.ts";
import { byId, element } from "./dom.ts";
import { copy } from "./toast.ts";
import { count, shorten, withCommas } from "./words.ts";

const PREVIEW_LENGTH = 20_000;
const VIEWS: View[] = ["all", "cleaned", "duplicates", "invalid"];
const COPY_NAMES: Report["copies"] = {
  result: "the result",
  unique: "the first link to each page",
  groups: "the groups",
  policy: "the policy",
  code: "the code",
};

const summary = byId("summary", HTMLHeadingElement);
const pager = byId("pager", HTMLElement);

type GoTo = (view: View, page: number) => void;

function summarize({ sizes: { all, cleaned, invalid }, duplicates }: Report): (Node | string)[] {
  if (!all) return ["No links yet"];
  const parts = [count(all, "link"), `${withCommas(cleaned)} cleaned`];
  if (duplicates) parts.push(count(duplicates, "duplicate"));
  if (invalid) parts.push(`${withCommas(invalid)} invalid`);
  return parts.flatMap((part) => [" · ", element("span", {}, part)]).slice(1);
}

function drawPager({ sizes, page }: Report, view: View, goTo: GoTo): void {
  const pages = Math.ceil(sizes[view] / PAGE_SIZE);
  pager.hidden = pages < 2;
  const shown = [page * PAGE_SIZE + 1, Math.min((page + 1) * PAGE_SIZE, sizes[view])].map(withCommas).join("–");
  byId("range", HTMLSpanElement).textContent = `${shown} of ${withCommas(sizes[view])}`;
  for (const [id, other] of Object.entries({ first: 0, previous: page - 1, next: page + 1, last: pages - 1 })) {
    const disabled = other === page || other < 0 || other >= pages;
    Object.assign(byId(id, HTMLButtonElement), { disabled, onclick: () => goTo(view, other) });
  }
}

function drawCopies({ copies }: Report): void {
  for (const name of ["result", "code"] as const) {
    byId(name, HTMLPreElement).textContent = shorten(copies[name], PREVIEW_LENGTH);
  }
  for (const name of Object.keys(copies) as (keyof typeof copies)[]) {
    const onclick = (): Promise<void> => copy(copies[name], COPY_NAMES[name]);
    Object.assign(byId(`copy-${name}`, HTMLButtonElement), { disabled: !copies[name], onclick });
  }
}

export function drawOverview(report: Report, view: View, goTo: GoTo): void {
  summary.replaceChildren(...summarize(report));
  for (const other of VIEWS) {
    const properties = { ariaPressed: String(other === view), onclick: () => goTo(other, 0) };
    Object.assign(byId(`view-${other}`, HTMLButtonElement), properties);
  }
  byId("keep-hint", HTMLParagraphElement).hidden = view === "duplicates" || !report.links.length;
  byId("group-hint", HTMLDivElement).hidden = view !== "duplicates" || !report.groups.length;
  byId("none", HTMLParagraphElement).hidden = !report.sizes.all || report.sizes[view] > 0;
  drawPager(report, view, goTo);
  drawCopies(report);
}

/** `fault` says why the results on show are out of date, so that they cannot be copied. */
export function markStale(fault: string | undefined): void {
  document.body.classList.toggle("stale", fault !== undefined);
  for (const set of document.querySelectorAll<HTMLFieldSetElement>(".needs-results"))
    set.disabled = fault !== undefined;
  if (fault !== undefined) summary.textContent = fault;
}
