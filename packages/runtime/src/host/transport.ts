import type { Lookup } from "../contract/extension.ts";

/** The most that a reply's headers may hold. Long cookies and policies pass Node's default of 16 KiB. */
export const MAX_HEADER_BYTES = 131_072;

/** A body that is too large to hold. */
export interface StreamedBody {
  size: number;
  /** Gives the bytes anew each time. What it throws ends the request. */
  read(): AsyncIterable<Uint8Array>;
}

export function isStreamedBody(body: HttpRequest["body"]): body is StreamedBody {
  return typeof body === "object" && "read" in body;
}

export interface HttpRequest {
  method: string;
  url: string;
  /** By lower-case name. */
  headers: ReadonlyMap<string, string>;
  body?: string | Uint8Array | StreamedBody | undefined;
}

type SingleHeader = "content-encoding" | "content-length" | "content-type" | "location" | "retry-after";

/** By lower-case name. Repeated headers are joined with commas, but for `set-cookie`. */
export interface ReplyHeaders extends Partial<Record<SingleHeader, string>> {
  "set-cookie"?: string[];
  [name: string]: string | string[] | undefined;
}

export interface HttpReply {
  status: number;
  headers: ReplyHeaders;
  /** Decompressed. */
  body: Buffer;
  /** Why the body is not whole. */
  stopped?: "size" | "time" | "broken" | undefined;
}

/** Both in PEM. */
export interface ClientCertificate {
  cert: string;
  key: string;
}

/** Takes the whole body of a successful reply that turns out to be over `maxBytes`. */
export interface Overflow {
  hasBegun(): boolean;
  /** `false` ends the request. */
  take(chunk: Buffer, headers: ReplyHeaders): Promise<boolean>;
}

export interface ExchangeOptions {
  timeoutMs: number;
  /** While a file is moving, `timeoutMs` counts from its last chunk, up to this time on the clock of `Date.now()`. */
  transferDeadline?: number | undefined;
  /** Counted after decompression. */
  maxBytes: number;
  /** For a stream, of which no more is read than could be shown. */
  maxStreamBytes: number;
  /** The request changes nothing, so it does no harm if the platform sends it twice. */
  isRepeatable?: boolean | undefined;
  signal?: AbortSignal | undefined;
  lookup?: Lookup | undefined;
  certificate?: ClientCertificate | undefined;
  /** Takes a successful reply's body in place of `body`, with no cap. What it throws ends the request. */
  onChunk?: ((chunk: Buffer) => void) | undefined;
  overflow?: Overflow | undefined;
}

export interface Transport {
  /** Sends one request, with no redirect and no retry. Rejects with `NoReply` if no reply begins. */
  exchange(request: HttpRequest, options: ExchangeOptions): Promise<HttpReply>;
}

/** No reply began. */
export class NoReply extends Error {
  readonly kind: "timeout" | "cancelled" | "network";
  /** False only on proof that the request never left. */
  readonly mayHaveArrived: boolean;

  constructor(kind: NoReply["kind"], mayHaveArrived: boolean, cause?: unknown) {
    super(kind, { cause });
    this.kind = kind;
    this.mayHaveArrived = mayHaveArrived;
  }
}
