import { byId, element } from "./dom.ts";

const SHOWN_MS = 8000;

const toast = byId("toast", HTMLDivElement);
let timer: number | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  toast.replaceChildren();
}

/** A message that offers to undo stays until it is dismissed or replaced. */
export function say(message: string, undo?: () => void): void {
  dismissToast();
  toast.append(message);
  if (undo) {
    toast.append(element("button", { onclick: undo }, "Undo"), element("button", { onclick: dismissToast }, "OK"));
  } else {
    timer = setTimeout(dismissToast, SHOWN_MS);
  }
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}.`);
  } catch {
    say("The browser does not let this page write to the clipboard.");
  }
}

addEventListener("keydown", ({ key }) => key === "Escape" && dismissToast());
