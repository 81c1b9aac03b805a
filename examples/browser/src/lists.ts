// Third-party lists. They stay out of the policy editor, which they would flood, and join the policy when it is used.
import type { RuleSet } from "urlwash";
import { type ImportResult, importBrave, importCleanLinks, importClearUrls, importRemoveParam } from "urlwash/rules";
import { byId, element } from "./dom.ts";
import { count, shorten } from "./words.ts";

const IMPORTERS = {
  ClearURLs: importClearUrls,
  CleanLinks: importCleanLinks,
  Brave: importBrave,
  $removeparam: importRemoveParam,
};
const SHOWN_SKIPPED_LENGTH = 20_000;

const format = byId("list-format", HTMLSelectElement);
const loadButton = byId("load-list", HTMLButtonElement);
const fileInput = byId("list-file", HTMLInputElement);
const errorText = byId("list-error", HTMLParagraphElement);
/** By file name, so that loading a file again replaces it. */
const lists = new Map<string, ImportResult>();

export const loadedLists = (): RuleSet[] => Array.from(lists.values(), ({ ruleSet }) => ruleSet);

function listItem(fileName: string, { ruleSet, skipped }: ImportResult, remove: () => void): HTMLElement {
  const label = element("span", {}, element("b", {}, fileName), ` ${count(ruleSet.rules.length, "rule")}`);
  const button = element("button", { className: "quiet", ariaLabel: `Remove ${fileName}`, onclick: remove }, "Remove");
  const item = element("li", {}, element("div", { className: "row" }, label, button));
  if (!skipped.length) return item;
  const reasons = skipped.map(({ rule, reason }) => `${rule}\n  ${reason}`).join("\n");
  const preview = element("pre", {}, shorten(reasons, SHOWN_SKIPPED_LENGTH));
  item.append(element("details", { className: "hint" }, element("summary", {}, `${skipped.length} skipped`), preview));
  return item;
}

export function startLists(onChange: () => void): void {
  function changed(): void {
    const items = Array.from(lists, ([fileName, imported]) =>
      listItem(fileName, imported, () => {
        lists.delete(fileName);
        loadButton.focus();
        changed();
      }),
    );
    byId("lists", HTMLUListElement).replaceChildren(...items);
    onChange();
  }

  format.append(...Object.keys(IMPORTERS).map((name) => new Option(name)));
  loadButton.onclick = () => fileInput.click();
  fileInput.onchange = async () => {
    const file = fileInput.files?.[0];
    if (!file) return;
    const formatName = format.value as keyof typeof IMPORTERS;
    errorText.textContent = "";
    try {
      const imported = IMPORTERS[formatName](await file.text());
      if (!imported.ruleSet.rules.length) throw new Error("it has no rules that can be used");
      lists.set(file.name, imported);
      changed();
    } catch (error) {
      errorText.textContent = `${file.name} did not load as a ${formatName} list: ${(error as Error).message}`;
    }
    // Otherwise choosing the same file again would fire no event.
    fileInput.value = "";
  };
}
