// The links to one page.
import type { GroupReport, Link } from "../messages.ts";
import { element } from "./dom.ts";
import { count, shownUrl } from "./words.ts";

type Open = (number: number) => void;

function member({ number, url }: Link, open: Open): HTMLElement {
  const properties = { className: "quiet", ariaLabel: `Show link ${number}`, onclick: () => open(number) };
  const button = element("button", properties, `#${number}`);
  return element("li", {}, button, element("code", { className: "url" }, shownUrl(url)));
}

export function groupCard({ cleanUrl, members, size }: GroupReport, open: Open): HTMLElement {
  const rest =
    size > members.length
      ? [element("li", { className: "hint" }, `and ${count(size - members.length, "more link")}`)]
      : [];
  return element(
    "li",
    { className: "group panel" },
    element(
      "h3",
      {},
      element("span", { className: "badge" }, count(size, "link")),
      element("code", { className: "url clean" }, shownUrl(cleanUrl)),
    ),
    element("ul", {}, ...members.map((link) => member(link, open)), ...rest),
  );
}
