// Documents: in generated formats, where the right answer is known, and as a jumble, where only invariants are.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { DOCUMENT_POLICIES, faultIn, randomDocument, randomLink, randomText } from "../test/support/documents.js";
import { faultInWrapped, randomWrappedLink } from "../test/support/wrapped-links.js";
import { randomPolicy } from "./policies.js";
import { randomUrl } from "./urls.js";

const BATCH = 100;
const SCRAPS = [
  ..."()[]{}<>\"'`\\|*_~$%&;,.:!?#=/^@ \n\t\0é春。😀",
  ..."\ud800 \ufffd &amp; &#38; &#x &eacute; &x; \\u0026 \\ud83d \\x http https:// // __; ]]> <![CDATA[ <!-- --> <wbr>".split(
    " ",
  ),
  ...['<a href="', "<a href=", "<img srcset='", '">', "</a>", "<script>", "<?xml ", "](", "utm_a=", "\r\n "],
  ...[
    '"\n"',
    "=\r\n",
    "\\\n",
    "URL:",
    "www.",
    "www.a.example/?gclid=1",
    "<guid>",
    "<svg>",
    "<style/>",
    's:40:"',
    '";',
    "...",
  ],
];

/** The cleaned text is the text with the replacements that `findLinks` lists. */
function checkEditsLieInLinks(cleaner, text, html) {
  const output = html ? cleaner.cleanHtml(text) : cleaner.cleanText(text);
  const links = cleaner.findLinks(text, { html });
  let done = 0;
  let spliced = "";
  for (const { start, end, replacement } of links) {
    assert.ok(done <= start && start < end && end <= text.length, "links overlap or leave the text");
    spliced += text.slice(done, start) + replacement;
    done = end;
  }
  assert.equal(spliced + text.slice(done), output, "the replacements give another text");
  if (links.every(({ url, cleanUrl }) => url === cleanUrl)) assert.equal(output, text, "a clean link changed");
  for (const mark of '<>"\n') assert.ok(output.split(mark).length <= text.split(mark).length, `a new ${mark}`);
}

/** @param {import("./rounds.js").Random} random @param {import("./rounds.js").Attempt} attempt */
export function documents(random, attempt) {
  const known = random.pick(DOCUMENT_POLICIES);
  const cleaner = createCleaner(known);
  for (const document of random.some(BATCH, BATCH, () => randomDocument(random))) {
    attempt({ policy: known, document }, () => assert.equal(faultIn(cleaner, document), undefined));
  }
  for (const wrapped of random.some(BATCH, BATCH, () => randomWrappedLink(random))) {
    attempt({ policy: known, text: wrapped.text }, () => assert.equal(faultInWrapped(cleaner, wrapped), undefined));
  }
  // A policy that sorts pairs may sort them again once a target's characters have been percent-encoded.
  for (const text of known.clean ? [] : random.some(BATCH, BATCH, () => randomText(random))) {
    for (const clean of [cleaner.cleanText, cleaner.cleanHtml]) {
      attempt({ policy: known, text }, () => assert.equal(clean(clean(text)), clean(text), "a second pass changed it"));
    }
  }

  const policy = random.oneIn(2) ? randomPolicy(random) : known;
  const other = createCleaner(policy);
  const scrap = () => (random.oneIn(4) ? random.pick([randomLink, randomUrl])(random) : random.pick(SCRAPS));
  for (const text of random.some(BATCH, BATCH, () => random.some(1, 12, scrap).join(""))) {
    for (const html of [false, true]) attempt({ policy, text, html }, () => checkEditsLieInLinks(other, text, html));
  }
}
