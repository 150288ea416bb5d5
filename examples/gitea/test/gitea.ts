import { execFileSync } from "node:child_process";
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, startProgram } from "../../../test/support/programs.ts";

export const USER = "tester";
export const PASSWORD = "correct-horse-battery";

const NOBODY = 65534;

/** Starts an empty Gitea with one admin. */
export async function startGitea(program: string) {
  const dir = mkdtempSync(join(tmpdir(), "gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = join(dir, "app.ini");
  writeFileSync(
    config,
    `[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = ${url}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`,
  );

  // Gitea refuses to run as root, and another user may not be able to reach where it is installed.
  const isRoot = process.getuid?.() === 0;
  const copy = join(dir, "gitea");
  if (isRoot) {
    copyFileSync(program, copy);
    for (const path of [dir, config, copy]) chownSync(path, NOBODY, NOBODY);
  }
  const command = isRoot ? "setpriv" : program;
  const asUser = isRoot ? [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", copy] : [];
  const args = (line: string) => [...asUser, ...line.split(" "), "--config", config];
  const options = { cwd: dir, env: { PATH: process.env.PATH, HOME: dir, USER: "git", GITEA_WORK_DIR: dir } };
  const run = (line: string) => execFileSync(command, args(line), { ...options, encoding: "utf8" }).trim();

  run("migrate");
  run(
    `admin user create --admin --username ${USER} --password ${PASSWORD} --email ${USER}@example.test --must-change-password=false`,
  );
  const token = run(`admin user generate-access-token --username ${USER} --token-name tests --scopes all --raw`);
  const server = await startProgram(command, args("web"), { ...options, ready: `${url}/api/healthz` });
  return {
    url,
    token,
    async stop() {
      await server.stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
