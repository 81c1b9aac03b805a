export { createCleaner } from "../cleaner/cleaner.ts";
