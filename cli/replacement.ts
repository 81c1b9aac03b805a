import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PERMISSION_BITS = 0o7777;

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

/** A temporary file that either takes another's place or disappears, however the process ends short of SIGKILL. */
export class Replacement {
  readonly descriptor: number;
  readonly #target: string;
  readonly #temporary: string;
  readonly #old: fs.Stats | undefined;

  /** `target` is no symbolic link. */
  constructor(target: string, old: fs.Stats | undefined) {
    this.#old = old;
    this.#target = target;
    // A rename would get past the file's own write protection.
    if (old) fs.accessSync(target, fs.constants.W_OK);
    this.#temporary = join(fs.realpathSync.native(dirname(target)), `.urlwash-${randomUUID()}.tmp`);
    const paths = openTemporaries();
    this.descriptor = fs.openSync(this.#temporary, "wx", old ? 0o600 : 0o666);
    paths.add(this.#temporary);
  }

  async commit(): Promise<void> {
    if (this.#old) this.#takeOwnerAndMode(this.#old);
    // Ctrl-C also ends the program that feeds this one. Waiting here lets the signal overtake that early end of input.
    await promisify(fs.fsync)(this.descriptor);
    // In one turn of the event loop, signals come last.
    await setImmediate();
    fs.renameSync(this.#temporary, this.#target);
    this.discard();
  }

  /** Does nothing after `commit`. */
  discard(): void {
    if (!openTemporaries().delete(this.#temporary)) return;
    fs.closeSync(this.descriptor);
    fs.rmSync(this.#temporary, { force: true });
  }

  #takeOwnerAndMode({ uid, gid, mode }: fs.Stats): void {
    try {
      fs.fchownSync(this.descriptor, process.getuid?.() === 0 ? uid : -1, gid);
    } catch {
      // Only a member may give a file to a group.
    }
    fs.fchmodSync(this.descriptor, mode & PERMISSION_BITS);
  }
}
