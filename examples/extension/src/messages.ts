import type { Entry } from "./history.ts";

/** What the popup and the content script ask of the background page. */
export type Message =
  | { type: "history"; tabId: number }
  | { type: "openOriginal"; tabId: number; url: string }
  | { type: "scriptLink"; href: string; baseUrl: string };

interface Replies {
  history: Entry[];
  openOriginal: undefined;
  /** Where to go in place of running the script. */
  scriptLink: string | null;
}

export function ask<M extends Message>(message: M): Promise<Replies[M["type"]]> {
  return browser.runtime.sendMessage(message);
}
