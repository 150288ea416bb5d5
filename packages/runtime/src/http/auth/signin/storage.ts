import type { Runtime } from "../../../call/scope.ts";
import { DAY_MS, IDLE_MS, openRecords } from "./records.ts";

/** The part of Workers KV that the library uses. Times are in seconds. */
export interface Namespace {
  get(key: string, options?: { type?: string }): Promise<unknown>;
  put(key: string, text: string, options?: { expiration?: number; expirationTtl?: number }): Promise<void>;
  delete(key: string): Promise<void>;
  list(): Promise<{ keys: never[]; list_complete: true }>;
}

export interface Storage {
  namespace: Namespace;
  /** Makes a client known for a day, as registering does. `client` has the library's shape. */
  addClient(client: { clientId: string }): Promise<void>;
  /** Keeps a client that someone has signed in with. */
  keepClient(clientId: string): Promise<void>;
}

/** Anyone can register, so what nobody signs in with goes soon. */
const NEW_CLIENT_MS = DAY_MS;
const USED_CLIENT_MS = 90 * DAY_MS;

const buildClientKey = (clientId: string): string => `client:${clientId}`;

/** The library's records, in the server's store. `onRevoked` gets the id of each sign-in whose grant is deleted. */
export function openStorage(runtime: Runtime, onRevoked: (id: string) => Promise<void>): Storage {
  const records = openRecords(runtime, "oauth");
  const newClients = openRecords(runtime, "new-client");
  const isClient = (key: string): boolean => key.startsWith(buildClientKey(""));

  async function read(key: string): Promise<string | undefined> {
    const recent = isClient(key) ? await newClients.get(key) : undefined;
    return recent ?? records.get(key);
  }

  const namespace: Namespace = {
    async get(key, { type } = {}) {
      const text = await read(key);
      if (text === undefined) return null;
      return type === "json" ? JSON.parse(text) : text;
    },
    put(key, text, { expiration, expirationTtl } = {}) {
      if (isClient(key)) return newClients.put(key, text, NEW_CLIENT_MS);
      if (expiration) return records.put(key, text, expiration * 1000 - Date.now());
      return records.put(key, text, expirationTtl ? expirationTtl * 1000 : IDLE_MS);
    },
    async delete(key) {
      const [kind, id] = key.split(":");
      if (kind === "grant" && id) await onRevoked(id);
      await records.take(key);
    },
    // The library lists a revoked grant's access tokens to delete them. Here they open nothing once the account is gone.
    list: async () => ({ keys: [], list_complete: true }),
  };

  return {
    namespace,
    addClient: (client) => namespace.put(buildClientKey(client.clientId), JSON.stringify(client)),
    async keepClient(clientId) {
      const key = buildClientKey(clientId);
      const text = await read(key);
      if (text) await records.put(key, text, USED_CLIENT_MS);
    },
  };
}
