// Third-party lists. They stay out of the policy editor, which they would flood, and join the policy when it is used.
import { type ImportResult, importBrave, importCleanLinks, importClearUrls, importRemoveParam } from "urlwash/rules";
import { byId, element } from "./dom.ts";
import { count, shorten, withCommas } from "./format.ts";
import { edit } from "./history.ts";
import { type List, state, subscribe } from "./state.ts";
import { warn } from "./toast.ts";

/** A file has the first format whose pattern matches it. The importer says what is wrong with a file that is none of them. */
const FORMATS: { format: string; pattern: RegExp; read: (text: string) => ImportResult }[] = [
  { format: "Brave", pattern: /^\s*\[\s*[{\]]/, read: importBrave },
  { format: "ClearURLs", pattern: /^\s*\{.*"providers"\s*:/s, read: importClearUrls },
  { format: "CleanLinks", pattern: /^\s*\{/, read: importCleanLinks },
  { format: "$removeparam", pattern: /^/, read: importRemoveParam },
];
const SHOWN_SKIPPED_LENGTH = 20_000;

const loadButton = byId("load-list", HTMLButtonElement);
const fileInput = byId("list-file", HTMLInputElement);

function listsOtherThan(name: string): List[] {
  return state.lists.filter(({ fileName }) => fileName !== name);
}

function replaceLists(lists: List[], message: string): void {
  edit({ lists }, { message });
  loadButton.focus();
}

function listItem({ fileName, format, ruleSet, skipped }: List): HTMLElement {
  const onclick = (): void => replaceLists(listsOtherThan(fileName), `Removed ${fileName}.`);
  const label = element("span", {}, element("b", {}, fileName), ` ${count(ruleSet.rules.length, `${format} rule`)}`);
  const button = element("button", { className: "quiet", ariaLabel: `Remove ${fileName}`, onclick }, "Remove");
  const item = element("li", {}, element("div", { className: "row" }, label, button));
  if (!skipped.length) return item;
  const reasons = skipped.map(({ rule, reason }) => `${rule}\n  ${reason}`).join("\n");
  const summary = element("summary", {}, `${withCommas(skipped.length)} skipped`);
  item.append(
    element("details", { className: "hint" }, summary, element("pre", {}, shorten(reasons, SHOWN_SKIPPED_LENGTH))),
  );
  return item;
}

/** Loading a file again replaces it. */
async function load(file: File): Promise<void> {
  const text = await file.text();
  const { format, read } = FORMATS.find(({ pattern }) => pattern.test(text)) as (typeof FORMATS)[number];
  const list = { fileName: file.name, format, ...read(text) };
  if (!list.ruleSet.rules.length) throw new Error(`It has no ${format} rules that can be used`);
  replaceLists([...listsOtherThan(file.name), list], `Loaded ${file.name}.`);
}

export function startLists(): void {
  loadButton.onclick = () => fileInput.click();
  fileInput.onchange = async () => {
    const file = fileInput.files?.[0];
    if (!file) return;
    await load(file).catch(({ message }: Error) =>
      warn(
        `${file.name} was not loaded. Choose a ClearURLs, CleanLinks, Brave, AdGuard or uBlock Origin list.`,
        message,
      ),
    );
    // Otherwise choosing the same file again would fire no event.
    fileInput.value = "";
  };
  subscribe(({ lists }) => lists && byId("lists", HTMLUListElement).replaceChildren(...lists.map(listItem)));
}
