// Finds the stretches of HTML or XML that may hold links, in one piece or in many.
import { QuoteType, Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { RegionField, Syntax } from "../../assembly/layout.ts";
import type { Regions } from "./scan.ts";

const NO_LINK = -1;
/** A feed says with `isPermaLink="false"` that a `guid` is only a name. */
const PERMALINK_FLAG = -2;
/** No name of interest is longer. */
const LONGEST_NAME = 16;
const STARTS_LIKE_XML = /^\W*?<(?:\?xml|rss|feed|urlset|sitemapindex|opml)\b/;
const BATCH_LENGTH = 512 * RegionField.Count;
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
    case "ispermalink":
      return PERMALINK_FLAG;
    default:
      return NO_LINK;
  }
}

/** Its text is code, form data, unparsed markup, or the name by which a feed's readers know an entry. */
function isOpaque(element: string): boolean {
  switch (element) {
    case "script":
    case "style":
    case "textarea":
    case "xmp":
    case "iframe":
    case "noembed":
    case "noframes":
    case "plaintext":
    case "id":
      return true;
    default:
      return false;
  }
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
  /** The piece being read, after enough of the one before to hold a name, and where that starts. */
  #recent = "";
  #recentStart = 0;
  #batchLength = Number.POSITIVE_INFINITY;
  #element = "";
  #opaqueElement = "";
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
    const kept = this.#recent.slice(-LONGEST_NAME);
    this.#recentStart += this.#recent.length - kept.length;
    this.#recent = kept + piece;
    this.#tokenizer.write(piece);
  }

  end(): void {
    this.#tokenizer.end();
  }

  /** The regions of a whole document, a few at a time, which spares a long array. */
  *readAll(html: string): Generator<Regions> {
    this.#batchLength = BATCH_LENGTH;
    for (this.write(html); !this.#tokenizer.running; this.#tokenizer.resume()) yield this.regions.splice(0);
    this.end();
    yield this.regions;
  }

  #nameAt(start: number, end: number): string {
    if (end - start > LONGEST_NAME) return "";
    return this.#recent.slice(start - this.#recentStart, end - this.#recentStart).toLowerCase();
  }

  onopentagname(start: number, end: number): void {
    const element = this.#nameAt(start, end);
    this.#element = element;
    if (!this.#opaqueElement && (isOpaque(element) || (this.#sparesCode && showsCode(element)))) {
      this.#opaqueElement = element;
    }
  }

  onclosetag(start: number, end: number): void {
    this.settled = end;
    const opaque = this.#opaqueElement;
    if (opaque && (!showsCode(opaque) || this.#nameAt(start, end) === opaque)) this.#opaqueElement = "";
  }

  onselfclosingtag(end: number): void {
    this.settled = end;
    if (this.#isXml && this.#element === this.#opaqueElement) this.#opaqueElement = "";
  }

  onopentagend(end: number): void {
    this.settled = end;
    if (this.regions.length >= this.#batchLength) this.#tokenizer.pause();
  }

  onattribname(start: number, end: number): void {
    this.settled = end;
    this.#syntax = syntaxOfAttribute(this.#nameAt(start, end), this.#element);
    this.#valueStart = 0;
  }

  onattribdata(start: number, end: number): void {
    this.#valueStart ||= start;
    this.#valueEnd = end;
    if (this.#syntax === NO_LINK) this.settled = end;
  }

  onattribend(quote: QuoteType): void {
    const syntax = this.#syntax;
    if (syntax === NO_LINK || !this.#valueStart) return;
    if (syntax !== PERMALINK_FLAG) {
      const isQuotedUrl = syntax === Syntax.Url && quote === QuoteType.Double;
      this.regions.push(this.#valueStart, this.#valueEnd, isQuotedUrl ? Syntax.QuotedUrl : syntax);
    } else if (this.#nameAt(this.#valueStart, this.#valueEnd) === "false") this.#opaqueElement ||= this.#element;
  }

  ontext(start: number, end: number): void {
    // Where the document ends inside a tag, the tokenizer reports a text that starts at -1.
    if (start < 0) return;
    this.settled = end;
    if (this.#opaqueElement) return;
    const { regions } = this;
    const last = regions.length - RegionField.Count;
    // A text comes in parts where it has a stray `<`, or spans two pieces.
    if (last >= 0 && regions[last + RegionField.End] === start) regions[last + RegionField.End] = end;
    else regions.push(start, end, Syntax.MarkupText);
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.settled = end;
    if (!this.#opaqueElement) this.regions.push(start, end - closerLength, Syntax.Cdata);
  }

  oncomment(_start: number, end: number): void {
    this.settled = end;
  }

  onattribentity(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}
