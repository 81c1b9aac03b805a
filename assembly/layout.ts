// All that the core and the bindings must agree on. Both compilers read layout/, so it holds only numbers.
//
// A record is a row of 32-bit words, and a `…Field` enum names them; `Count` is the record's size.
// A list is a count and then that many words. A text is a length and then that many bytes.
// A glob is a list of the lower-case texts between its stars.
// Address 0 stands for "none". The compiler leaves the first kilobyte zero, so it reads as an empty list, text or table.

export * from "./layout/bare.js";
export * from "./layout/basics.js";
export * from "./layout/bulk.js";
export * from "./layout/documents.js";
export * from "./layout/form.js";
export * from "./layout/identity.js";
export * from "./layout/image.js";
export * from "./layout/inline-core.js";
export * from "./layout/policy.js";
export * from "./layout/result.js";
export * from "./layout/rules.js";
export * from "./layout/suffixes.js";
export * from "./layout/table.js";
