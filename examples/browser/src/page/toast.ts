// One message at a time, fixed to the window, so that it is in view wherever the page is scrolled.
import { byId, element } from "./dom.ts";

const SHOWN_MS = 8000;

const toast = byId("toast", HTMLDivElement);
let timer: number | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  toast.replaceChildren();
}

function show(className: string, ...content: Node[]): void {
  dismissToast();
  toast.append(element("div", { className }, ...content));
}

export function say(message: string, action?: { label: string; onclick: () => void }): void {
  const button = action ? [element("button", { onclick: action.onclick }, action.label)] : [];
  show("", element("p", {}, message), ...button);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

/** Stays until it is closed or the user does something else. */
export function warn(message: string, detail = ""): void {
  const text = element("p", {}, message, element("small", {}, detail));
  show("failed", text, element("button", { onclick: dismissToast }, "Close"));
}
