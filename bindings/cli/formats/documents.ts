// Prose a line at a time, since no link spans two, and HTML a document at a time.
import { isUtf8 } from "node:buffer";
import type { CompiledPolicy } from "../../compile/policy.ts";
import { cleanHtml } from "../../documents/html.ts";
import { type CleanUrl, cleanText } from "../../documents/text.ts";
import { clean } from "../../runtime/calls.ts";
import { type ByteString, bytesOf, encodeUtf8 } from "../bytes.ts";
import type { Output } from "../output.ts";
import { ResultTally } from "../tally.ts";
import { type Format, MAX_HELD_BYTES, tooLarge } from "./format.ts";
import { LineSplitter } from "./line-splitter.ts";

const NOT_ASCII = /\P{ASCII}+/gu;

type CleanDocument = (document: string, cleanUrl: CleanUrl) => string;

function documentCleaner(
  policy: CompiledPolicy,
  tally: ResultTally,
  cleanDocument: CleanDocument,
): (text: ByteString) => ByteString {
  const cleanUrl: CleanUrl = (url) => {
    const result = clean(policy, url);
    tally.add(result, result.cleanUrl !== url);
    return result.cleanUrl ?? url;
  };
  // In an unknown encoding there is no telling whether other bytes are link or prose, nor a way to write new ones.
  const cleanAsciiUrl: CleanUrl = (url) =>
    url.search(NOT_ASCII) < 0 ? cleanUrl(url).replace(NOT_ASCII, encodeURIComponent) : url;
  return (text: ByteString): ByteString => {
    if (!/http/i.test(text)) return text;
    const bytes = bytesOf(text);
    return isUtf8(bytes) ? encodeUtf8(cleanDocument(bytes.toString(), cleanUrl)) : cleanDocument(text, cleanAsciiUrl);
  };
}

export function prose(policy: CompiledPolicy, output: Output): Format {
  const tally = new ResultTally();
  const cleanLine = documentCleaner(policy, tally, cleanText);
  const splitter: LineSplitter = new LineSplitter(MAX_HELD_BYTES, {
    line: (text, ending) => output.write(cleanLine(text + ending)),
    overflow() {
      throw tooLarge(`line ${splitter.lineNumber}`);
    },
  });
  return { tally, keepsByteOrderMark: true, push: (chunk) => splitter.push(chunk), end: () => splitter.end() };
}

export function html(policy: CompiledPolicy, output: Output): Format {
  const tally = new ResultTally();
  const cleanPage = documentCleaner(policy, tally, cleanHtml);
  let page: ByteString = "";
  return {
    tally,
    keepsByteOrderMark: true,
    push(chunk) {
      page += chunk.toString("latin1");
      if (page.length > MAX_HELD_BYTES) throw tooLarge("the document");
    },
    end() {
      output.write(cleanPage(page));
      page = "";
    },
  };
}
