// Documents: in generated formats, where the right answer is known, and as a jumble, where only invariants are.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { DOCUMENT_POLICIES, faultIn, randomDocument, randomLink } from "../test/support/documents.js";
import { randomPolicy } from "./policies.js";
import { randomUrl } from "./urls.js";

const BATCH = 100;
const SCRAPS = [
  ..."()[]{}<>\"'`\\|*_~$%&;,.:!?#=/^@ \n\t\0é春。😀",
  ..."\ud800 \ufffd &amp; &#38; &#x &eacute; &x; \\u0026 \\ud83d \\x http https:// // __; ]]> <![CDATA[ <!-- --> <wbr>".split(
    " ",
  ),
  ...['<a href="', "<a href=", "<img srcset='", '">', "</a>", "<script>", "<?xml ", "](", "utm_a=", "\r\n "],
];

/** All that changes lies within the links that `findLinks` lists. */
function checkEditsLieInLinks(cleaner, text, html) {
  const output = html ? cleaner.cleanHtml(text) : cleaner.cleanText(text);
  const links = cleaner.findLinks(text, { html });
  let done = 0;
  let found = 0;
  for (const { start, end } of links) {
    assert.ok(done <= start && start < end && end <= text.length, "links overlap or leave the text");
    const at = output.indexOf(text.slice(done, start), found);
    assert.ok(done ? at >= 0 : at === 0, "text before a link changed");
    found = at + start - done;
    done = end;
  }
  assert.ok(output.slice(found).endsWith(text.slice(done)), "text after the last link changed");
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

  const policy = random.oneIn(2) ? randomPolicy(random) : known;
  const other = createCleaner(policy);
  const scrap = () => (random.oneIn(4) ? random.pick([randomLink, randomUrl])(random) : random.pick(SCRAPS));
  for (const text of random.some(BATCH, BATCH, () => random.some(1, 12, scrap).join(""))) {
    for (const html of [false, true]) attempt({ policy, text, html }, () => checkEditsLieInLinks(other, text, html));
  }
}
