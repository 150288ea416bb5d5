import { pipeline, type Transform } from "node:stream";

type Chunks = AsyncIterable<Buffer>;

const CODINGS = ["gzip", "x-gzip", "deflate", "br"];
/** Each layer costs a decoder, and no real server applies more. */
const MAX_LAYERS = 3;
const GZIP_FIRST_BYTE = 0x1f;

/** RFC 1950: the deflate method, and a checksum over the first two bytes. */
function hasZlibHeader(start: Buffer): boolean {
  return start.length >= 2 && start.readUInt8(0) % 16 === 8 && start.readUInt16BE(0) % 31 === 0;
}

/** Goes by the first bytes where they tell, since servers mix up the labels and workerd unpacks gzip by itself. */
async function createDecoder(coding: string, start: Buffer): Promise<Transform | undefined> {
  const zlib = await import("node:zlib");
  if (coding === "br") return zlib.createBrotliDecompress();
  if (start[0] === GZIP_FIRST_BYTE) return zlib.createGunzip();
  if (hasZlibHeader(start)) return zlib.createInflate();
  return coding === "deflate" ? zlib.createInflateRaw() : undefined;
}

async function* prepend(start: Buffer, rest: AsyncIterator<Buffer>): Chunks {
  yield start;
  yield* { [Symbol.asyncIterator]: () => rest };
}

async function* decodeLayer(chunks: Chunks, coding: string): Chunks {
  const rest = chunks[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 2) {
    const next = await rest.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  // A HEAD, a 204 and a 304 carry the label and no body.
  if (!start.length) return;

  const whole = prepend(start, rest);
  const decoder = await createDecoder(coding, start);
  // An error reaches the reader through the decoder, so the callback has nothing to do.
  yield* decoder ? pipeline(whole, decoder, () => {}) : whole;
}

/** Decodes only as far as it is read, and throws if the compressed data is damaged or ends early. */
export function decompress(body: Chunks, contentEncoding = ""): Chunks {
  const labels = contentEncoding.split(",").map((label) => label.trim().toLowerCase());
  const codings = labels.filter((label) => CODINGS.includes(label));
  return codings.slice(-MAX_LAYERS).reduceRight(decodeLayer, body);
}
