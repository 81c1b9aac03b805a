// Cleans standard input, a URL a line, with no permissions:  deno run examples/deno/filter.ts < links.txt
import { createCleaner } from "urlwash";

const cleaner = createCleaner({ preset: "recommended" });
await Deno.stdin.readable.pipeThrough(cleaner.stream()).pipeTo(Deno.stdout.writable);
