import postgres from "postgres";
import { TIMEOUT_MS } from "./backend.ts";
import { CREATE_TABLE, type Database, TABLE } from "./sql.ts";

const TIMEOUT_SECONDS = TIMEOUT_MS / 1000;

/**
 * Once the table exists, a role needs no right to make it. The lock is for replicas that start together.
 * Supabase publishes every table that lacks row security through its REST API; the table's owner is exempt from it.
 */
const PREPARE = `DO $$ BEGIN
  IF to_regclass('${TABLE}') IS NULL THEN
    PERFORM pg_advisory_xact_lock(hashtext('${TABLE}'));
    ${CREATE_TABLE.join(";\n")};
    ALTER TABLE ${TABLE} ENABLE ROW LEVEL SECURITY;
  END IF;
END $$`;

export function connectToPostgres(url: string): Database {
  const sql = postgres(url, {
    max: 4,
    connect_timeout: TIMEOUT_SECONDS,
    query_timeout: TIMEOUT_SECONDS,
    cancel_timeout: TIMEOUT_SECONDS / 2,
    // The store has its own pace for trying again.
    backoff: () => 0,
    unref_sockets: true,
    fetch_types: false,
    // Poolers in transaction mode, such as Supabase's, can handle neither prepared statements nor a pipeline.
    prepare: false,
    max_pipeline: 1,
    // The library would print them to stdout, which belongs to the protocol.
    onnotice: () => {},
  });
  return {
    now: "(extract(epoch FROM statement_timestamp()) * 1000)::bigint",
    async prepare() {
      await sql.unsafe(PREPARE);
    },
    query: (statement, values) => sql.unsafe(statement, values),
    close: () => sql.end({ timeout: TIMEOUT_SECONDS }),
  };
}
