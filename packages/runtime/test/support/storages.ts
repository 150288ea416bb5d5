// The real storages behind `STORE_URL`. Each `start` gives an empty one, which goes when the test ends.
import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Redis } from "ioredis";
import postgres from "postgres";
import { onTestFinished } from "vitest";
import { freePort, startProgram } from "../../../../test/support/programs.ts";
import { findRequired } from "../../../../test/support/required.ts";

const REDIS = findRequired("REDIS_BIN", "redis-server");
const POSTGRES = findRequired("POSTGRES_BIN", "postgres");
const PASSWORD = "store/pass@word";
const NOBODY = 65534;

function makeScratch() {
  const scratch = mkdtempSync(join(tmpdir(), "opmint-store-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  return scratch;
}

async function startFolder() {
  const scratch = makeScratch();
  const folder = join(scratch, "the store");
  const aside = join(scratch, "aside");
  const listFiles = () => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  return {
    url: pathToFileURL(folder).href,
    folder,
    // A file in the folder's place fails every access, even root's.
    async stop() {
      renameSync(folder, aside);
      writeFileSync(folder, "");
    },
    async restart() {
      rmSync(folder);
      renameSync(aside, folder);
    },
    flush: async () => rmSync(folder, { recursive: true }),
    count: async () => listFiles().length,
  };
}

/** It saves its data when stopped, as a deployed one would. */
async function startRedis() {
  const port = await freePort();
  const cwd = makeScratch();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--requirepass", PASSWORD];
  const start = () => startProgram(REDIS, args, { cwd, ready: /Ready to accept/ });
  let program = await start();
  onTestFinished(() => program.stop("SIGKILL").then(() => {}));
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/1`;
  function send(...command) {
    const redis = new Redis(url);
    return redis.call(...command).finally(() => redis.disconnect());
  }
  return {
    url,
    stop: () => program.stop(),
    freeze: () => process.kill(program.pid, "SIGSTOP"),
    async restart() {
      program = await start();
    },
    flush: () => send("FLUSHALL"),
    count: () => send("DBSIZE"),
  };
}

/** PostgreSQL refuses to run as root. */
function asPlainUser(dir, command) {
  if (process.getuid?.() !== 0) return command;
  chownSync(dir, NOBODY, NOBODY);
  return ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", ...command];
}

async function startPostgres() {
  const port = await freePort();
  const cwd = makeScratch();
  writeFileSync(join(cwd, "password"), PASSWORD);
  const initdb = join(dirname(POSTGRES), "initdb");
  const initArgs = [
    "-D",
    "data",
    "-U",
    "owner",
    "--pwfile=password",
    "--auth=scram-sha-256",
    "--no-sync",
    "-E",
    "UTF8",
  ];
  const [init, ...rest] = asPlainUser(cwd, [initdb, ...initArgs, "--no-locale"]);
  execFileSync(init, rest, { cwd });

  const [server, ...args] = asPlainUser(cwd, [
    POSTGRES,
    "-D",
    "data",
    "-h",
    "127.0.0.1",
    "-p",
    `${port}`,
    "-k",
    "",
    "-F",
  ]);
  const start = () => startProgram(server, args, { cwd, ready: /ready to accept/ });
  let program = await start();
  let frozen = [];
  onTestFinished(async () => {
    for (const pid of frozen) process.kill(pid, "SIGCONT");
    await program.stop("SIGQUIT");
  });
  const url = `postgres://owner:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`;
  function query(statement) {
    const sql = postgres(url);
    return sql.unsafe(statement).finally(() => sql.end());
  }
  return {
    url,
    query,
    stop: () => program.stop("SIGINT"),
    async freeze() {
      const others = await query(
        "SELECT pid FROM pg_stat_activity WHERE usename = 'owner' AND pid <> pg_backend_pid()",
      );
      frozen = [program.pid, ...others.map(({ pid }) => pid)];
      for (const pid of frozen) process.kill(pid, "SIGSTOP");
    },
    async restart() {
      program = await start();
    },
    flush: () => query("TRUNCATE opmint_store"),
    count: async () => Number((await query("SELECT count(*) FROM opmint_store"))[0].count),
  };
}

export const FOLDER = { name: "a folder", event: "store", isMissing: false, start: startFolder };
export const POSTGRESQL = {
  name: "PostgreSQL",
  event: "store",
  variable: "API_STORE_URL",
  isMissing: !POSTGRES,
  start: startPostgres,
};
export const REDIS_SERVER = {
  name: "Redis",
  event: "redis",
  variable: "API_REDIS_URL",
  isMissing: !REDIS,
  start: startRedis,
};
export const STORAGES = [FOLDER, POSTGRESQL, REDIS_SERVER];
