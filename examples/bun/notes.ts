// Prints a Markdown file with its links cleaned:  bun examples/bun/notes.ts FILE
import { createCleaner } from "urlwash";

const path: string | undefined = Bun.argv[2];
if (!path) throw new Error("Name a Markdown file.");

const cleaner = createCleaner({ preset: "recommended" });
await Bun.write(Bun.stdout, cleaner.cleanText(await Bun.file(path).text()));
