import loadCore from "#core";
import { Failure, MAX_URL_BYTES, type ResultField, WORD } from "../../assembly/layout.ts";
import { DELETE } from "../common/ascii.ts";
import { string } from "../common/check.ts";
import { ALWAYS_FITS, LOOP_BEATS_CHROMIUM } from "../common/lengths.ts";
import { MAX_BYTES_PER_UNIT } from "../common/utf8.ts";
import type { Channel, Core, Services } from "./boundary.ts";
import type { CompiledPolicy } from "./compiled.ts";
import { PolicyStore } from "./policy-store.ts";
import { HostServices } from "./services.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const strictDecoder = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
const LONE_SURROGATE = /\p{Cs}/u;

let coreModule: WebAssembly.Module | undefined;

/** An instance of the core, and the traffic across its boundary. */
export class Engine implements Channel {
  readonly core: Core;
  policy: CompiledPolicy | undefined;
  readonly services = new HostServices(this);
  bytes!: Uint8Array;
  words!: Uint32Array;
  inputAddress = 0;
  /** The same memory, where the host has `Buffer`, which decodes in half the time. */
  #buffer: Buffer | undefined;
  #input!: Uint8Array;
  #inputCapacity = 0;
  readonly #longestLooped = globalThis.navigator?.userAgent?.includes("Chrome/") ? LOOP_BEATS_CHROMIUM : -1;
  readonly #resultIndex: number;
  readonly #policies: PolicyStore;

  constructor() {
    const host: Record<string, (...args: number[]) => unknown> = {
      memoryGrew: () => this.#renewViews(),
      outOfMemory: () => {
        throw new RangeError("urlwash is out of WebAssembly memory");
      },
    };
    coreModule ??= loadCore();
    for (const { name } of WebAssembly.Module.imports(coreModule)) {
      host[name] ??= (a, b, c, d) => this.services[name as keyof Services](a, b, c, d);
    }
    this.core = new WebAssembly.Instance(coreModule, { imports: host }).exports as unknown as Core;
    this.#resultIndex = this.core.resultAddress() / WORD;
    this.#policies = new PolicyStore(this);
    this.reserveInput(ALWAYS_FITS * MAX_BYTES_PER_UNIT);
  }

  #renewViews(): void {
    const { buffer } = this.core.memory;
    this.bytes = new Uint8Array(buffer);
    this.#buffer = globalThis.Buffer?.from(buffer);
    this.words = new Uint32Array(buffer);
    this.#input = new Uint8Array(buffer, this.inputAddress, this.#inputCapacity);
  }

  use(policy: CompiledPolicy): this {
    if (policy !== this.policy) {
      // Loading may evict the current policy and then fail.
      this.policy = undefined;
      this.core.usePolicy(this.#policies.rootOf(policy));
      this.policy = policy;
    }
    return this;
  }

  /** The input buffer, with room for at least `capacity` bytes. Growing it drops what it held. */
  reserveInput(capacity: number): Uint8Array {
    if (capacity > this.#inputCapacity) {
      const larger = Math.max(capacity, 2 * this.#inputCapacity);
      this.inputAddress = this.core.reserveInput(larger) >>> 0;
      this.#inputCapacity = larger;
      this.#renewViews();
    }
    return this.#input;
  }

  /** Writes a URL to the input and returns its length in bytes, or minus a `Failure` that bytes could not show. */
  putUrl(url: string): number {
    // This is kept short, so that engines inline it together with `encodeInto`.
    if (typeof url !== "string" || url.length <= this.#longestLooped || url.length > ALWAYS_FITS) {
      return this.#putUnusual(url);
    }
    const { written } = encoder.encodeInto(url, this.#input);
    return written === url.length ? written : this.#lengthOrFailure(url, written);
  }

  #putUnusual(url: string): number {
    if (typeof url !== "string") string(url, "url");
    if (url.length <= this.#longestLooped && this.#putAscii(url)) return url.length;
    if (url.length > MAX_URL_BYTES) return -Failure.TooLong;
    const { written } = encoder.encodeInto(url, this.reserveInput(url.length * MAX_BYTES_PER_UNIT));
    return this.#lengthOrFailure(url, written);
  }

  #lengthOrFailure(url: string, written: number): number {
    if (written === url.length || written > MAX_URL_BYTES) return written;
    return !this.policy?.acceptsLoneSurrogates && LONE_SURROGATE.test(url) ? -Failure.InvalidCharacter : written;
  }

  /** False where the text is not ASCII, and must be written again. */
  #putAscii(text: string): boolean {
    const input = this.#input;
    let allBits = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      allBits |= unit;
      input[index] = unit;
    }
    return allBits <= DELETE;
  }

  /** Writes bytes after the first `offset` of the input. */
  appendInput(offset: number, bytes: Uint8Array): void {
    const start = this.inputAddress;
    const input = this.reserveInput(offset + bytes.length);
    if (start !== this.inputAddress) this.bytes.copyWithin(this.inputAddress, start, start + offset);
    input.set(bytes, offset);
  }

  reply(text: string): void {
    const bytes = encoder.encode(text);
    const address = this.core.reserveReply(bytes.length) >>> 0;
    this.bytes.set(bytes, address);
  }

  result(field: ResultField): number {
    return this.words[this.#resultIndex + field];
  }

  decodeStrictly(start: number, end: number): string | undefined {
    try {
      return strictDecoder.decode(this.bytes.subarray(start >>> 0, end >>> 0));
    } catch {
      return undefined;
    }
  }

  decode(start: number, end: number): string {
    return (
      this.#buffer?.toString(undefined, start >>> 0, end >>> 0) ??
      decoder.decode(this.bytes.subarray(start >>> 0, end >>> 0))
    );
  }
}

let shared: Engine | undefined;

/** The instance that all cleaners share. It is made on the first call, not on import. */
export function sharedEngine(): Engine {
  shared ??= new Engine();
  return shared;
}

/** The shared instance, set to run this policy. */
export function engineOf(policy: CompiledPolicy): Engine {
  return shared?.policy === policy ? shared : sharedEngine().use(policy);
}
