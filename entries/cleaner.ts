export { createCleaner } from "../compiler/cleaner/cleaner.ts";
