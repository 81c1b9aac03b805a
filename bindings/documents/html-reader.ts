// Finds the stretches of HTML or XML that may hold links, in one piece or in many.
import { QuoteType, Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { RegionField, Syntax } from "../../assembly/layout.ts";
import type { Regions } from "./scan.ts";

const NO_LINK = -1;
/** Of the names of interest. */
const SHORTEST_NAME = 2;
const LONGEST_NAME = 16;
const STARTS_LIKE_XML = /^\W*?<(?:\?xml|rss|feed|urlset|sitemapindex|opml)\b/;
const PIECE_LENGTH = 30_000;
const LINK_VALUE = '="h';
const START_SAMPLE = 256;

function syntaxOfAttribute(name: string, element: string): number {
  switch (name) {
    case "href":
    case "src":
    case "action":
    case "formaction":
    case "cite":
    case "poster":
    case "data":
    case "background":
    case "xlink:href":
    case "url":
    case "xmlurl":
    case "htmlurl":
      return Syntax.Url;
    case "srcset":
    case "imagesrcset":
      return Syntax.Srcset;
    case "content":
      return element === "meta" ? Syntax.MarkupText : NO_LINK;
    default:
      return NO_LINK;
  }
}

/** Its text is code, form data or unparsed markup. */
function isRawText(element: string): boolean {
  switch (element) {
    case "script":
    case "style":
    case "textarea":
    case "xmp":
    case "iframe":
    case "noembed":
    case "noframes":
    case "plaintext":
      return true;
    default:
      return false;
  }
}

/** Its text is the name by which a feed's readers know an entry. */
function isIdentifier(element: string): boolean {
  return element === "id" || element === "guid" || element.endsWith(":id") || element.endsWith(":guid");
}

/** Its content is read as XML is, also within HTML. */
function isForeign(element: string): boolean {
  return element === "svg" || element === "math";
}

function showsCode(element: string): boolean {
  return element === "pre" || element === "code";
}

export class HtmlReader implements TokenizerCallbacks {
  /** The last may still grow, if it is text. */
  readonly regions: Regions = [];
  /** No region that is still to come starts before this. */
  settled = 0;
  readonly #tokenizer: Tokenizer;
  readonly #isXml: boolean;
  readonly #sparesCode: boolean;
  /** The piece being read, where it starts, and enough of what came before to hold a name. */
  #piece = "";
  #pieceStart = 0;
  #before = "";
  /** How many characters the tokenizer has not been given. */
  #skipped = 0;
  #element = "";
  /** The open element whose text is left, if there is one. */
  #sparedElement = "";
  #foreignDepth = 0;
  #syntax = NO_LINK;
  #valueStart = 0;
  #valueEnd = 0;

  /** `start` is how the document starts. */
  constructor(start: string, sparesCode = false) {
    this.#isXml = STARTS_LIKE_XML.test(start.slice(0, START_SAMPLE));
    this.#sparesCode = sparesCode;
    this.#tokenizer = new Tokenizer({ decodeEntities: false, xmlMode: this.#isXml }, this);
  }

  write(piece: string): void {
    this.#before = (this.#before + this.#piece.slice(-LONGEST_NAME)).slice(-LONGEST_NAME);
    this.#pieceStart += this.#piece.length;
    this.#piece = piece;
    let done = 0;
    // The tokenizer takes a character at a time, and links are much of a page. So where it confirms that a quoted value
    // has begun, it is handed the closing quote next.
    for (let at = piece.indexOf(LINK_VALUE); at >= 0; at = piece.indexOf(LINK_VALUE, done)) {
      const end = at + LINK_VALUE.length;
      this.#tokenizer.write(piece.slice(done, end));
      const isInValue = this.#valueStart === this.#pieceStart + at + '="'.length;
      done = isInValue ? Math.max(piece.indexOf('"', end) - 1, end) : end;
      this.#skipped += done - end;
    }
    this.#tokenizer.write(piece.slice(done));
  }

  end(): void {
    this.#tokenizer.end();
  }

  /** The regions of a whole document, a few at a time, which spares a long array. */
  *readAll(html: string): Generator<Regions> {
    for (let start = 0; start < html.length; start += PIECE_LENGTH) {
      this.write(html.slice(start, start + PIECE_LENGTH));
      yield this.regions.splice(0, this.regions.length - RegionField.Count);
    }
    this.end();
    yield this.regions;
  }

  /** Takes offsets of the tokenizer, which lack what was skipped. Of a long name it gives the end. */
  #nameAt(start: number, end: number): string {
    if (end - start < SHORTEST_NAME) return "";
    const to = end + this.#skipped - this.#pieceStart;
    const from = to - Math.min(end - start, LONGEST_NAME);
    if (from >= 0) return this.#piece.slice(from, to).toLowerCase();
    return (this.#before.slice(from) + this.#piece.slice(0, to)).slice(0, to - from).toLowerCase();
  }

  onopentagname(start: number, end: number): void {
    const element = this.#nameAt(start, end);
    this.#element = element;
    if (!element || this.#sparedElement) return;
    if (isForeign(element)) this.#foreignDepth++;
    else if (isRawText(element) || isIdentifier(element) || (this.#sparesCode && showsCode(element))) {
      this.#sparedElement = element;
    }
  }

  #close(element: string): void {
    const spared = this.#sparedElement;
    if (!spared && this.#foreignDepth && isForeign(element)) this.#foreignDepth--;
    // An identifier holds no other element, and `<id>` in a page may be only a placeholder that is never closed.
    if (element === spared || isIdentifier(spared)) this.#sparedElement = "";
  }

  isInForeignContext(): boolean {
    return this.#foreignDepth > 0;
  }

  onclosetag(start: number, end: number): void {
    this.settled = end + this.#skipped;
    if (this.#sparedElement || this.#foreignDepth) this.#close(this.#nameAt(start, end));
  }

  onselfclosingtag(end: number): void {
    this.settled = end + this.#skipped;
    if (this.#isXml || this.#foreignDepth || isIdentifier(this.#element)) this.#close(this.#element);
  }

  onopentagend(end: number): void {
    this.settled = end + this.#skipped;
  }

  onattribname(start: number, end: number): void {
    this.settled = end + this.#skipped;
    this.#syntax = syntaxOfAttribute(this.#nameAt(start, end), this.#element);
    this.#valueStart = 0;
  }

  onattribdata(start: number, end: number): void {
    this.#valueStart ||= start + this.#skipped;
    this.#valueEnd = end + this.#skipped;
    if (this.#syntax === NO_LINK) this.settled = end + this.#skipped;
  }

  onattribend(quote: QuoteType): void {
    const syntax = this.#syntax;
    if (syntax === NO_LINK || !this.#valueStart) return;
    // In SVG the tokenizer finds tags even in the strings of a script.
    if (this.#sparedElement !== this.#element && isRawText(this.#sparedElement)) return;
    const isQuotedUrl = syntax === Syntax.Url && quote === QuoteType.Double;
    this.regions.push(this.#valueStart, this.#valueEnd, isQuotedUrl ? Syntax.QuotedUrl : syntax);
  }

  ontext(start: number, end: number): void {
    // Where the document ends inside a tag, the tokenizer reports a text that starts at -1.
    if (start < 0) return;
    this.settled = end + this.#skipped;
    if (this.#sparedElement) return;
    const { regions, settled } = this;
    const from = start + this.#skipped;
    const last = regions.length - RegionField.Count;
    // A text comes in parts where it has a stray `<`, or spans two pieces.
    if (last >= 0 && regions[last + RegionField.End] === from) regions[last + RegionField.End] = settled;
    else regions.push(from, settled, Syntax.MarkupText);
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.settled = end + this.#skipped;
    if (!this.#sparedElement) this.regions.push(start + this.#skipped, this.settled - closerLength, Syntax.Cdata);
  }

  oncomment(_start: number, end: number): void {
    this.settled = end + this.#skipped;
  }

  onattribentity(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}
