export { recommendedRules } from "../rules/recommended/index.ts";
