// The two SQLite databases that a Worker can have. Each runs one statement at a time, so each statement is atomic.
import { CREATE_TABLE, type Database, type Row } from "../stores/sql.ts";

type Value = string | number;

export interface D1Database {
  prepare(statement: string): { bind(...values: Value[]): { all(): Promise<{ results: Row[] }> } };
}

/** A Durable Object's own. */
export interface ObjectStorage {
  sql: { exec(statement: string, ...values: Value[]): { toArray(): Row[] } };
  get(key: string): Promise<unknown>;
  put(key: string, value: string): Promise<void>;
}

function createSqlite(run: Database["query"]): Database {
  return {
    now: "CAST(unixepoch('subsec') * 1000 AS integer)",
    async prepare() {
      for (const statement of CREATE_TABLE) await run(statement, []);
    },
    // To SQLite `$1` is a name, and `?1` a position.
    query: (statement, values) => run(statement.replace(/\$(?=\d)/g, "?"), values),
    close: async () => {},
  };
}

export function connectToD1(d1: D1Database): Database {
  return createSqlite(async (statement, values) => {
    const bound = d1.prepare(statement).bind(...values);
    return (await bound.all()).results;
  });
}

export function connectToObjectStorage({ sql }: ObjectStorage): Database {
  return createSqlite(async (statement, values) => sql.exec(statement, ...values).toArray());
}
