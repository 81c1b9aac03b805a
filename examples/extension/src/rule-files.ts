// The rules section of the options page.
import type { RuleSet } from "urlwash";
import {
  type ExportResult,
  exportCleanLinks,
  type ImportResult,
  importBrave,
  importCleanLinks,
  importClearUrls,
  importRemoveParam,
  recommendedRules,
  type SkippedRule,
} from "urlwash/rules";
import { attempt, button, byId, element, row } from "./page.ts";
import { allowedRules, type Settings, updateSettings } from "./settings.ts";

const IMPORTERS: Record<string, (text: string) => ImportResult> = {
  // `updateSettings` validates it.
  urlwash: (text) => ({ ruleSet: JSON.parse(text), skipped: [] }),
  CleanLinks: importCleanLinks,
  ClearURLs: importClearUrls,
  "Brave debounce": importBrave,
  $removeparam: importRemoveParam,
};

function countRules({ length }: readonly unknown[]): string {
  return length === 1 ? "1 rule" : `${length} rules`;
}

function report(outcome: string, skipped: readonly SkippedRule[]): void {
  byId("report").replaceChildren(outcome);
  if (!skipped.length) return;
  const list = element("ul", {}, ...skipped.map(({ rule, reason }) => row(element("code", {}, rule), reason)));
  byId("report").append(element("details", {}, element("summary", {}, `${countRules(skipped)} left out`), list));
}

/** A set is named after its file, so a newer copy of a list replaces the old one. */
async function importFile(file: File, format: string): Promise<void> {
  const { name } = file;
  try {
    const { ruleSet, skipped } = IMPORTERS[format](await file.text());
    if (!ruleSet?.rules?.length) throw new Error("it holds no rules in this format");
    await updateSettings(({ ruleSets }) => ({
      ruleSets: [...ruleSets.filter((other) => other.name !== name), { ...ruleSet, name }],
    }));
    report(`Imported ${countRules(ruleSet.rules)} from ${name}.`, skipped);
  } catch (error) {
    report("", []);
    throw new Error(`${name} was not imported: ${(error as Error).message}`);
  }
}

function save(fileName: string, { text, skipped }: ExportResult): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: fileName }).click();
  report(`Exported ${fileName}.`, skipped);
}

function ruleSetRow(ruleSet: RuleSet, title: string, ...buttons: HTMLElement[]): HTMLElement {
  return row(
    title,
    countRules(ruleSet.rules),
    ...buttons,
    button("Export", () => save("urlwash_rules.json", { text: JSON.stringify(ruleSet, null, 2), skipped: [] })),
    button("Export for CleanLinks", () => save("clean_links_rules.json", exportCleanLinks(ruleSet))),
  );
}

export function showRuleSets(settings: Settings): void {
  const removeButton = ({ name }: RuleSet) =>
    button("Remove", () =>
      updateSettings(({ ruleSets }) => ({ ruleSets: ruleSets.filter((other) => other.name !== name) })),
    );
  byId("rule-sets").replaceChildren(
    ruleSetRow(recommendedRules, "Built in"),
    ...(settings.allowed.length ? [ruleSetRow(allowedRules(settings), "Allowed parameters")] : []),
    ...settings.ruleSets.map((ruleSet) => ruleSetRow(ruleSet, ruleSet.name, removeButton(ruleSet))),
  );
}

export function setUpImport(): void {
  const format = byId<HTMLSelectElement>("format");
  const input = byId<HTMLInputElement>("file");
  format.append(...Object.keys(IMPORTERS).map((name) => new Option(name)));
  input.onchange = attempt(async () => {
    const [file] = input.files ?? [];
    // Choosing the same file again must count as a change.
    input.value = "";
    if (file) await importFile(file, format.value);
  });
}
