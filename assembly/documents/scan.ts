// Goes through the regions of a document, and records its links and the edits that clean them.

import { beginCall } from "../boundary";
import { RegionField, ScanField, ScanFlag, Syntax, WORD } from "../layout";
import { scratch } from "../memory";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { findText } from "../text/scan";
import { readAttribute } from "./attributes";
import { applyEdit, cleanLink, Edit, isCosmetic } from "./clean";
import { encodeSyntax } from "./encode";
import { appendEscaped, keptLength } from "./escape";
import { LINK_SIZE, Link } from "./link";
import { Cursor } from "./offsets";
import { Outcome } from "./policy";
import { PREFIX_LENGTH, readProse } from "./prose";
import { Region } from "./region";

const HTTP = memory.data<u8>([0x68, 0x74, 0x74, 0x70], 16);
const WWW = memory.data<u8>([0x77, 0x77, 0x77, 0x2e], 16);
const REGION_SIZE: usize = RegionField.Count * WORD;

// What the bindings write and read.
const regions = scratch<Buffer>();
const edits = scratch<Buffer>();
const texts = scratch<Buffer>();
const links = scratch<Buffer>();
const urls = scratch<Buffer>();
const found = memory.data(ScanField.Count * WORD, 16);

// The records that the stages are handed.
const region = scratch<Region>();
const link = changetype<Link>(memory.data(LINK_SIZE, 8));
const edit = scratch<Edit>();
const cursor = scratch<Cursor>();

/** Where to write a row of `RegionField` records, in order, that is so many words long. */
export function reserveRegions(words: usize): usize {
  regions.clear();
  regions.end = regions.claim(words * WORD) + words * WORD;
  return regions.start;
}

/** Returns the address of a `ScanField` record. */
export function scanRegions(length: usize, flags: i32): usize {
  beginCall(length);
  region.flags = flags;
  edits.clear();
  texts.clear();
  links.clear();
  urls.clear();
  cursor.rewind(region.has(ScanFlag.CountsUtf16));
  for (let record = regions.start; record < regions.end; record += REGION_SIZE) {
    write(record, RegionField.Start, cursor.addressAt(read(record, RegionField.Start)));
    write(record, RegionField.End, cursor.addressAt(read(record, RegionField.End)));
  }
  cursor.rewind(region.has(ScanFlag.CountsUtf16));
  for (let record = regions.start; record < regions.end; record += REGION_SIZE) {
    region.point(read(record, RegionField.Start), read(record, RegionField.End));
    region.syntax = <Syntax>read(record, RegionField.Syntax);
    scanRegion();
  }
  write(found, ScanField.EditsStart, edits.start);
  write(found, ScanField.EditsEnd, edits.end);
  write(found, ScanField.TextsStart, texts.start);
  write(found, ScanField.TextsEnd, texts.end);
  write(found, ScanField.LinksStart, links.start);
  write(found, ScanField.LinksEnd, links.end);
  write(found, ScanField.UrlsStart, urls.start);
  return found;
}

function scanRegion(): void {
  for (let at = region.start, http: usize = 0; at < region.end; ) {
    if (region.isAttribute) at = readAttribute(link, region, at);
    else {
      if (http < at) http = findText(HTTP, PREFIX_LENGTH, at, region.end);
      const start = findText(WWW, PREFIX_LENGTH, at, http);
      if (start === region.end) return;
      at = readProse(link, region, start);
    }
    const outcome = link.url.isEmpty ? Outcome.Invalid : cleanLink(link, edit);
    if (outcome === Outcome.Invalid) continue;
    if (region.has(ScanFlag.ListsLinks)) listLink(outcome);
    else listEdit(outcome);
  }
}

/** Returns where in the document the edit starts, or 0 where the link stays as it is. */
function listEdit(outcome: Outcome): usize {
  if (outcome === Outcome.Unchanged) return 0;
  // A host name after `www.` is often only mentioned, and should not gain a slash.
  const mayNormalize = !region.has(ScanFlag.EditsOnlyTracked) && (link.authorityStart !== 0 || region.isAttribute);
  if (outcome === Outcome.Normalized && (!mayNormalize || isCosmetic(link, edit))) return 0;
  if (!encodeSyntax(link, edit, outcome === Outcome.Unwrapped)) return 0;
  const kept = keptLength(link, edit);
  const textStart = texts.length;
  if (!appendEscaped(texts, link, edit, kept)) {
    texts.end = texts.start + textStart;
    return 0;
  }
  texts.push(Char.LineFeed);
  const start = link.addressOf(kept);
  edits.pushWord(cursor.offsetOf(start));
  edits.pushWord(cursor.offsetOf(link.addressOf(edit.replaced)));
  return start;
}

/** Writes a `LinkField` record, a field at a time. */
function listLink(outcome: Outcome): void {
  const length = link.endsAtSeparator && link.possibleEnd ? link.possibleEnd : link.url.length;
  const end = link.addressOf(length);
  links.pushWord(cursor.offsetOf(link.start));

  const urlStart = urls.length;
  urls.append(link.url.start, link.url.start + length);
  if (outcome !== Outcome.Unchanged) applyEdit(urls, link, edit, length);
  const cleanEnd = urls.length;
  const cleanLength = edit.length;
  const textStart = texts.length;
  const editStart = listEdit(outcome);
  if (editStart && (link.hasEscapes || region.isMarkup || edit.length !== cleanLength)) {
    urls.append(link.start, editStart);
    urls.append(texts.start + textStart, texts.end - 1);
    urls.append(link.addressOf(edit.replaced), end);
  } else if (link.hasEscapes) urls.append(link.start, end);

  links.pushWord(cursor.offsetOf(end));
  links.pushWord(urlStart);
  links.pushWord(urlStart + length);
  links.pushWord(cleanEnd);
  links.pushWord(urls.length);
  links.pushWord(<usize>(outcome >= Outcome.Tracked));
  links.pushWord(<usize>(editStart !== 0));
}
