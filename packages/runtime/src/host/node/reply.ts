import type { Readable } from "node:stream";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import type { ExchangeOptions, HttpReply, Overflow, ReplyHeaders } from "../transport.ts";
import { decompress } from "./decompress.ts";

const MAX_ERROR_BYTES = 65_536;
/** Enough of a reply to tell text from a binary format. */
const SAMPLE_BYTES = 8192;

export type IncomingReply = Readable & { statusCode?: number | undefined; headers: ReplyHeaders };

type Body = Pick<HttpReply, "body" | "stopped">;

/** Hands each chunk to `take` until that gives false. Tells why the body is not whole, if it is not. */
async function readChunks(
  response: IncomingReply,
  interrupted: AbortSignal,
  take: (chunk: Buffer) => boolean | Promise<boolean>,
): Promise<HttpReply["stopped"]> {
  const chunks = decompress(response, response.headers["content-encoding"])[Symbol.asyncIterator]();
  interrupted.addEventListener("abort", () => response.destroy());
  try {
    while (!interrupted.aborted) {
      const next = await chunks.next().catch(() => undefined);
      if (!next || interrupted.aborted) break;
      if (next.done) return undefined;
      if (!(await take(next.value))) return "size";
    }
    return interrupted.reason === "timeout" ? "time" : "broken";
  } finally {
    // Ends the decoder, which would otherwise go on with what it has been given.
    await chunks.return?.();
  }
}

async function readCapped(response: IncomingReply, interrupted: AbortSignal, maxBytes: number): Promise<Body> {
  const chunks: Buffer[] = [];
  let room = maxBytes;
  const stopped = await readChunks(response, interrupted, (chunk) => {
    chunks.push(chunk.subarray(0, room));
    room -= chunk.length;
    return room >= 0;
  });
  return { body: Buffer.concat(chunks), stopped };
}

/** Joins only the first chunks, since a copy of all would double the memory that they take. */
function joinSample(chunks: readonly Buffer[]): Buffer[] {
  let count = 0;
  for (let size = 0; size < SAMPLE_BYTES && count < chunks.length; count++) size += chunks[count]?.length ?? 0;
  return [Buffer.concat(chunks.slice(0, count)), ...chunks.slice(count)];
}

/** Holds a body of up to `maxBytes`, and hands all of a larger one to `overflow`. */
async function readOverflowing(
  response: IncomingReply,
  interrupted: AbortSignal,
  { maxBytes, overflow }: { maxBytes: number; overflow: Overflow },
  onProgress: () => void,
): Promise<Body> {
  const { headers } = response;
  // Anything else may be a stream that never ends.
  const isFile = headers["content-length"] !== undefined || headers["content-disposition"] !== undefined;
  const held: Buffer[] = [];
  let room = Number(headers["content-length"]) > maxBytes ? Math.min(SAMPLE_BYTES, maxBytes) : maxBytes;
  const stopped = await readChunks(response, interrupted, async (chunk) => {
    if (isFile || overflow.hasBegun()) onProgress();
    if (overflow.hasBegun()) return overflow.take(chunk, headers);
    held.push(chunk);
    room -= chunk.length;
    if (room >= 0) return true;
    for (const piece of joinSample(held.splice(0))) {
      if (!(await overflow.take(piece, headers))) return false;
    }
    return true;
  });
  return { body: Buffer.concat(held), stopped };
}

/** Reads a reply's body within its limits. `interrupted` aborts with the reason `timeout` or `cancelled`. */
export async function readBody(
  method: string,
  response: IncomingReply,
  { maxBytes, maxStreamBytes, onChunk, overflow }: ExchangeOptions,
  interrupted: AbortSignal,
  onProgress: () => void,
): Promise<Body> {
  const { statusCode = 0, headers } = response;
  if (statusCode >= 300) return readCapped(response, interrupted, MAX_ERROR_BYTES);
  if (overflow) return readOverflowing(response, interrupted, { maxBytes, overflow }, onProgress);
  if (onChunk) {
    const stopped = await readChunks(response, interrupted, (chunk) => {
      onChunk(chunk);
      return true;
    });
    return { body: Buffer.alloc(0), stopped };
  }

  const length = method === "HEAD" ? 0 : Number(headers["content-length"]);
  if (isStream(mediaTypeIn(headers["content-type"]))) {
    const isOpenEnded = Number.isNaN(length);
    return readCapped(response, interrupted, isOpenEnded ? Math.min(maxBytes, maxStreamBytes) : maxBytes);
  }
  if (length > maxBytes) return { body: Buffer.alloc(0), stopped: "size" };
  return readCapped(response, interrupted, maxBytes);
}
