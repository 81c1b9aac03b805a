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

/** Leaves the caret where the old value and the new last differ, as a box's own undo would. */
export function setValue(box: HTMLTextAreaElement, value: string): void {
  const old = box.value;
  if (old === value) return;
  let sharedEnd = 0;
  while (sharedEnd < value.length && old.at(-1 - sharedEnd) === value.at(-1 - sharedEnd)) sharedEnd++;
  box.value = value;
  if (box === document.activeElement) box.setSelectionRange(value.length - sharedEnd, value.length - sharedEnd);
}

/** Without an action the button shows as disabled. Unlike `disabled`, that lets it keep the keyboard's focus. */
export function setAction(button: HTMLButtonElement, action: (() => void) | undefined): void {
  Object.assign(button, { ariaDisabled: String(!action), onclick: action ?? null });
}
