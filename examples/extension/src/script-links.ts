// A content script. A click on a `javascript:` link that quotes a web address goes straight to that address.
import { ask } from "./messages.ts";

const MAY_QUOTE_LINK = /^javascript:.*https?(:|%3a)/is;

async function onClick(event: MouseEvent): Promise<void> {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!event.isTrusted || event.button > 1 || !link || !MAY_QUOTE_LINK.test(link.href)) return;

  // The answer comes too late to cancel the click, so it is held back now and repeated if there is no target.
  event.preventDefault();
  event.stopImmediatePropagation();
  const url = await ask({ type: "scriptLink", href: link.href, baseUrl: link.baseURI }).catch(() => null);
  if (!url) link.dispatchEvent(new MouseEvent(event.type, event));
  else if (event.button === 1 || event.ctrlKey || event.metaKey) window.open(url, "_blank", "noopener");
  else window.open(url, link.target || "_self", "noopener");
}

window.addEventListener("click", onClick, true);
window.addEventListener("auxclick", onClick, true);
