// Goes through the regions of a document, and records its links and the edits that clean them.

import { beginCall } from "../boundary";
import { RegionField, ScanField, ScanFlag, Syntax, WORD } from "../layout";
import { scratch } from "../memory";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { findText } from "../text/scan";
import { readAttribute } from "./attributes";
import { guard } from "./guard";
import { addressOf, beginLink, link, plain } from "./link";
import { Mark } from "./marks";
import { readProse } from "./prose";
import { Cleaning, cleaned, cleanLink, Outcome } from "./readings";
import { region } from "./region";
import { keptLength, spell } from "./spell";
import { addressAt, offsetOf, rewind } from "./units";

const HTTP = memory.data<u8>([0x68, 0x74, 0x74, 0x70], 16);
const REGION_SIZE: usize = RegionField.Count * WORD;

const regions = scratch<Buffer>();
const edits = scratch<Buffer>();
const texts = scratch<Buffer>();
const links = scratch<Buffer>();
const urls = scratch<Buffer>();
const found = memory.data(ScanField.Count * WORD, 16);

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
  rewind();
  for (let record = regions.start; record < regions.end; record += REGION_SIZE) {
    write(record, RegionField.Start, addressAt(read(record, RegionField.Start)));
    write(record, RegionField.End, addressAt(read(record, RegionField.End)));
  }
  rewind();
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
  for (let at = region.start; at < region.end; ) {
    if (region.isAttribute) at = readAttribute(at);
    else {
      beginLink(findText(HTTP, "http".length, at, region.end));
      if (link.start === region.end) return;
      at = readProse();
    }
    if (!plain.isEmpty) takeLink(cleanLink());
  }
}

function takeLink(cleaning: Cleaning): void {
  const outcome = cleaning.outcome;
  if (outcome === Outcome.Invalid) return;
  const listsLinks = region.has(ScanFlag.ListsLinks);
  const start = listsLinks ? offsetOf(link.start) : 0;
  const length = link.endsAtField && link.doubt ? link.doubt : plain.length;
  const urlStart = urls.length;
  if (listsLinks) listUrls(cleaning, length);
  const least = region.has(ScanFlag.EditsOnlyTracked) ? Outcome.Tracked : Outcome.Normalized;
  const isEdited =
    outcome >= least && guard(cleaning.replaced, outcome === Outcome.Unwrapped) && edit(cleaning.replaced);
  if (!listsLinks) return;
  // In the order of `LinkField`.
  links.pushWord(start);
  links.pushWord(offsetOf(addressOf(length)));
  links.pushWord(urlStart);
  links.pushWord(urlStart + length);
  links.pushWord(urls.length);
  links.pushWord(<usize>(outcome >= Outcome.Tracked));
  links.pushWord(<usize>isEdited);
}

function listUrls(cleaning: Cleaning, length: usize): void {
  urls.append(plain.start, plain.start + length);
  if (cleaning.outcome === Outcome.Unchanged) return;
  urls.append(cleaned.start, cleaned.end);
  urls.append(plain.start + cleaning.replaced, plain.start + length);
}

function edit(replaced: usize): bool {
  const kept = keptLength(replaced);
  const textStart = texts.length;
  if (!spell(texts, kept, replaced)) {
    texts.end = texts.start + textStart;
    return false;
  }
  texts.push(Mark.LineFeed);
  edits.pushWord(offsetOf(addressOf(kept)));
  edits.pushWord(offsetOf(addressOf(replaced)));
  return true;
}
