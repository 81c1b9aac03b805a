// Which files of a repository the linter reads, and under which policy.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { GZIP_NAME, Input, statsOf } from "../files/input.ts";
import { formatByName } from "./readers.ts";

const POLICY_FILE = "urlwash.json";
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", ".hg", ".svn", ".jj", ".sl"]);

interface Folder {
  path: string;
  /** None at the root of a Git repository. */
  parent: Folder | undefined;
  gitIgnore: Ignore | undefined;
  ownIgnore: Ignore | undefined;
  policyFile: string | undefined;
}

async function readIgnoreFile(path: string): Promise<Ignore | undefined> {
  if (!statsOf(path)?.isFile()) return undefined;
  return new Input(path).readWhole((bytes) => ignore({ ignoreCase: false }).add(bytes.toString()));
}

export class Repository {
  readonly #folders = new Map<string, Folder>();

  /** The nearest one, in this folder or above it. */
  async policyFileFor(folder: string): Promise<string | undefined> {
    const { policyFile } = await this.#folderAt(resolve(folder));
    return policyFile && relative("", policyFile);
  }

  /**
   * A named file itself, or the documents under a directory. Only `.urlwashignore` overrules a name, so that a build's
   * output can be checked though Git ignores it.
   */
  async *filesAt(path: string, onError: (path: string, error: unknown) => void): AsyncGenerator<string> {
    const isDirectory = statsOf(path)?.isDirectory() ?? false;
    if (await this.#isIgnored(path, isDirectory, undefined)) return;
    if (!isDirectory) return yield path;
    const gitRoot = (await this.#isIgnored(path, true, "")) ? resolve(path) : "";
    for (const waiting = [{ path, isFolder: true }]; waiting.length; ) {
      const { path: next, isFolder } = waiting.splice(-1)[0];
      if (next !== path && (await this.#isIgnored(next, isFolder, gitRoot))) continue;
      if (!isFolder) yield next;
      else {
        try {
          for (const entry of entriesOf(next).reverse()) waiting.push(entry);
        } catch (error) {
          onError(next, error);
        }
      }
    }
  }

  /** The deepest file that speaks of it decides. `.gitignore` counts in `gitRoot` and below, if there is one. */
  async #isIgnored(path: string, isDirectory: boolean, gitRoot: string | undefined): Promise<boolean> {
    const absolute = resolve(path);
    if (dirname(absolute) === absolute) return false;
    let folder: Folder | undefined = await this.#folderAt(dirname(absolute));
    for (; folder; folder = folder.parent) {
      const obeysGit = gitRoot !== undefined && folder.path.startsWith(gitRoot);
      for (const patterns of [folder.ownIgnore, obeysGit ? folder.gitIgnore : undefined]) {
        const verdict = patterns?.test(relative(folder.path, absolute) + (isDirectory ? "/" : ""));
        if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
      }
    }
    return false;
  }

  async #folderAt(path: string): Promise<Folder> {
    const known = this.#folders.get(path);
    if (known) return known;
    const isRoot = dirname(path) === path || existsSync(join(path, ".git"));
    const parent = isRoot ? undefined : await this.#folderAt(dirname(path));
    const folder = {
      path,
      parent,
      gitIgnore: await readIgnoreFile(join(path, ".gitignore")),
      ownIgnore: await readIgnoreFile(join(path, ".urlwashignore")),
      policyFile: existsSync(join(path, POLICY_FILE)) ? join(path, POLICY_FILE) : parent?.policyFile,
    };
    this.#folders.set(path, folder);
    return folder;
  }
}

/** In order of name. A symbolic link is neither a file nor a folder here, since it may lead out of the repository. */
function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) =>
      entry.isDirectory()
        ? !SKIPPED_FOLDERS.has(entry.name)
        : entry.isFile() && formatByName(entry.name) && !GZIP_NAME.test(entry.name),
    )
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map((entry) => ({ path: join(folder, entry.name), isFolder: entry.isDirectory() }));
}
