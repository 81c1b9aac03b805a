// `--check` and `--write`.
import { dirname, resolve } from "node:path";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { encodeUtf8 } from "../bytes.ts";
import { Totals } from "../counts.ts";
import { Failure, failureIn, isClosedPipe, QuietFailure, refuseUsage } from "../failure.ts";
import { NotText } from "../files/encoding.ts";
import { Input, isSameFile, STANDARD_INPUT, statsOf } from "../files/input.ts";
import { Output } from "../files/output.ts";
import type { Options } from "../options.ts";
import { loadPolicy } from "../policy.ts";
import { countOf, printable, warn } from "../terminal.ts";
import { formatOf, isKnownFormat, UNKNOWN_FORMAT } from "./readers.ts";
import { Repository } from "./repository.ts";
import { countLinks, type EditedLink, type Settings, type Stretch, stretchesOf } from "./stream.ts";

class Linter {
  readonly totals = new Totals();
  trackedLinks = 0;
  readonly trackedFiles = new Set<string>();
  hasFailed = false;
  readonly #options: Options;
  readonly #report: Output;
  readonly #repository = new Repository();
  /** By the path of their `urlwash.json`. */
  readonly #policies = new Map<string | undefined, CompiledPolicy>();
  readonly #seen = new Set<string>();
  /** Set while the report is written, whose failure is no file's fault. */
  #isReporting = false;

  constructor(options: Options, report: Output) {
    this.#options = options;
    this.#report = report;
  }

  async lintPath(named: string): Promise<void> {
    const paths =
      named === STANDARD_INPUT ? [named] : this.#repository.filesAt(named, (path, error) => this.#fail(path, error));
    for await (const path of paths) {
      if (this.#seen.size === this.#seen.add(resolve(path)).size) continue;
      const policy = await this.#policyFor(path);
      try {
        await this.#lintFile(new Input(path), policy);
      } catch (error) {
        if (this.#isReporting) throw error;
        // Some programs give their binary files names such as .xml.
        if (path !== named && (error as Error).cause instanceof NotText) warn((error as Error).message);
        else this.#fail(path, error);
      }
    }
  }

  /** A file that cannot be read or written does not keep the others from their turn. */
  #fail(path: string, error: unknown): void {
    warn(failureIn(path, error).message);
    this.hasFailed = true;
  }

  async #policyFor(path: string): Promise<CompiledPolicy> {
    const found = this.#options.policy === undefined ? await this.#repository.policyFileFor(dirname(path)) : undefined;
    let policy = this.#policies.get(found);
    if (!policy) {
      const options = { ...this.#options, policy: found ?? this.#options.policy };
      policy = await loadPolicy(options, "recommended", found !== undefined);
      this.#policies.set(found, policy);
    }
    return policy;
  }

  async #lintFile(input: Input, policy: CompiledPolicy): Promise<void> {
    const options = this.#options;
    // An earlier report lists tracked links.
    if (isSameFile(input.stats, this.#report.replaces ?? this.#report.redirectedTo)) return;
    if (input.path !== STANDARD_INPUT && !isKnownFormat(input.path, options)) throw new Failure(UNKNOWN_FORMAT);
    if (input.isTerminal) warn("reading from the terminal; end with Ctrl-D, or name the files to check");
    const format = formatOf(input.path, options);
    const settings = { policy, format, sparesCode: options.skipCode, listsLinks: true, isLinting: true };
    if (options.write) return this.#write(input, settings);
    return input.read(async ({ chunks }) => {
      for await (const stretch of stretchesOf(chunks, settings)) await this.#list(input, settings, stretch);
    });
  }

  /** A file without a tracked link is only read, so it keeps its time and need not be writable. */
  async #write(input: Input, settings: Settings): Promise<void> {
    if (!input.stats.isFile()) throw new Failure("is no regular file, so it cannot be cleaned in place");
    const all: Stretch = { text: "", linkCount: 0, edited: [] };
    const isTracked = await input.read(async ({ chunks }) => {
      for await (const { linkCount, edited } of stretchesOf(chunks, settings)) {
        if (edited.length) return true;
        all.linkCount += linkCount;
      }
      return false;
    });
    if (!isTracked) return this.#list(input, settings, all);

    // Whatever changes the file from here on is noticed, and what came before is read now.
    const output = await Output.open(input.path);
    all.linkCount = 0;
    await output.commitAfter(() =>
      input.read(async ({ encoding, chunks }) => {
        await output.matchInput(encoding, true);
        for await (const { text, linkCount, edited } of stretchesOf(chunks, settings)) {
          output.write(text);
          await output.flush();
          all.linkCount += linkCount;
          for (const link of edited) all.edited.push(link);
        }
      }),
    );
    await this.#list(input, settings, all);
  }

  async #list({ name }: Input, { policy }: Settings, stretch: Stretch): Promise<void> {
    const { check, json, stats } = this.#options;
    if (stats) countLinks(this.totals, policy, stretch);
    this.trackedLinks += stretch.edited.length;
    if (stretch.edited.length) this.trackedFiles.add(name);
    const lineOf = (link: EditedLink): string =>
      json
        ? JSON.stringify({ file: name, ...link })
        : `${name}:${link.line}:${link.column}: ${link.url} -> ${link.cleanUrl}`;
    for (const link of check || json ? stretch.edited : [])
      this.#report.write(encodeUtf8(`${printable(lineOf(link))}\n`));
    this.#isReporting = true;
    await this.#report.flush();
    this.#isReporting = false;
  }
}

export async function lint(paths: string[], options: Options): Promise<void> {
  const report = await Output.open(options.output);
  const same = paths.find((path) => isSameFile(statsOf(path), report.replaces ?? report.redirectedTo));
  if (same) refuseUsage(`${same}: --check writes another kind of file, so not over its input`);
  const linter = new Linter(options, report);
  try {
    await report.commitAfter(async () => {
      for (const path of paths) await linter.lintPath(path);
    });
  } catch (error) {
    // A reader that closes the pipe early must not turn the verdict into a pass.
    throw isClosedPipe(error) ? new QuietFailure() : error;
  }
  const found = `${countOf(linter.trackedLinks, "tracked link")} in ${countOf(linter.trackedFiles.size, "file")}`;
  if (linter.trackedLinks) warn(options.check ? `${found}; clean with --write` : `cleaned ${found}`);
  if (options.stats) linter.totals.report("changed");
  if (linter.hasFailed || (options.check && linter.trackedLinks)) throw new QuietFailure();
}
