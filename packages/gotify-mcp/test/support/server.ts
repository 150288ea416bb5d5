import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Oidc } from "../../../../test/support/oidc.ts";
import { freePort, startProgram } from "../../../../test/support/programs.ts";

export const BIN = join(import.meta.dirname, "../../dist/main.js");
export const ADMIN = { name: "admin", pass: "admin" };
/** Nothing listens there: the tests read the code from the redirect. */
export const OIDC_REDIRECT = "http://127.0.0.1/signed-in";

const { GOTIFY_BIN, GOTIFY_PLUGIN_DIR, GOTIFY_TEST_URL } = process.env;

export const live = Boolean(GOTIFY_BIN || GOTIFY_TEST_URL);

export interface Server {
  url: string;
  oidc?: Oidc;
  stop(): Promise<void>;
}

/** A real Gotify: the disposable one at GOTIFY_TEST_URL, or GOTIFY_BIN with an empty database. */
export async function startGotify(): Promise<Server> {
  if (!GOTIFY_BIN) return { url: String(GOTIFY_TEST_URL).replace(/\/$/, ""), stop: async () => {} };

  const cwd = mkdtempSync(join(tmpdir(), "gotify-"));
  const { startOidc } = await import("../../../../test/support/oidc.ts");
  const oidc = await startOidc({ redirectUris: [OIDC_REDIRECT] });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const program = await startProgram(resolve(GOTIFY_BIN), [], {
    cwd,
    ready: `${url}/health`,
    env: {
      GOTIFY_SERVER_LISTENADDR: "127.0.0.1",
      GOTIFY_SERVER_PORT: String(port),
      // Neither a slow hash nor a flush for every row is under test.
      GOTIFY_PASSSTRENGTH: "4",
      GOTIFY_DATABASE_CONNECTION: "gotify.db?_sync=OFF",
      GOTIFY_PLUGINSDIR: GOTIFY_PLUGIN_DIR && resolve(GOTIFY_PLUGIN_DIR),
      GOTIFY_OIDC_ENABLED: "true",
      GOTIFY_OIDC_ISSUER: oidc.issuer,
      GOTIFY_OIDC_CLIENTID: oidc.clientId,
      GOTIFY_OIDC_CLIENTSECRET: oidc.clientSecret,
      GOTIFY_OIDC_REDIRECTURL: OIDC_REDIRECT,
    },
  });
  return {
    url,
    oidc,
    async stop() {
      await Promise.all([program.stop(), oidc.stop()]);
      rmSync(cwd, { recursive: true });
    },
  };
}
