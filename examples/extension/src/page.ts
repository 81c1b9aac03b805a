// What the popup and the options page share. Strings only ever become text nodes, since URLs come from any site.
import { loadSettings, type Settings } from "./settings.ts";

type Child = Node | string;

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function row(title: Child, note: string, ...buttons: Child[]): HTMLElement {
  return element("li", { className: "row" }, element("span", {}, title, element("small", {}, note)), ...buttons);
}

/** An event handler that shows its failure on the page. */
export function attempt(action: () => unknown): () => Promise<void> {
  return async () => {
    try {
      await action();
    } catch (error) {
      await refresh((error as Error).message);
    }
  };
}

export function button(label: string, action?: () => unknown): HTMLElement {
  return element("button", action ? { onclick: attempt(action) } : { disabled: true }, label);
}

let render: (settings: Settings) => void;

async function refresh(failure = ""): Promise<void> {
  const { settings, problem } = await loadSettings();
  render(settings);
  byId("error").textContent = problem ?? failure;
}

/** Draws the page now, and again whenever the settings change. */
export function showSettings(draw: (settings: Settings) => void): void {
  render = draw;
  browser.storage.onChanged.addListener(() => refresh());
  refresh();
}
