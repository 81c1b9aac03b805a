// Merges lists of bookmarks, one URL a line:  node examples/node/bookmarks.js FILE...
import { readFileSync } from "node:fs";
import { createCleaner } from "urlwash";

const cleaner = createCleaner({ preset: "recommended", key: { subdomains: "removeWww", forceScheme: "https" } });
const lines = process.argv.slice(2).flatMap((file) => readFileSync(file, "utf8").split(/\r?\n/));

const { urls, duplicatesRemoved } = cleaner.deduplicate(lines.filter(Boolean));
for (const url of urls) console.log(cleaner.cleanUrl(url));
console.error(`Duplicates removed: ${duplicatesRemoved}`);
