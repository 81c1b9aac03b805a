// Puts a policy into a bare core, by adding to the sections of its binary format (WebAssembly, chapter 5).
import { EmbeddedField, PAGE_BYTES, WORD } from "../../assembly/layout.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import { compilePolicy } from "../tables/policy.ts";
import type { StandalonePolicy } from "./ahead.ts";

type Bytes = ArrayLike<number>;

const PREAMBLE_BYTES = 8;
const Section = { Custom: 0, Memory: 5, Data: 11, DataCount: 12 };
const Opcode = { End: 0x0b, I32Const: 0x41 };
const ACTIVE_SEGMENT = 0;
/** The memory section starts with the number of memories, and then says that this one has no maximum. */
const ONE_UNBOUNDED_MEMORY = [1, 0];
const MOST_RULES_NAMED = 10;

const encoder = new TextEncoder();

function joined(...parts: Bytes[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** LEB128. The last byte stays under 0x40, so that the number is the same where it is read with a sign. */
function numberOf(value: number): number[] {
  return value < 0x40 ? [value] : [0x80 | (value & 0x7f), ...numberOf(value >>> 7)];
}

/** The number that the bytes start with, and the bytes after it. */
function readNumber(bytes: Uint8Array): [value: number, rest: Uint8Array] {
  const length = bytes.findIndex((byte) => byte < 0x80) + 1;
  return [
    bytes.subarray(0, length).reduceRight((value, byte) => value * 0x80 + (byte & 0x7f), 0),
    bytes.subarray(length),
  ];
}

function withLength(bytes: Bytes): Uint8Array {
  return joined(numberOf(bytes.length), bytes);
}

function sectionsOf(bytes: Uint8Array): [id: number, content: Uint8Array][] {
  if (!bytes.length) return [];
  const [length, rest] = readNumber(bytes.subarray(1));
  return [[bytes[0], rest.subarray(0, length)], ...sectionsOf(rest.subarray(length))];
}

/** What assembly/bare/policy.ts reads. */
function segmentOf({ image, suffixList }: CompiledPolicy): Uint8Array {
  const [imageText, suffixListText] = [encoder.encode(image.text), encoder.encode(suffixList)];
  const header = new DataView(new ArrayBuffer(EmbeddedField.Count * WORD));
  header.setUint32(EmbeddedField.ImageSize * WORD, image.size, true);
  header.setUint32(EmbeddedField.ImageLength * WORD, imageText.length, true);
  header.setUint32(EmbeddedField.SuffixListLength * WORD, suffixListText.length, true);
  return joined(new Uint8Array(header.buffer), imageText, suffixListText);
}

/** Many a `regex` in a rule becomes a table or a glob, so only compiling the rule tells whether it needs an engine. */
function refuseRegexes(policy: EffectivePolicy): never {
  const names = policy.rules.flatMap((set) =>
    set.rules
      .filter((rule) => compilePolicy({ ...policy, rules: [{ ...set, rules: [rule] }] }).regexes.length)
      .map(({ id }) => `${JSON.stringify(id)} of ${JSON.stringify(set.name)}`),
  );
  const more = names.length > MOST_RULES_NAMED ? ` and ${names.length - MOST_RULES_NAMED} more` : "";
  throw new TypeError(
    `--target wasm runs no regular expressions, and these rules need one: ${names.slice(0, MOST_RULES_NAMED).join(", ")}${more}`,
  );
}

/** The description and the `notices` go into a custom section, which is what the format has for a comment. */
export function bareModuleOf(standalone: StandalonePolicy, core: Uint8Array, notices: string): Uint8Array {
  const { policy, compiled, description } = standalone;
  if (compiled.regexes.length) refuseRegexes(policy);
  const segment = segmentOf(compiled);
  const sections = new Map(sectionsOf(core.subarray(PREAMBLE_BYTES)));
  const contentOf = (id: number): Uint8Array => sections.get(id) ?? new Uint8Array();

  const [corePages] = readNumber(contentOf(Section.Memory).subarray(ONE_UNBOUNDED_MEMORY.length));
  const pages = corePages + Math.ceil(segment.length / PAGE_BYTES);
  sections.set(Section.Memory, joined(ONE_UNBOUNDED_MEMORY, numberOf(pages)));

  const [segmentCount, segments] = readNumber(contentOf(Section.Data));
  const address = [Opcode.I32Const, ...numberOf(corePages * PAGE_BYTES), Opcode.End];
  const count = joined(numberOf(segmentCount + 1));
  sections.set(Section.Data, joined(count, segments, [ACTIVE_SEGMENT], address, withLength(segment)));
  if (sections.has(Section.DataCount)) sections.set(Section.DataCount, count);

  const comment = encoder.encode(`\n${description.join("\n")}\n\n${notices}\n`);
  sections.set(Section.Custom, joined(withLength(encoder.encode("urlwash")), comment));
  const parts = Array.from(sections, ([id, content]) => joined([id], withLength(content)));
  return joined(core.subarray(0, PREAMBLE_BYTES), ...parts);
}
