import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const PERMISSION_BITS = 0o7777;

/** Where a chain of links ends, whether or not there is a file yet. The caller's `stat` has ruled out a loop. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

/** A temporary file that either takes another's place or disappears, however the process ends short of SIGKILL. */
export class Replacement {
  readonly descriptor: number;
  readonly #target: string;
  readonly #temporary: string;
  readonly #old: fs.Stats | undefined;

  constructor(path: string, old: fs.Stats | undefined) {
    this.#old = old;
    this.#target = followLinks(path);
    // A rename would get past the file's own write protection.
    if (old) fs.accessSync(this.#target, fs.constants.W_OK);
    this.#temporary = join(fs.realpathSync.native(dirname(this.#target)), `.urlwash-${randomUUID()}.tmp`);

    const discard = (): void => fs.rmSync(this.#temporary, { force: true });
    for (const signal of SIGNALS) {
      process.once(signal, () => {
        discard();
        // The shell must see that the signal ended the process, or a loop around it would go on.
        process.kill(process.pid, signal);
      });
    }
    this.descriptor = fs.openSync(this.#temporary, "wx", old ? 0o600 : 0o666);
    process.once("exit", discard);
  }

  async commit(): Promise<void> {
    if (this.#old) this.#takeOwnerAndMode(this.#old);
    // Ctrl-C also ends the program that feeds this one. Waiting here lets the signal overtake that early end of input.
    await promisify(fs.fsync)(this.descriptor);
    fs.closeSync(this.descriptor);
    fs.renameSync(this.#temporary, this.#target);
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
