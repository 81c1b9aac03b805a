// Text reaches the page only as text nodes and properties, never as markup.

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} with the id ${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Leaves a box that has the value alone, since setting it would cost the caret and the box's own undo. */
export function setValue(box: HTMLTextAreaElement, value: string): void {
  if (box.value !== value) box.value = value;
}

/** Redraws without the focus falling back to the top of the page, where the focused element stays on it. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  redraw();
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
