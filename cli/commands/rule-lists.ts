// `urlwash rules import` and `urlwash rules export`.
import {
  exportCleanLinks,
  type ImportResult,
  importBrave,
  importCleanLinks,
  importClearUrls,
  importRemoveParam,
  type SkippedRule,
} from "../../entries/rules.ts";
import { Input } from "../files/input.ts";
import { writeAll } from "../files/output.ts";
import type { ListFormat, Options } from "../options.ts";
import { readRuleSet, readSettings } from "../settings.ts";
import { countOf, warn, withCommas } from "../terminal.ts";

const IMPORTERS: Record<ListFormat, (text: string) => ImportResult> = {
  cleanlinks: importCleanLinks,
  clearurls: importClearUrls,
  brave: importBrave,
  removeparam: importRemoveParam,
};

function reportSkipped(skipped: SkippedRule[], outcome: string): void {
  for (const { rule, reason } of skipped) warn(`skipped ${rule}: ${reason}`);
  warn(`${outcome}, ${withCommas(skipped.length)} skipped`);
}

export async function importRules(path: string, { from, output }: Options): Promise<void> {
  const { ruleSet, skipped } = await readSettings(path, IMPORTERS[from as ListFormat]);
  await writeAll(`${JSON.stringify(ruleSet, null, 2)}\n`, output, new Input(path));
  reportSkipped(skipped, `${countOf(ruleSet.rules.length, "rule")} written`);
}

export async function exportRules(path: string, { output }: Options): Promise<void> {
  const ruleSet = await readRuleSet(path);
  const { text, skipped } = exportCleanLinks(ruleSet);
  await writeAll(`${text.trimEnd()}\n`, output, new Input(path));
  reportSkipped(skipped, `${countOf(ruleSet.rules.length, "rule")} read`);
}
