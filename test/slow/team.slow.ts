// Two people sign in to a built server, each through an official client and Chromium, and each acts as themselves.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BIN as GOTIFY_SERVER } from "../../packages/gotify-mcp/test/support/server.ts";
import { startInbox } from "../../packages/runtime/test/support/approval.ts";
import { POSTGRESQL, REDIS_SERVER } from "../../packages/runtime/test/support/storages.ts";
import { findRequired } from "../support/required.ts";
import { buildServer } from "./signing-in/build-server.ts";
import { startGitea } from "./signing-in/gitea.ts";
import { createDeployment } from "./team/deployment.ts";
import { startGotifyFor } from "./team/gotify.ts";
import { signIn } from "./team/person.ts";

const CHROMIUM = findRequired("CHROMIUM_BIN", "chromium");
const GITEA = findRequired("GITEA_BIN", "gitea");
/** Set it to a folder to get a picture of the page. */
const { SCREENSHOTS } = process.env;

const root = mkdtempSync(join(tmpdir(), "team-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function share({ start }) {
  return { STORE_URL: (await start()).url, MCP_CONSENT_KEY: "the-same-key-on-every-replica-0123" };
}

const ALONE = { setup: "one server with no store or key set", count: 1 };
const replicate = (storage) => ({ setup: `two replicas on ${storage.name}`, count: 2, storage });

const press = (page, name) => page.getByRole("button", { name }).click();

/** The client then has to refresh. */
function spoilAccessToken({ saved }) {
  saved.tokens = { ...saved.tokens, access_token: "spoiled" };
}

describe.skipIf(!CHROMIUM)("a team", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(() => browser.close());

  test.for([ALONE, replicate(POSTGRESQL)])(
    "signs in to Gotify by key: $setup",
    async ({ count, storage }, { skip }) => {
      if (storage?.isMissing) skip();
      const { url, keys } = await startGotifyFor(["anna", "ben"]);
      const inbox = await startInbox();
      const settings = {
        URL: url,
        ALLOW_WRITES: true,
        APPROVAL_VIA: inbox.url,
        ...(storage && (await share(storage))),
      };
      const deployment = await createDeployment(GOTIFY_SERVER, "GOTIFY");
      await deployment.restart(count, settings);

      const anna = await signIn(browser, "2.x", deployment.url, async (page) => {
        await page.getByLabel("Client", { exact: true }).fill(keys.anna.app);
        await press(page, "Continue");
        expect(await page.getByRole("alert").innerText()).toContain("does not accept the key under “Client”");
        if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, "signin.png"), fullPage: true });
        await page.getByLabel("Client", { exact: true }).fill(keys.anna.client);
        await page.getByLabel("App", { exact: true }).fill(keys.anna.app);
        await page.keyboard.press("Enter");
      });
      const bensSender = await signIn(browser, "1.x", deployment.url, async (page) => {
        await page.getByLabel("App", { exact: true }).fill(keys.ben.app);
        await press(page, "Continue");
      });
      const ben = await signIn(browser, "1.x", deployment.url, async (page) => {
        await page.getByLabel("Client", { exact: true }).fill(keys.ben.client);
        await page.getByLabel("Read-only").check();
        await press(page, "Continue");
      });
      expect(await anna.listTools()).toEqual(expect.arrayContaining(["send_message", "delete_all_messages"]));
      expect(await bensSender.listTools()).toEqual(["send_message"]);
      expect(await ben.call("delete_all_messages", { confirm: true })).toMatch(/^\[forbidden]/);

      await anna.call("send_message", { message: "For Anna" });
      await bensSender.call("send_message", { message: "For Ben" });
      const read = async (person) => JSON.parse(await person.call("list_messages")).messages.map((one) => one.message);
      expect([await read(anna), await read(ben)]).toEqual([["For Anna"], ["For Ben"]]);
      await deployment.restart(count, settings);
      spoilAccessToken(ben);
      expect([await read(anna), await read(ben)]).toEqual([["For Anna"], ["For Ben"]]);

      const deleting = anna.call("delete_all_messages", { confirm: true });
      await anna.page.goto((await inbox.next()).url);
      await press(anna.page, "Approve");
      await deleting;
      expect([await read(anna), await read(ben)]).toEqual([[], ["For Ben"]]);

      const seen = deployment.readLog() + JSON.stringify([anna.saved, ben.saved, bensSender.saved]);
      for (const key of Object.values(keys).flatMap(Object.values)) expect(seen).not.toContain(key);
      const lines = deployment.readLog().trim().split("\n");
      expect(lines.filter((line) => !line.startsWith("{"))).toEqual([]);
    },
  );

  test.skipIf(!GITEA).for([ALONE, replicate(REDIS_SERVER)])(
    "signs in to Gitea by OAuth: $setup",
    async ({ count, storage }, { skip }) => {
      if (storage?.isMissing) skip();
      // Shorter than the test, so that the server has to refresh what Gitea gave it.
      const gitea = await startGitea(GITEA, { tokenSeconds: 8 });
      onTestFinished(gitea.stop);
      const swagger = await (await fetch(`${gitea.url}/swagger.v1.json`)).json();
      const spec = { ...swagger, paths: { "/user/repos": swagger.paths["/user/repos"] } };
      const oauth = { authorizationUrl: "/login/oauth/authorize", tokenUrl: "/login/oauth/access_token" };
      const credentials = { account: { type: "oauth2", oauth } };
      const { bin } = await buildServer(mkdtempSync(join(root, "forge-")), "forge", spec, { credentials });

      const deployment = await createDeployment(bin, "FORGE");
      const redirect_uris = [`${deployment.origin}/oauth/callback`];
      const application = { name: "Hosted server", redirect_uris, confidential_client: true };
      const { client_id, client_secret } = await gitea.create("/user/applications/oauth2", application);
      const client = { ACCOUNT_CLIENT_ID: client_id, ACCOUNT_CLIENT_SECRET: client_secret };
      const settings = { URL: `${gitea.url}/api/v1`, ...client, ...(storage && (await share(storage))) };
      await deployment.restart(count, settings);

      async function addPerson(name, sdk) {
        const user = { name, password: `password-of-${name}` };
        await gitea.addUser(user);
        await gitea.create("/user/repos", { name: "diary", private: true }, user);
        return signIn(browser, sdk, deployment.url, async (page) => {
          await press(page, "Continue");
          await page.locator("#user_name").fill(name);
          await page.locator("#password").fill(user.password);
          await page.keyboard.press("Enter");
          await press(page, "Authorize Application");
        });
      }
      const [anna, ben] = [await addPerson("anna", "2.x"), await addPerson("ben", "1.x")];
      const read = async (person) =>
        JSON.parse(await person.call("user_current_list_repos")).map(({ full_name }) => full_name);
      const readAll = () => Promise.all([anna, ben, anna, ben].map(read));
      const own = [["anna/diary"], ["ben/diary"], ["anna/diary"], ["ben/diary"]];
      expect(await readAll()).toEqual(own);

      const countTokenRequests = () => gitea.output().split("POST /login/oauth/access_token").length;
      const before = countTokenRequests();
      await Promise.all([deployment.restart(count, settings), sleep(9000)]);
      expect(await readAll()).toEqual(own);
      expect(countTokenRequests()).toBeGreaterThan(before);
      spoilAccessToken(anna);
      expect(await read(anna)).toEqual(["anna/diary"]);

      // Gitea's tokens are JWTs.
      const seen = deployment.readLog() + JSON.stringify([anna.saved, ben.saved]);
      expect(seen).not.toMatch(/eyJ[\w-]+\.eyJ/);
      expect(seen).not.toContain(client_secret);
    },
  );
});
