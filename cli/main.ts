#!/usr/bin/env node
import { execute } from "./execute.ts";

// A failed write of results reaches its callback, and a lost message is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await execute(process.argv.slice(2));
