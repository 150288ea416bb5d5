import { isObject } from "../util/json.ts";
import { Failure } from "./failure.ts";

/** A file as it was when it was found. */
export interface StoredFile {
  /** As results show it: relative to the folder, with forward slashes. */
  path: string;
  size: number;
  /** Differs once the file has been changed or replaced. */
  version: string;
  /** Its bytes, anew each time. It throws before the last chunk if the file is no longer this version. */
  read(): AsyncIterable<Uint8Array>;
}

/** A file argument that was given by its path. It is found before the gate, and read only while it is sent. */
export class PathFile {
  readonly path: string;
  readonly filename: string;
  /** The overlay's limit for the argument. */
  readonly #maxBytes: number;
  #stored: StoredFile | undefined;
  #base64: string | undefined;

  constructor(path: string, filename?: string, maxBytes = Number.POSITIVE_INFINITY) {
    this.path = path;
    this.filename = filename ?? path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
    this.#maxBytes = maxBytes;
  }

  get stored(): StoredFile | undefined {
    return this.#stored;
  }

  requireStored(): StoredFile {
    if (!this.#stored) throw new Error("A file was used before it was found.");
    return this.#stored;
  }

  /** For hand-written code that looks inside a file. */
  get content_base64(): string {
    if (this.#base64 !== undefined) return this.#base64;
    throw new Failure("too-large", `The file ${JSON.stringify(this.path)} is too large for this tool to read.`);
  }

  attach(stored: StoredFile): void {
    if (stored.size > this.#maxBytes) {
      const problem = `The file ${JSON.stringify(stored.path)} holds more than ${this.#maxBytes} bytes`;
      throw new Failure("invalid", `Nothing was sent. ${problem}: it has ${stored.size}.`);
    }
    this.#stored = stored;
  }

  hold(bytes: Buffer): void {
    this.#base64 = bytes.toString("base64");
  }
}

/** The schemas that take a `PathFile`, each with its limit in bytes. */
export const pathFileLimits = new WeakMap<object, number>();

/** Reads `{ path }` or `{ path, filename }`. A model may leave the properties that it does not use blank. */
export function parsePathFile(value: unknown, maxBytes?: number): PathFile | undefined {
  if (!isObject(value)) return undefined;
  const used = Object.entries(value).filter(([, member]) => member !== null && member !== "");
  const { path, filename, ...others } = Object.fromEntries(used);
  if (typeof path !== "string" || Object.keys(others).length) return undefined;
  if (filename !== undefined && typeof filename !== "string") return undefined;
  return new PathFile(path, filename, maxBytes);
}

export function listPathFiles(value: unknown): PathFile[] {
  if (value instanceof PathFile) return [value];
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return Object.values(value).flatMap(listPathFiles);
}
