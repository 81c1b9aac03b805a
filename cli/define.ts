// What the definitions of all commands share.
import type { Command, Option } from "commander";
import type { Options } from "./options.ts";

export function define(command: Command, description: string, options: Option[], examples: string[]): Command {
  for (const option of options) command.addOption(option);
  return command.description(description).addHelpText("after", `\nExamples:\n  ${examples.join("\n  ")}`);
}

/** The shared options belong to the program, wherever they stand. */
export function optionsOf<Own = unknown>(command: Command): Options & Own {
  return command.optsWithGlobals<Options & Own>();
}
