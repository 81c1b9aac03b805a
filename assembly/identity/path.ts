// The path as key rules see it.
import { scratch } from "../memory";
import { MatchedUrl } from "../select/matched-url";
import { Buffer } from "../text/buffer";
import { Outline } from "../text/outline";
import { removeDotSegments } from "../text/path";
import { appendUnified, Escapes } from "../text/unify";
import { namesArticle } from "./article";

/** What has been worked out for the URL that has this stamp. */
@unmanaged
class Memo {
  stamp: u64;
  isArticle: bool;
}

const unified = scratch<Buffer>();
const unifiedOutline = scratch<Outline>();

/** The path with its escapes unified, its dots resolved and no slash at its end. */
@inline
export function keyPathOf(url: MatchedUrl): Outline {
  return url.isPlainUntil(url.queryStart) ? url.outline : unifiedPathOf(url);
}

function unifiedPathOf(url: MatchedUrl): Outline {
  const memo = scratch<Memo>();
  if (memo.stamp === url.stamp) return unifiedOutline;
  memo.stamp = url.stamp;
  unified.clear();
  appendUnified(unified, url.pathStart, url.queryStart, Escapes.InPath);
  removeDotSegments(unified);
  unifiedOutline.read(unified.start, unified.end, unified.end);
  return unifiedOutline;
}

/** `path` is the URL's. */
export function isArticle(url: MatchedUrl, path: Outline): bool {
  const memo = scratch<Memo>();
  if (memo.stamp !== url.stamp) memo.isArticle = namesArticle(path.start, path.end);
  memo.stamp = url.stamp;
  return memo.isArticle;
}
