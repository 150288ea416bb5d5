import type { StoredFile } from "../contract/path-file.ts";

export type { StoredFile };

/** A file that is being written. Nothing has its name until `keep`. */
export interface NewFile {
  path: string;
  write(chunk: Uint8Array): Promise<void>;
  keep(): Promise<void>;
  /** Removes all that was written. It does nothing after `keep`, and never rejects. */
  discard(): Promise<void>;
}

export interface CreateOptions {
  /** Only the file's owner may read it. */
  isPrivate?: boolean;
}

/**
 * One caller's files. A path is relative to the caller's folder or absolute inside it. Each method throws a `Failure`
 * for a path that leads outside, and for a file that cannot be used.
 */
export interface Files {
  find(path: string): Promise<StoredFile>;
  /** Refuses a name that is taken, now and again at `keep`. Missing folders are made at `keep`. */
  create(path: string, options?: CreateOptions): Promise<NewFile>;
}

/** Gives the files of the whole folder, or of a subfolder that need not exist yet. */
export type OpenFolder = (subfolder?: string) => Promise<Files>;
