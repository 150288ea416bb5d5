import type { Lookup } from "../contract/extension.ts";

/** The most that a reply's headers may hold. Long cookies and policies pass Node's default of 16 KiB. */
export const MAX_HEADER_BYTES = 131_072;

export interface HttpRequest {
  method: string;
  url: string;
  /** By lower-case name. */
  headers: ReadonlyMap<string, string>;
  body?: string | Uint8Array | undefined;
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

export interface ExchangeOptions {
  timeoutMs: number;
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
