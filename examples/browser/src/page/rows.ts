// The plain lists: the links to one page, the links without duplicates, and the lines without a link.
import type { Group, Row } from "../messages.ts";
import { element } from "./dom.ts";
import { count, shownUrl } from "./format.ts";

/** How many links of a group show before it is opened. */
const FIRST_MEMBERS = 10;

type OpenLink = (number: number) => void;

/** With `openLink` the row is a link, and without it a line. */
function rowItem({ number, text, note = "" }: Row, openLink?: OpenLink): HTMLElement {
  const properties = { className: "quiet", ariaLabel: `Show link ${number}`, onclick: () => openLink?.(number) };
  const label = openLink
    ? element("button", properties, `#${number}`)
    : element("span", { className: "hint" }, `Line ${number}`);
  const content = [element("code", { className: "url" }, shownUrl(text)), element("p", { className: "hint" }, note)];
  return element("li", {}, label, element("div", {}, ...content));
}

export function rowList(rows: Row[], openLink?: OpenLink): HTMLElement {
  return element("li", { className: "rows panel" }, element("ul", {}, ...rows.map((row) => rowItem(row, openLink))));
}

export function groupList({ cleanUrl, members }: Group, openLink: OpenLink): HTMLElement {
  const group = rowList(members.slice(0, FIRST_MEMBERS), openLink);
  const size = count(members.length, "link");
  const badge = element("span", { className: "badge" }, size);
  group.prepend(element("h3", {}, badge, element("code", { className: "url clean" }, shownUrl(cleanUrl))));
  if (members.length <= FIRST_MEMBERS) return group;

  const showAll = element("button", { className: "quiet" }, `Show all ${size}`);
  showAll.onclick = () => {
    const rest = members.slice(FIRST_MEMBERS).map((member) => rowItem(member, openLink));
    const list = group.querySelector("ul");
    for (const item of rest) list?.append(item);
    rest[0].querySelector("button")?.focus();
    showAll.remove();
  };
  group.append(showAll);
  return group;
}
