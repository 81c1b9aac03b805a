// What Safari has and the shell of its engine lacks. It runs before whatwg-url is loaded, which needs the first two.

const escapeOf = (byte) => `%${byte.toString(16).padStart(2, "0")}`;
/** A whole UTF-8 sequence, or else the longest start of one, or else one byte: what becomes a single U+FFFD. */
const SEQUENCE =
  /%(?:c[2-9a-f]|d.)%[89ab].|%(?:e0%[ab].|ed%[89].|e[1-9a-cef]%[89ab].)(?:%[89ab].)?|%(?:f0%[9ab].|f[1-3]%[89ab].|f4%8.)(?:%[89ab].){0,2}|%../g;

globalThis.TextEncoder = class {
  encode(text = "") {
    return Uint8Array.from(unescape(encodeURIComponent(text.toWellFormed())), (byte) => byte.charCodeAt(0));
  }

  encodeInto(text, target) {
    const bytes = this.encode(text);
    target.set(bytes);
    return { read: text.length, written: bytes.length };
  }
};

globalThis.TextDecoder = class {
  constructor(_encoding, { fatal = false } = {}) {
    this.fatal = fatal;
  }

  decode(bytes) {
    return Array.from(bytes, escapeOf)
      .join("")
      .replace(SEQUENCE, (escapes) => {
        try {
          return decodeURIComponent(escapes);
        } catch (error) {
          if (this.fatal) throw error;
          return "\ufffd";
        }
      });
  }
};

globalThis.URL = require("whatwg-url").URL;
