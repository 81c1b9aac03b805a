import type { Policy, PresetName } from "urlwash";
import { byId } from "./dom.ts";
import { errorLine } from "./error-line.ts";
import { PRESET_HINTS } from "./examples.ts";
import { dismissToast, say } from "./toast.ts";

const editor = byId("policy", HTMLTextAreaElement);
const presets = byId("preset", HTMLSelectElement);
const hint = byId("preset-hint", HTMLParagraphElement);
const errorText = byId("policy-error", HTMLParagraphElement);

export const policyText = (): string => editor.value;

/** The policy as typed, unchecked, or `undefined` while it is not a JSON object. */
export function typedPolicy(): Policy | undefined {
  try {
    const value: unknown = JSON.parse(editor.value);
    return typeof value === "object" && value && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function setPolicyText(text: string): void {
  editor.value = text;
  editor.dispatchEvent(new Event("input"));
}

export function setPolicy(policy: Policy): void {
  // A list of one name reads better on one line.
  setPolicyText(JSON.stringify(policy, null, 2).replace(/\[\n\s*(".*")\n\s*\]/g, "[$1]"));
}

export function choosePreset(preset: PresetName): void {
  const policy = typedPolicy();
  if (policy) setPolicy({ ...policy, preset });
  else replacePolicy({ preset }, "Replaced the policy, which was not a JSON object.");
}

export function replacePolicy(policy: Policy, message: string): void {
  const previous = editor.value;
  setPolicy(policy);
  say(message, () => setPolicyText(previous));
}

export function showPolicyError(message: string | undefined): void {
  editor.ariaInvalid = String(message !== undefined);
  errorText.textContent = "";
  if (message === undefined) return;
  const line = errorLine(editor.value, message);
  editor.style.setProperty("--error-line", String(line));
  errorText.textContent = `Line ${line}: ${message}`;
}

export function startPolicyEditor(onChange: () => void): void {
  presets.append(...Object.keys(PRESET_HINTS).map((name) => new Option(name)));
  presets.onchange = () => choosePreset(presets.value as PresetName);
  editor.oninput = () => {
    // An offer to undo would now discard this edit too.
    dismissToast();
    const policy = typedPolicy();
    if (policy) presets.value = policy.preset ?? "conservative";
    hint.textContent = PRESET_HINTS[presets.value as PresetName] ?? "";
    onChange();
  };
}
