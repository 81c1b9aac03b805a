import { CommanderError } from "commander";
import { ExitCode, Failure, isClosedPipe, QuietFailure } from "./failure.ts";
import { createProgram } from "./program.ts";
import { warn } from "./terminal.ts";

const NO_ADDRESS_SPACE = /WebAssembly\.Instance\(\): Out of memory/;
const ADDRESS_SPACE_ADVICE =
  "there is no room for WebAssembly's memory, for which Node reserves 10 GB of addresses; under ulimit -v, set " +
  "NODE_OPTIONS=--disable-wasm-trap-handler";

function report(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode ? ExitCode.Usage : ExitCode.Done;
  if (error instanceof QuietFailure) return ExitCode.Failed;
  if (isClosedPipe(error)) return ExitCode.Done;
  const message = error instanceof Error ? error.message : String(error);
  const lacksAddresses = NO_ADDRESS_SPACE.test(message);
  warn(lacksAddresses ? ADDRESS_SPACE_ADVICE : message);
  return error instanceof Failure && !lacksAddresses ? error.exitCode : ExitCode.Failed;
}

/** Runs a command line, and says on standard error what went wrong. */
export async function execute(args: string[]): Promise<ExitCode> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return ExitCode.Done;
  } catch (error) {
    return report(error);
  }
}
