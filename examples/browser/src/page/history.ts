// Undo for whatever the page replaces. Undoing swaps, so what was typed in the meantime comes back with Redo.
import { byId } from "./dom.ts";
import { announce } from "./toast.ts";
import { edit, type Work } from "./work.ts";

interface Step {
  message: string;
  /** What the other side of the step has. */
  values: Partial<Work>;
}

const offer = byId("offer", HTMLDivElement);
const offerText = byId("offer-text", HTMLSpanElement);
const undoButton = byId("undo", HTMLButtonElement);
const redoButton = byId("redo", HTMLButtonElement);
const done: Step[] = [];
const undone: Step[] = [];

function show(message: string): void {
  offer.hidden = false;
  offerText.textContent = message;
  undoButton.hidden = !done.length;
  redoButton.hidden = !undone.length;
  announce(message);
}

function move(from: Step[], to: Step[], prefix: string): void {
  const step = from.pop();
  if (!step) return;
  const hadFocus = offer.contains(document.activeElement);
  to.push({ ...step, values: edit(step.values) });
  show(prefix + step.message);
  if (hadFocus && !from.length) (from === done ? redoButton : undoButton).focus();
}

const undo = (): void => move(done, undone, "Undone: ");
const redo = (): void => move(undone, done, "");

/** The offer to undo goes after `control`, where the eye and the Tab key are. */
export function offerUndoAfter(control: Element): void {
  control.after(offer);
}

export function replace(changes: Partial<Work>, message: string): void {
  done.push({ message, values: edit(changes) });
  show(message);
}

export function startHistory(): void {
  undoButton.onclick = undo;
  redoButton.onclick = redo;
  addEventListener("keydown", (event) => {
    // A box has an undo of its own, for typing.
    if (event.key.toLowerCase() !== "z" || event.target instanceof HTMLTextAreaElement) return;
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
}
