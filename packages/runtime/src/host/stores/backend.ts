/** The version of an entry in a folder or a table. */
export const FORMAT_VERSION = 1;
/** A backend that takes longer to answer counts as down. */
export const TIMEOUT_MS = 2000;

/** Text under keys, each kept for a while. Every method is one atomic step, and rejects when the backend is down. */
export interface Entries {
  get(key: string): Promise<string | undefined>;
  put(key: string, text: string, ttlMs: number): Promise<void>;
  /** Like `put`, unless the key is in use. Gives whether it was free. */
  add(key: string, text: string, ttlMs: number): Promise<boolean>;
  /** Reads and removes. */
  take(key: string): Promise<string | undefined>;
  removeIfEqual(key: string, text: string): Promise<void>;
}

/** What a kind of storage supplies, for `sharedStore` to make a store of. */
export interface Backend extends Entries {
  /** As in `Store`. */
  takeRate(caller: string, perMinute: number): Promise<number>;
  peekRate(caller: string, perMinute: number): Promise<number>;
  /** Removes expired entries. Left out where they go by themselves. */
  sweep?(): Promise<void>;
  close(): Promise<void>;
}

/** An entry from a later release is neither read nor taken for a missing one. */
export function checkVersion(version: unknown): void {
  if (version === FORMAT_VERSION) return;
  throw new Error(`The store holds an entry in format ${version}, which this release cannot read. Update the server.`);
}
