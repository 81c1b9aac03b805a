export { clean, cleanUrl, comparisonKey, deduplicate, equivalent } from "./presets/conservative.ts";
