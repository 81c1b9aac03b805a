// One undo history for typing and for buttons. The boxes' own histories know nothing of the buttons, so they go unused.
import { byId, setAction } from "./dom.ts";
import { type State, setState } from "./state.ts";
import { dismissToast, say } from "./toast.ts";

interface Step {
  /** What the state is on the other side of the step. */
  values: Partial<State>;
  /** What the step did, if a box does not show it. */
  message?: string;
}

const MAX_STEPS = 500;
const KEYSTROKE = /^(?:insertText|insertCompositionText|deleteContent)/;

const done: Step[] = [];
const undone: Step[] = [];
/** The kind of the last step, while more of that kind may still join it. */
let openKind: string | undefined;

function move(from: Step[], to: Step[], prefix: string): void {
  const step = from.pop();
  if (!step) return;
  openKind = undefined;
  to.push({ ...step, values: setState(step.values) });
  drawButtons();
  if (step.message) say(prefix + step.message);
  else dismissToast();
}

const undo = (): void => move(done, undone, "Undone: ");
const redo = (): void => move(undone, done, "Redone: ");

function drawButtons(): void {
  setAction(byId("undo", HTMLButtonElement), done.length ? undo : undefined);
  setAction(byId("redo", HTMLButtonElement), undone.length ? redo : undefined);
}

/** Changes the state as one step. Consecutive changes of the same `kind`, such as keystrokes, share a step. */
export function edit(changes: Partial<State>, { message, kind }: { message?: string; kind?: string } = {}): void {
  const values = setState(changes);
  if (!kind || kind !== openKind) done.push({ values, message });
  if (done.length > MAX_STEPS) done.shift();
  undone.length = 0;
  openKind = kind;
  drawButtons();
  if (message) say(message, { label: "Undo", onclick: undo });
  else dismissToast();
}

export function recordTyping(box: HTMLTextAreaElement, field: "text" | "policyText"): void {
  box.oninput = (event) => {
    const { inputType } = event as InputEvent;
    edit({ [field]: box.value }, { kind: KEYSTROKE.test(inputType) ? `${field} ${inputType}` : undefined });
  };
  box.onblur = box.onpointerdown = () => {
    openKind = undefined;
  };
}

export function startHistory(): void {
  drawButtons();
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    // Some keyboards type letters with Ctrl and Alt.
    if (event.altKey || !(key === "z" ? event.ctrlKey || event.metaKey : key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  // From a menu, a phone's gesture, or a keyboard without a Z.
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    (event.inputType === "historyRedo" ? redo : undo)();
  });
}
