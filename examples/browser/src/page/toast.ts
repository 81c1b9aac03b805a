import { byId } from "./dom.ts";

const SHOWN_MS = 8000;

const toast = byId("toast", HTMLDivElement);
const announcer = byId("announcer", HTMLDivElement);
let timer: number | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  toast.replaceChildren();
}

/** For a screen reader, where the message shows in a place that it does not watch. */
export function announce(message: string): void {
  dismissToast();
  announcer.textContent = message;
}

export function say(message: string): void {
  dismissToast();
  toast.append(message);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}.`);
  } catch {
    say("The browser does not let this page write to the clipboard.");
  }
}
