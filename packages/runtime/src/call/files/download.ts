/** A reply on its way into a file. One that fits in memory is decoded and redacted like any other. */
import type { SavedFile } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import type { NewFile } from "../../host/files.ts";
import type { HttpReply, Overflow, ReplyHeaders } from "../../host/transport.ts";
import { toJson } from "../../util/json.ts";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import { REDACTED } from "../redactor.ts";
import { type Accepted, accept, incomplete } from "../reply/accepted.ts";
import type { Payload } from "../reply/payload.ts";
import { redact, redactHeaders } from "../reply/redact.ts";
import { UNKNOWN_TYPE } from "../request/files.ts";
import type { Scope } from "../scope.ts";
import { readFileName } from "./file-name.ts";
import { createFilter, type Filter } from "./filter.ts";
import { refuseLargeFile } from "./folder.ts";

const TYPES = { json: "application/json", text: "text/plain", bytes: UNKNOWN_TYPE, empty: UNKNOWN_TYPE };

function writePayload(payload: Payload): Buffer {
  if (payload.kind === "empty") return Buffer.alloc(0);
  if (payload.kind === "bytes") return payload.bytes;
  if (payload.kind === "text") return Buffer.from(payload.text);
  const { value, isLines } = payload;
  if (isLines && Array.isArray(value)) return Buffer.from(value.map((item) => `${toJson(item)}\n`).join(""));
  return Buffer.from(toJson(value));
}

export class Download {
  readonly file: NewFile;
  readonly #scope: Scope;
  #bytes = 0;
  #filter: Filter | undefined;
  /** What stopped the stream. It is thrown only later, when a write has been logged as accepted. */
  #problem: unknown;
  /** The body as it arrived, if it holds no secret. */
  #original: Buffer | undefined;

  constructor(scope: Scope, file: NewFile) {
    this.#scope = scope;
    this.file = file;
  }

  /** The reply was too large to hold, so only the file has it. */
  get isStreamed(): boolean {
    return this.#filter !== undefined;
  }

  createOverflow(route: Route): Overflow {
    const take: Overflow["take"] = async (chunk, headers) => {
      try {
        if (!this.#filter) {
          this.#filter = createFilter(this.#scope.redactor, route, chunk, headers["content-type"]);
          this.#checkSize(Number(headers["content-length"]));
        }
        await this.#write(this.#filter.push(chunk));
        return true;
      } catch (error) {
        this.#problem = error;
        return false;
      }
    };
    return { take, hasBegun: () => this.isStreamed };
  }

  /** Takes the place of decoding and redacting. */
  accept(route: Route, reply: HttpReply): Accepted {
    const scope = this.#scope;
    const { status, headers, stopped } = reply;
    const isOpenStream = stopped === "time" && isStream(mediaTypeIn(headers["content-type"]));
    if (stopped && (this.isStreamed || !isOpenStream)) this.#problem ??= incomplete(scope, route, reply);
    if (this.isStreamed) {
      return { status, headers: redactHeaders(scope.redactor, route, headers), payload: { kind: "empty" } };
    }
    // The budget of a result would cut a stream short.
    const settings = { ...scope.runtime.settings, MAX_RESULT_BYTES: reply.body.length };
    const accepted = accept({ ...scope, runtime: { ...scope.runtime, settings } }, route, reply);
    const redacted = redact(scope, route, accepted);
    if (!stopped && redacted.payload === accepted.payload) this.#original = reply.body;
    return redacted;
  }

  /** Gives the file its name, or throws and leaves none. */
  async finish({ payload, headers }: Accepted): Promise<SavedFile> {
    if (this.#problem) throw this.#problem;
    await this.#write(this.#filter?.end() ?? this.#hideMinted(this.#original ?? writePayload(payload), payload));
    await this.file.keep();
    return this.#describe(headers, payload);
  }

  /** The result shows a minted secret once; a file would keep it. */
  #hideMinted(bytes: Buffer, payload: Payload): Buffer {
    const { minted } = this.#scope.redactor;
    if (!minted.size || payload.kind === "bytes") return bytes;
    let text = writePayload(payload).toString();
    for (const secret of minted) text = text.replaceAll(toJson(secret).slice(1, -1), REDACTED);
    return Buffer.from(text);
  }

  #describe(headers: ReplyHeaders, { kind }: Payload): SavedFile {
    const type = mediaTypeIn(headers["content-type"]) || TYPES[kind];
    const saved: SavedFile = { path: this.file.path, bytes: this.#bytes, type };
    const filename = readFileName(headers);
    if (filename) saved.filename = filename;
    return saved;
  }

  #checkSize(bytes: number): void {
    if (bytes > this.#scope.runtime.settings.MAX_FILE_BYTES) throw refuseLargeFile(this.#scope, "The reply");
  }

  async #write(chunk: Buffer): Promise<void> {
    this.#bytes += chunk.length;
    this.#checkSize(this.#bytes);
    if (chunk.length) await this.file.write(chunk);
  }
}

/** A write that has happened is no failure, and its reply is shown if it is at hand. */
export function explainUnsaved(error: unknown, isRead: boolean, reply: Accepted): Accepted {
  if (!(error instanceof Failure)) throw error;
  if (isRead) throw new Failure(error.reason, `Nothing was saved. ${error.message}`, error.status);
  const problem = error.message.replace(/ Try again\.$/, "");
  return { ...reply, note: `The write was accepted, so do not send it again. Its reply was not saved. ${problem}` };
}
