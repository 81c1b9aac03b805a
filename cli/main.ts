#!/usr/bin/env node
import { execute } from "./execute.ts";

// A failed write of results reaches its callback.
process.stdout.on("error", () => {});

process.exitCode = await execute(process.argv.slice(2));
