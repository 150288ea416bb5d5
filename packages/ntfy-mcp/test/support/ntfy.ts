import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type ConnectOptions, connect, type Sdk } from "../../../../test/support/clients.ts";
import { freePort, startProgram } from "../../../../test/support/programs.ts";
import { findRequired } from "../../../../test/support/required.ts";

export const NTFY = findRequired("NTFY_BIN", "ntfy");
/** 2.11, which Debian 13 ships. */
export const OLD_NTFY = findRequired("NTFY_OLD_BIN", "ntfy-2.11");
export const BIN = join(import.meta.dirname, "../../dist/main.js");
/** May use the topics that begin with `alerts`. */
export const ACCOUNT = { username: "bot", password: "correct horse", token: `tk_${"a1".repeat(14)}z` };

let topics = 0;
export const newTopic = (): string => `alerts-${topics++}`;

function accountFlags(program: string, dir: string): string[] {
  const { username, password, token } = ACCOUNT;
  const input = `${password}\n${password}\n`;
  const hash = execFileSync(program, ["user", "hash"], { input, encoding: "utf8", stdio: "pipe" }).trim();
  return [
    `--auth-file=${join(dir, "auth.db")}`,
    "--auth-default-access=deny-all",
    `--auth-users=${username}:${hash}:user`,
    `--auth-access=${username}:alerts*:rw`,
    `--auth-tokens=${username}:${token}`,
  ];
}

/** A real ntfy for the tests of one `describe`. */
export function useNtfy({
  accounts = false,
  flags = ["--visitor-request-limit-exempt-hosts=127.0.0.1"],
  program = NTFY ?? "ntfy",
  attachments = false,
} = {}) {
  const headers = accounts ? { authorization: `Bearer ${ACCOUNT.token}` } : undefined;
  const ntfy = {
    url: "",
    /** Publishes past the server under test. */
    async publish(body: object) {
      const response = await fetch(ntfy.url, { method: "POST", body: JSON.stringify(body), headers });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    /** All that ntfy holds, read past the server under test. */
    async history(topic: string) {
      const response = await fetch(`${ntfy.url}/${topic}/json?poll=1&scheduled=1`, { headers });
      return (await response.text()).split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    },
  };
  let stop = async () => {};
  beforeAll(async () => {
    const dir = mkdtempSync(join(tmpdir(), "ntfy-"));
    const address = `127.0.0.1:${await freePort()}`;
    ntfy.url = `http://${address}`;
    const args = ["serve", `--listen-http=${address}`, ...flags, ...(accounts ? accountFlags(program, dir) : [])];
    // With its cache in memory, ntfy fails a write that meets a read.
    args.push(`--cache-file=${join(dir, "cache.db")}`);
    if (attachments) args.push(`--base-url=${ntfy.url}`, `--attachment-cache-dir=${join(dir, "files")}`);
    const server = await startProgram(program, args, { ready: `${ntfy.url}/v1/health` });
    stop = () => server.stop().then(() => rmSync(dir, { recursive: true }));
  });
  afterAll(() => stop());
  return ntfy;
}

/** The default server is the public one, so each caller must name its own. */
type Env = Record<string, string> & ({ NTFY_BASE_URL: string } | { NTFY_SERVERS: string });

/** The built server, for one test. */
export async function open(sdk: Sdk, env: Env, options?: ConnectOptions) {
  const connection = await connect(sdk, { bin: BIN, env }, options);
  onTestFinished(() => connection.close());
  return connection;
}

/** The built server, for the tests of one `describe`. */
export function useServer(sdk: Sdk, env: () => Env, options?: ConnectOptions) {
  let connection: Awaited<ReturnType<typeof connect>>;
  beforeAll(async () => {
    connection = await connect(sdk, { bin: BIN, env: env() }, options);
  });
  afterAll(() => connection.close());
  return () => connection;
}

export { mock } from "../../../../test/support/mock.ts";

export const NDJSON = { "content-type": "application/x-ndjson" };

/** Does what a phone does when an `http` button is tapped. */
export async function tap({ url, method = "POST", headers, body }) {
  const response = await fetch(url, { method, headers, body });
  if (!response.ok) throw new Error(await response.text());
}

export function makeFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "ntfy-mcp-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}
