import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, startProgram } from "../../../test/support/programs.ts";

export const MASTER_KEY = "master-key-of-the-test";

/** Starts an empty Meilisearch. */
export async function startMeilisearch(program: string) {
  const dir = mkdtempSync(join(tmpdir(), "meilisearch-"));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const args = ["--http-addr", address, "--no-analytics", "--master-key", MASTER_KEY];
  const server = await startProgram(program, args, { cwd: dir, ready: `${url}/health` });
  return {
    url,
    /** Asks Meilisearch past the server under test. */
    get: (path: string, key = MASTER_KEY) => fetch(url + path, { headers: { authorization: `Bearer ${key}` } }),
    async stop() {
      await server.stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
