import { byId } from "./dom.ts";
import { say, warn } from "./toast.ts";

/** Whether the results on show are those of the text and the policy on show. If not, it says so. */
export function checkUpToDate(): boolean {
  const isOutOfDate = byId("results", HTMLElement).ariaBusy === "true" || document.body.classList.contains("stale");
  if (isOutOfDate) warn("Nothing was done, because the results are not yet those of your last change.");
  return !isOutOfDate;
}

export async function copy(text: string, what: string): Promise<void> {
  if (!checkUpToDate()) return;
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}.`);
  } catch {
    warn("The browser does not let this page write to the clipboard.");
  }
}
