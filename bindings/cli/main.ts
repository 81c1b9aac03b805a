#!/usr/bin/env node
import { CommanderError } from "commander";
import { ExitCode, Failure, isClosedPipe } from "./failure.ts";
import { createProgram } from "./program.ts";
import { warn } from "./terminal.ts";

function report(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode ? ExitCode.Usage : ExitCode.Done;
  if (isClosedPipe(error)) return ExitCode.Done;
  warn(error instanceof Error ? error.message : String(error));
  return error instanceof Failure ? error.exitCode : ExitCode.Failed;
}

// A failed write of results reaches its callback, and a lost message is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
