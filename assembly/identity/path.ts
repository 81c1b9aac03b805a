// The path as key rules see it.
import { Verdict } from "../layout";
import { scratch } from "../memory";
import { MatchedUrl } from "../select/matched-url";
import { Buffer } from "../text/buffer";
import { removeDotSegments, trailingSlashesStart } from "../text/path";
import { Span } from "../text/span";
import { appendUnified, Escapes } from "../text/unify";
import { namesArticle } from "./article";

/** The path with its escapes unified, its dots resolved and no slash at its end. */
@unmanaged
export class KeyPath extends Span {
  /** That of the URL from which it was made. */
  stamp: u64;
  article: Verdict;

  get namesArticle(): bool {
    if (this.article === Verdict.Unknown) this.article = namesArticle(this.start, this.end) ? Verdict.Yes : Verdict.No;
    return this.article === Verdict.Yes;
  }
}

const latest = scratch<KeyPath>();
const unified = scratch<Buffer>();

@inline
export function keyPathOf(url: MatchedUrl): KeyPath {
  if (latest.stamp !== url.stamp) readPath(url, latest);
  return latest;
}

function readPath(url: MatchedUrl, path: KeyPath): void {
  path.stamp = url.stamp;
  path.article = Verdict.Unknown;
  path.point(url.pathStart, url.queryStart);
  if (!url.isPlainUntil(url.queryStart)) {
    unified.clear();
    appendUnified(unified, path.start, path.end, Escapes.InPath);
    removeDotSegments(unified);
    path.point(unified.start, unified.end);
  }
  path.end = trailingSlashesStart(path.start, path.end);
}
