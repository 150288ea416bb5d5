import { sha256 } from "../../util/hash.ts";
import { type Backend, checkVersion, type Entries, FORMAT_VERSION } from "./backend.ts";
import { slidingWindow } from "./window.ts";

export type Row = Record<string, unknown>;

/** A database that speaks PostgreSQL's or SQLite's dialect. */
export interface Database {
  /** An expression for the database's own time in milliseconds, so that the replicas' clocks do not matter. */
  now: string;
  /** Makes the table if it is missing. */
  prepare(): Promise<void>;
  /** Runs one statement, whose parameters are written `$1`, `$2` and so on. */
  query(statement: string, values: (string | number)[]): Promise<Row[]>;
  close(): Promise<void>;
}

export const TABLE = "opmint_store";

export const CREATE_TABLE = [
  `CREATE TABLE IF NOT EXISTS ${TABLE} (
    id text PRIMARY KEY, version integer NOT NULL, value text NOT NULL, expires_at bigint NOT NULL
  )`,
  `CREATE INDEX IF NOT EXISTS ${TABLE}_expiry ON ${TABLE} (expires_at)`,
];

function readValue([row]: Row[]): string | undefined {
  if (!row) return undefined;
  checkVersion(row.version);
  return String(row.value);
}

/** Each step is one statement, so it needs no transaction. Servers with different prefixes can share the table. */
export function sqlBackend(database: Database, prefix: string): Backend {
  const { now } = database;
  const isLive = `id = $1 AND expires_at > ${now}`;
  const upsert = `INSERT INTO ${TABLE} (id, version, value, expires_at) VALUES ($1, ${FORMAT_VERSION}, $2, ${now} + $3)
    ON CONFLICT (id) DO UPDATE SET version = excluded.version, value = excluded.value, expires_at = excluded.expires_at`;
  let isPrepared = false;

  /** The key is hashed, since it may be longer than an index allows. */
  async function run(statement: string, key: string, ...values: (string | number)[]): Promise<Row[]> {
    const id = `${prefix}:${await sha256(key, "base64url")}`;
    try {
      if (!isPrepared) await database.prepare();
      isPrepared = true;
      return await database.query(statement, [id, ...values]);
    } catch (error) {
      // The database may come back empty.
      isPrepared = false;
      throw error;
    }
  }

  const entries: Entries = {
    get: async (key) => readValue(await run(`SELECT version, value FROM ${TABLE} WHERE ${isLive}`, key)),
    async put(key, text, ttlMs) {
      await run(upsert, key, text, Math.ceil(ttlMs));
    },
    async add(key, text, ttlMs) {
      const rows = await run(`${upsert} WHERE ${TABLE}.expires_at <= ${now} RETURNING id`, key, text, Math.ceil(ttlMs));
      return rows.length > 0;
    },
    async take(key) {
      const statement = `DELETE FROM ${TABLE} WHERE ${isLive} AND version = ${FORMAT_VERSION} RETURNING version, value`;
      return readValue(await run(statement, key));
    },
    async removeIfEqual(key, text) {
      await run(`DELETE FROM ${TABLE} WHERE id = $1 AND value = $2`, key, text);
    },
  };

  async function measureTtl(key: string): Promise<number> {
    const [row] = await run(`SELECT expires_at - ${now} AS ttl FROM ${TABLE} WHERE ${isLive}`, key);
    return Number(row?.ttl ?? 0);
  }

  return {
    ...entries,
    ...slidingWindow(entries, measureTtl),
    async sweep() {
      await database.query(`DELETE FROM ${TABLE} WHERE expires_at <= ${now}`, []);
    },
    close: () => database.close(),
  };
}
