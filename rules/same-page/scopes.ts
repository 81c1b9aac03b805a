// Where a path can look like an article's and be none.
import type { Scope } from "../types.ts";

export const CODE_HOSTS: string[] = [
  "github.com",
  "githubusercontent.com",
  "gitlab.com",
  "codeberg.org",
  "bitbucket.org",
  "git.sr.ht",
  "huggingface.co",
];

/** The paths that have one of these segments before their last. */
export function below(...segments: string[]): Scope {
  return { path: segments.map((segment) => `*/${segment}/*`) };
}

/** The files of a repository, on a known host or on a server of one's own. */
export function repositories(): Scope[] {
  return [{ hosts: CODE_HOSTS }, below("-", "blob", "tree", "raw", "src", "repos", "repository", "_git")];
}
