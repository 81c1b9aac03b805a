// New content gathers in a temporary file, and is then copied into the old one. A rename would be simpler, but a new
// file has none of the old one's hard links, access control lists and extended attributes, and Node can copy none.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { isSameFile } from "./input.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

let temporaries: Set<string> | undefined;

/** The files to delete when the process ends. A signal is heard only between two turns of the event loop. */
function openTemporaries(): Set<string> {
  if (temporaries) return temporaries;
  const paths = new Set<string>();
  const discardAll = (): void => {
    for (const path of paths) fs.rmSync(path, { force: true });
  };
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      discardAll();
      // The shell must see that the signal ended the process, or a loop around it would go on.
      process.kill(process.pid, signal);
    });
  }
  process.once("exit", discardAll);
  temporaries = paths;
  return paths;
}

function isUnchanged(old: fs.Stats | undefined, now: fs.Stats | undefined): boolean {
  if (!old || !now) return old === now;
  return (!old.ino || isSameFile(old, now)) && old.size === now.size && old.mtimeMs === now.mtimeMs;
}

function copyRange(from: number, to: number, start: number, end: number): void {
  const buffer = Buffer.allocUnsafe(Math.min(MEBIBYTE, end - start));
  for (let at = start; at < end; ) {
    const length = fs.readSync(from, buffer, 0, Math.min(buffer.length, end - at), at);
    if (!length) throw new Failure("its temporary file was cut short");
    at += fs.writeSync(to, buffer, 0, length, at);
  }
}

/** A file's next content. It is either committed whole or disappears, however the process ends short of SIGKILL. */
export class Replacement {
  readonly descriptor: number;
  readonly #target: string;
  readonly #temporary: string;
  readonly #old: fs.Stats | undefined;

  /** `target` is no symbolic link, and `old` is how it was before any input was read. */
  constructor(target: string, old: fs.Stats | undefined) {
    this.#old = old;
    this.#target = target;
    this.#temporary = join(fs.realpathSync.native(dirname(target)), `.urlwash-${crypto.randomUUID()}.tmp`);
    const paths = openTemporaries();
    this.descriptor = fs.openSync(this.#temporary, "wx+", old ? 0o600 : 0o666);
    paths.add(this.#temporary);
  }

  async commit(): Promise<void> {
    // Ctrl-C also ends the program that feeds this one. Waiting here lets the signal overtake that early end of input.
    await promisify(fs.fsync)(this.descriptor);
    // In one turn of the event loop, signals come last. From here on nothing waits, so none can come in between.
    await setImmediate();
    if (!isUnchanged(this.#old, fs.statSync(this.#target, { throwIfNoEntry: false }))) {
      throw new Failure("was changed by another program meanwhile, so it was left alone");
    }
    if (this.#old) this.#overwrite(this.#old.size);
    else fs.renameSync(this.#temporary, this.#target);
    this.discard();
  }

  /** Does nothing after `commit`. */
  discard(): void {
    if (!openTemporaries().delete(this.#temporary)) return;
    fs.closeSync(this.descriptor);
    fs.rmSync(this.#temporary, { force: true });
  }

  #overwrite(oldSize: number): void {
    const { size } = fs.fstatSync(this.descriptor);
    const common = Math.min(size, oldSize);
    const target = fs.openSync(this.#target, fs.constants.O_WRONLY);
    let isOldWhole = true;
    try {
      // What needs more room goes first, so that a full disk shows while the old content is whole.
      copyRange(this.descriptor, target, common, size);
      isOldWhole = false;
      copyRange(this.descriptor, target, 0, common);
      fs.ftruncateSync(target, size);
      fs.fsyncSync(target);
    } catch (error) {
      if (isOldWhole) {
        fs.ftruncateSync(target, oldSize);
        throw error;
      }
      openTemporaries().delete(this.#temporary);
      throw new Failure(`is half written (${(error as Error).message}); its whole content is in ${this.#temporary}`);
    } finally {
      fs.closeSync(target);
    }
  }
}
