import { execFile } from "node:child_process";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Browsing, type Page } from "../../support/browsing.ts";
import { freePort, startProgram } from "../../support/programs.ts";

const NOBODY = 65_534;
export const GITEA_USER = { name: "tester", password: "password-of-the-tester" };

/** Starts a Gitea that rotates refresh tokens, with one user and one public OAuth application. */
export async function startGitea(bin: string, { tokenSeconds = 3600 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = join(folder, "app.ini");
  const sections = [
    `[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = ${port}\nROOT_URL = ${url}/\nDISABLE_SSH = true\nOFFLINE_MODE = true`,
    "[database]\nDB_TYPE = sqlite3\nSQLITE_JOURNAL_MODE = WAL",
    "[security]\nINSTALL_LOCK = true",
    `[oauth2]\nINVALIDATE_REFRESH_TOKENS = true\nJWT_SIGNING_ALGORITHM = ES256\nACCESS_TOKEN_EXPIRATION_TIME = ${tokenSeconds}`,
    "[cron.update_checker]\nENABLED = false",
  ];
  writeFileSync(config, sections.join("\n"));

  // Gitea does not run as root.
  const command = [bin, "--config", config];
  if (process.getuid?.() === 0) {
    for (const path of [folder, config]) chownSync(path, NOBODY, NOBODY);
    command.unshift("setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups");
  }
  const [program, ...args] = command;
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder, GITEA_WORK_DIR: folder } };
  const run = (...words: string[]) => promisify(execFile)(program, [...args, ...words], options);
  await run("migrate");
  function addUser({ name, password }: typeof GITEA_USER) {
    const account = ["--username", name, "--password", password, "--email", `${name}@example.test`];
    return run("admin", "user", "create", ...account, "--must-change-password=false");
  }
  await addUser(GITEA_USER);
  const server = await startProgram(program, [...args, "web"], { ...options, ready: `${url}/api/healthz` });

  /** Posts to the API as this user. */
  async function create(path: string, body: object, { name, password } = GITEA_USER) {
    const headers = { authorization: `Basic ${btoa(`${name}:${password}`)}`, "content-type": "application/json" };
    return (await fetch(`${url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  const application = { name: "tests", redirect_uris: ["http://127.0.0.1/callback"], confidential_client: false };
  const { client_id: clientId } = await create("/user/applications/oauth2", application);

  return {
    url,
    clientId,
    addUser,
    create,
    output: server.output,
    /** Does what a person does in a browser. Gives the page that they end at. */
    async signIn(authorizeUrl: string): Promise<Page> {
      const browser = new Browsing();
      const credentials = { user_name: GITEA_USER.name, password: GITEA_USER.password };
      const consent = await browser.submit(await browser.open(authorizeUrl), /\/user\/login/, credentials);
      return browser.submit(consent, /\/oauth\/grant/, { granted: "true" });
    },
    async stop() {
      await server.stop("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
