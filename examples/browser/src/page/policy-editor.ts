import type { PresetName } from "urlwash";
import { byId, setValue } from "./dom.ts";
import { DEFAULT_STATE } from "./examples.ts";
import { edit, recordTyping } from "./history.ts";
import { errorLine, presetOf, withPreset } from "./policy-text.ts";
import { state, subscribe } from "./state.ts";

const PRESET_HINTS: Record<PresetName, string> = {
  recommended: "Removes tracking site by site, and unwraps redirects.",
  samePage: "As recommended, with one key for each page.",
  conservative: "Removes only utm_* and seven well-known trackers.",
  cache: "Removes trackers and keys a URL for an HTTP cache.",
  generic: "Removes no trackers, and normalizes the spelling.",
  crawler: "Sorts the query, and drops index pages and fragments.",
  stemmer: "Removes no trackers, and resolves dots in the path.",
};

const editor = byId("policy", HTMLTextAreaElement);
const presets = byId("preset", HTMLSelectElement);
const hint = byId("preset-hint", HTMLParagraphElement);
const errorText = byId("policy-error", HTMLParagraphElement);

function replacePolicy(policyText: string, message: string): void {
  if (policyText !== state.policyText) edit({ policyText }, { message });
}

export function showPolicyError(message: string | undefined): void {
  editor.ariaInvalid = String(message !== undefined);
  errorText.textContent = "";
  if (message === undefined) return;
  // A stored policy may have a mistake, which a folded editor would hide.
  byId("settings", HTMLDetailsElement).open = true;
  const line = errorLine(editor.value, message);
  editor.style.setProperty("--error-line", String(line));
  errorText.textContent = `Line ${line}: ${message}`;
}

export function startPolicyEditor(): void {
  presets.append(...Object.keys(PRESET_HINTS).map((name) => new Option(name)));
  presets.onchange = () =>
    replacePolicy(withPreset(state.policyText, presets.value), `The preset is ${presets.value}.`);
  byId("reset", HTMLButtonElement).onclick = () => replacePolicy(DEFAULT_STATE.policyText, "The policy is reset.");
  recordTyping(editor, "policyText");
  subscribe(({ policyText }) => {
    if (policyText === undefined) return;
    setValue(editor, policyText);
    presets.value = presetOf(policyText);
    hint.textContent = PRESET_HINTS[presets.value as PresetName] ?? "";
  });
}
