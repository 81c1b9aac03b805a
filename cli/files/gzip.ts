// gzip through Node's zlib, which works on threads of its own.
import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";

const CHUNK_BYTES = MEBIBYTE / 4;

export async function* gunzippedChunks(path: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  try {
    // Either stream's error reaches the reader of the last.
    yield* pipeline(createReadStream(path, { highWaterMark: CHUNK_BYTES }), gunzip, () => {});
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith("Z_") ? new Failure(`is named as gzip, but is damaged or is none (${message})`) : error;
  }
  if (gunzip.bytesWritten >= statSync(path).size) return;
  // zlib passes over whatever follows a zero, which is right only for the padding of tapes and of some archivers.
  for await (const rest of createReadStream(path, { start: gunzip.bytesWritten })) {
    if ((rest as Buffer).some(Boolean)) throw new Failure("has other data after its gzip data");
  }
}

/** Makes one gzip stream of what it is given in turn. */
export class Compressor {
  readonly #gzip = createGzip({ chunkSize: CHUNK_BYTES });
  readonly #pieces: Buffer[] = [];

  constructor() {
    this.#gzip.on("data", (piece: Buffer) => this.#pieces.push(piece));
  }

  /** Returns as much of the stream as is ready. */
  async push(bytes: Uint8Array): Promise<Buffer> {
    await new Promise((resolve) => this.#gzip.write(bytes, resolve));
    return Buffer.concat(this.#pieces.splice(0));
  }

  async end(): Promise<Buffer> {
    await new Promise((resolve, reject) => this.#gzip.once("end", resolve).once("error", reject).end());
    return Buffer.concat(this.#pieces.splice(0));
  }
}
