// `--check` and `--write`.
import { existsSync, statSync } from "node:fs";
import { ScanFlag } from "../../assembly/layout.ts";
import { withEntities } from "../../bindings/documents/links.ts";
import { encodeUtf8 } from "../bytes.ts";
import { ExitCode, Failure, failureIn, isClosedPipe } from "../failure.ts";
import { Input, isSameFile, STANDARD_INPUT } from "../input.ts";
import { Output } from "../output.ts";
import { countOf, printable, warn } from "../terminal.ts";
import { copy, formatOf, type Run } from "./job.ts";
import { type Settings, stepsOf } from "./steps.ts";
import { addLinks } from "./tally.ts";

function refuseOverwriting(paths: string[], report: Output): void {
  const target = report.replaces ?? report.redirectedTo;
  const same = target && paths.find((path) => existsSync(path) && isSameFile(statSync(path), target));
  if (same) throw new Failure(`${same}: --check writes another kind of file, so not over its input`, ExitCode.Usage);
}

/** A file that cannot be read or written does not keep the others from their turn. */
export async function lintFiles(run: Run, paths: string[]): Promise<void> {
  const { policy, options } = run;
  const report = options.check ? await Output.open(options.output) : undefined;
  if (report) refuseOverwriting(paths, report);
  let links = 0;
  let files = 0;
  for (const path of new Set(paths)) {
    const settings: Settings = {
      policy,
      format: formatOf(options, path),
      sparesCode: options.skipCode,
      flags: ScanFlag.EditsOnlyTracked,
      listsLinks: true,
      refusesBinary: true,
    };
    let count = 0;
    try {
      count = await (report ? check(run, new Input(path), settings, report) : mend(run, path, settings));
    } catch (error) {
      const failure = failureIn(path === STANDARD_INPUT ? "standard input" : path, error);
      if (isClosedPipe(failure)) return;
      warn(failure.message);
      process.exitCode = ExitCode.Failed;
    }
    links += count;
    if (count) files++;
  }
  await report?.commit();
  if (!links) return;
  const found = `${countOf(links, "tracked link")} in ${countOf(files, "file")}`;
  warn(report ? `${found}; clean with --write` : `cleaned ${found}`);
  if (report) process.exitCode = ExitCode.Failed;
}

async function check(
  { policy, tally, options }: Run,
  input: Input,
  settings: Settings,
  report: Output,
): Promise<number> {
  if (input.isTerminal) warn("reading from the terminal; end with Ctrl-D, or name the files to check");
  let count = 0;
  for await (const { links } of stepsOf(input, settings)) {
    if (options.stats) addLinks(tally, policy, links);
    for (const { line, column, url, cleanUrl } of links.filter(({ isEdited }) => isEdited)) {
      count++;
      // A reader that closes the pipe early must not turn the verdict into a pass.
      process.exitCode = ExitCode.Failed;
      report.write(
        encodeUtf8(
          `${printable(`${input.name}:${line}:${column}: ${withEntities(url)} -> ${withEntities(cleanUrl)}`)}\n`,
        ),
      );
    }
    await report.flush();
  }
  return count;
}

/** A file without a tracked link is only read, so it keeps its time and need not be writable. */
async function mend({ policy, tally, options }: Run, path: string, settings: Settings): Promise<number> {
  const input = new Input(path);
  if (!input.stats.isFile()) throw new Failure("is no regular file, so it cannot be cleaned in place");
  let seen = 0;
  let isTracked = false;
  for await (const { links } of stepsOf(input, settings)) {
    isTracked = links.some(({ isEdited }) => isEdited);
    if (isTracked) break;
    seen += links.length;
  }
  if (!isTracked) {
    tally.counts.read += seen;
    return 0;
  }
  const output = await Output.open(path);
  let count = 0;
  try {
    for await (const { links } of copy(input, settings, output, true)) {
      if (options.stats) addLinks(tally, policy, links);
      count += links.filter(({ isEdited }) => isEdited).length;
    }
    await output.commit();
  } finally {
    output.discard();
  }
  return count;
}
