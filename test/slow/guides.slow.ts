// Runs every command in the guides, against servers on loopback.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { parse, stringify } from "yaml";
import { live } from "../../packages/gotify-mcp/test/support/server.ts";
import { POSTGRESQL } from "../../packages/runtime/test/support/storages.ts";
import { startUpstream } from "../../packages/runtime/test/support/upstream.ts";
import { startStandIn } from "../../scripts/demo/gotify.mjs";
import { root } from "../../scripts/workspace.mjs";
import { Browsing } from "../support/browsing.ts";
import { connect } from "../support/clients.ts";
import { startOidc } from "../support/oidc.ts";
import { copyWorkingTree, readJson } from "../support/packaging.ts";
import { freePort } from "../support/programs.ts";
import { findRequired } from "../support/required.ts";
import { ALIASES, openGuide, READER_ENV } from "./guides/reader.ts";
import { GITEA_USER, startGitea } from "./signing-in/gitea.ts";
import { startGotifyFor } from "./team/gotify.ts";

const GITEA = findRequired("GITEA_BIN", "gitea");

async function startRealGotify() {
  const { url, keys } = await startGotifyFor(["reader"]);
  const headers = { "x-gotify-key": keys.reader.app, "content-type": "application/json" };
  await fetch(`${url}/message`, { method: "POST", headers, body: '{"title":"Backup failed","message":"No space"}' });
  return { GOTIFY_URL: url, GOTIFY_TOKEN: keys.reader.client, GOTIFY_APP_TOKEN: keys.reader.app };
}

async function startDemoGotify() {
  console.warn("Following the guide on a stand-in for Gotify: set GOTIFY_BIN for a real one.");
  const { env, stop } = await startStandIn();
  onTestFinished(stop);
  return env;
}

/** A Gotify that holds a message with the id 1, and one titled "Backup failed". */
async function startGotify() {
  const env = live ? await startRealGotify() : await startDemoGotify();
  return {
    env,
    values: {
      "https://gotify.example.com": env.GOTIFY_URL,
      "your-app-token": env.GOTIFY_APP_TOKEN,
      "your-client-token": env.GOTIFY_TOKEN,
    },
    async listMessages() {
      const response = await fetch(`${env.GOTIFY_URL}/message`, { headers: { "x-gotify-key": env.GOTIFY_TOKEN } });
      return (await response.json()).messages;
    },
  };
}

async function startGiteaForTest() {
  const gitea = await startGitea(GITEA);
  onTestFinished(gitea.stop);
  return gitea;
}

const toExports = (env) =>
  Object.entries(env)
    .map(([name, value]) => `export ${name}='${value}'`)
    .join("\n");

function editOverlay(file: string, edit) {
  writeFileSync(file, stringify(edit(parse(readFileSync(file, "utf8")))));
}

/** Gives the session a browser that only notes its address. The result waits for that address. */
async function installBrowser(guide) {
  const [program, note] = [join(guide.home, "browser"), join(guide.home, "address")];
  writeFileSync(program, `#!/bin/sh\necho "$1" > ${note}.new && mv ${note}.new ${note}\n`, { mode: 0o755 });
  await guide.shell(`export BROWSER=${program}`);
  return () => vi.waitFor(() => readFileSync(note, "utf8").trim(), { timeout: 60_000 });
}

/** Starts the server as a client would, from the configuration on the page. */
async function connectAsConfigured(guide, folders: Record<string, string>) {
  const [{ args, env }] = Object.values(JSON.parse(guide.read("json", "mcpServers")).mcpServers);
  const bin = args[0].replace(/^\/path\/to\/([^/]+)/, (_, name) => folders[name]);
  const client = await connect("2.x", { bin, env });
  onTestFinished(client.close);
  return client;
}

test("Use the Gotify server", async () => {
  const gotify = await startGotify();
  const guide = openGuide("docs/gotify.md", gotify.values);
  await guide.run("send-message");
  await guide.run("doctor");
  const client = await connectAsConfigured(guide, { opmint: root });
  expect((await client.call("list_messages")).text).toContain("Done in 4 min");
  expect(await guide.run("search-messages")).toContain("Backup failed");

  await guide.run("delete-message");
  expect(await gotify.listMessages()).toContainEqual(expect.objectContaining({ id: 1 }));
  await guide.run("--confirm");
  expect(await gotify.listMessages()).not.toContainEqual(expect.objectContaining({ id: 1 }));
  guide.expectAllRun();
});

test.skipIf(!GITEA)("Make a server for your own API", async () => {
  const gitea = await startGiteaForTest();
  const { sha1: token } = await gitea.create(`/users/${GITEA_USER.name}/tokens`, { name: "guide", scopes: ["all"] });
  await gitea.create("/user/repos", { name: "demo", private: true });
  const guide = openGuide("docs/own-api.md", { "http://localhost:3000": gitea.url, "your-token": token });
  expect(await guide.run("opmint init")).toMatch(/^version +1\./m);

  const folder = join(guide.home, "gitea-mcp");
  editOverlay(join(folder, "gitea.overlay.yaml"), (overlay) => ({
    ...overlay,
    ...parse(guide.read("yaml", "credentials:")),
    operations: { ...overlay.operations, ...parse(guide.read("yaml", "operations:")).operations },
    secrets: [...new Set([...overlay.secrets, ...parse(guide.read("yaml", "secrets:")).secrets])],
  }));
  await guide.run("opmint build");
  expect(await guide.run("repo-search")).toContain(`${GITEA_USER.name}/demo`);

  const client = await connectAsConfigured(guide, { "gitea-mcp": folder });
  expect((await client.call("search_tools", { query: "create an issue" })).text).toContain("issue_create_issue");
  await guide.run("opmint pull");
  guide.expectAllRun();
});

/** An API that takes a key, or the token of its login. */
function startShop() {
  const responses = { 200: { description: "OK" } };
  const properties = { email: { type: "string" }, password: { type: "string" } };
  const requestBody = { content: { "application/json": { schema: { type: "object", properties } } } };
  const paths = {
    "/orders": { get: { operationId: "listOrders", responses } },
    "/sessions": { post: { operationId: "createSession", requestBody, responses } },
  };
  const document = { openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths };
  return startUpstream(({ url, headers, text }) => {
    if (url === "/sessions" && JSON.parse(text).email === "ada") return { json: { data: { jwt: "session-token" } } };
    const isKnown = headers["x-api-key"] === "your-key" || headers.authorization === "Bearer session-token";
    if (!isKnown) return { status: 401, json: {} };
    return { json: url === "/openapi.json" ? document : [] };
  });
}

test.skipIf(!GITEA)("Sign in to an API", async () => {
  const [shop, gitea] = await Promise.all([startShop(), startGiteaForTest()]);
  const guide = openGuide("docs/signing-in.md", {
    "https://shop.example.com": shop.url,
    "https://git.example.com": gitea.url,
    "your-client-id": gitea.clientId,
  });
  await guide.shell(ALIASES);
  await guide.run("opmint init");

  const file = join(guide.cwd, "shop-mcp/shop.overlay.yaml");
  const useCredentials = (words) => editOverlay(file, (old) => ({ ...old, ...parse(guide.read("yaml", words)) }));
  useCredentials("createSession");
  await guide.shell("unset SHOP_TOKEN; export SHOP_TOKEN_USERNAME=ada SHOP_TOKEN_PASSWORD=password-of-ada");
  expect(await guide.run("opmint gen")).toContain("Accepted.");

  for (const words of ["csrf:", "clientCredentials", "authorizationUrl"]) {
    useCredentials(words);
    await guide.shell("opmint gen");
  }
  await guide.shell("opmint build .");
  const waitForAddress = await installBrowser(guide);
  const [output] = await Promise.all([guide.run("auth login"), waitForAddress().then(gitea.signIn)]);
  expect(output).toContain("Signed in.");
  guide.expectAllRun();
});

test("Approve dangerous calls", async () => {
  const gotify = await startGotify();
  const guide = openGuide("docs/approvals.md");
  await guide.shell(`${ALIASES}\n${toExports(gotify.env)}`);
  const waitForAddress = await installBrowser(guide);

  async function approve(address: string) {
    const browser = new Browsing();
    expect((await browser.open(address)).text).toContain("DELETE /message/1");
    expect(await gotify.listMessages()).toContainEqual(expect.objectContaining({ id: 1 }));
    await browser.open(address, new URLSearchParams({ approve: "true" }));
  }
  await Promise.all([guide.run("delete-message"), waitForAddress().then(approve)]);
  expect(await gotify.listMessages()).not.toContainEqual(expect.objectContaining({ id: 1 }));
  await guide.run("doctor");
  guide.expectAllRun();
});

test.skipIf(POSTGRESQL.isMissing)("Host a server", async () => {
  const [gotify, store, port] = await Promise.all([startGotify(), POSTGRESQL.start(), freePort()]);
  const provider = await startOidc({ scopes: ["mcp:write"] });
  onTestFinished(provider.stop);
  const origin = `http://127.0.0.1:${port}`;
  const guide = openGuide("docs/hosting.md", {
    ...gotify.values,
    "http://127.0.0.1:3000": origin,
    "https://login.example.com": provider.issuer,
    "postgres://gotify_mcp:password@127.0.0.1/gotify_mcp": `'${store.url}'`,
  });
  await guide.shell(`${ALIASES}\nexport GOTIFY_MCP_PORT=${port}`);

  async function expectToSend(message: string, token: string) {
    const client = await connect("2.x", { url: `${origin}/mcp`, headers: { authorization: `Bearer ${token}` } });
    await client.call("send_message", { message });
    await client.close();
    expect((await gotify.listMessages())[0]).toMatchObject({ message });
  }

  await guide.run("openssl rand -hex");
  const withToken = await guide.serve("gotify-mcp http");
  await guide.run("curl");
  expect((await gotify.listMessages())[0]).toMatchObject({ message: "Hello" });
  await withToken.stop();

  const withSignIn = await guide.serve("AUTH=signin");
  const metadata = await fetch(`${origin}/.well-known/oauth-authorization-server`);
  expect(await metadata.json()).toMatchObject({ issuer: "https://mcp.example.com" });
  await withSignIn.stop();

  const forwarding = await guide.serve("AUTH=forward");
  await expectToSend("Forwarded", gotify.env.GOTIFY_APP_TOKEN);
  await forwarding.stop();

  const withOAuth = await guide.serve("AUTH=oauth");
  await expectToSend("Verified", await provider.token({ audience: "https://mcp.example.com/mcp", scope: "mcp:write" }));
  await withOAuth.stop();

  expect(await guide.run("STORE_URL")).toContain("The store answers.");
  guide.expectAllRun();
});

function writeNotesDocuments(folder: string) {
  const responses = { 200: { description: "OK" } };
  const parameters = [{ name: "id", in: "path", required: true, schema: { type: "integer" } }];
  const first = { "/notes": { get: { operationId: "listNotes", responses } } };
  const second = { ...first, "/notes/{id}": { delete: { operationId: "deleteNote", parameters, responses } } };
  for (const [version, paths] of Object.entries({ v1: first, v2: second })) {
    const document = { openapi: "3.1.0", info: { title: "Notes", version }, paths };
    writeFileSync(join(folder, `${version}.yaml`), stringify(document));
  }
}

describe("in a fresh clone, after `npm run demo`", () => {
  let clone: string;
  let demoOutput: string;

  beforeAll(async () => {
    clone = mkdtempSync(join(tmpdir(), "opmint-clone-"));
    copyWorkingTree(clone);
    const { stdout } = await promisify(execFile)("npm", ["run", "demo"], { cwd: clone, env: READER_ENV });
    demoOutput = stdout;
  });
  afterAll(() => rmSync(clone, { recursive: true, force: true }));

  test("the demo has shown the README's job", () => {
    const readme = openGuide("README.md");
    const shown = demoOutput
      .replace(/^ {4}/gm, "")
      .replace(/http:\/\/127\.0\.0\.1:\d+/, "https://gotify.example.com")
      .replace(/127\.0\.0\.1:\d+/, "gotify.example.com");

    expect(shown).toContain(readme.read("js"));
    expect(shown).toContain(readme.read("text", "Make 2 changes"));
    expect(shown).toContain(readme.read("text", "Writes done"));
    expect(shown).toMatch(/now holds:\n\n5 .*\n4 .*\n3 .*\n\n/);
  });

  test("Update a server", async () => {
    const release = await startUpstream(() => ({ json: readJson(root, "specs/gotify/gotify.openapi.json") }));
    const guide = openGuide("docs/updating.md", { "https://raw.githubusercontent.com": release.url });
    writeNotesDocuments(guide.cwd);
    await guide.shell(ALIASES);
    for (const words of ["opmint init", "opmint pull", "opmint gen", "--draft", "opmint semver", "npm pack"]) {
      await guide.run(words);
    }
    expect(existsSync(join(guide.cwd, "notes-mcp/notes-mcp-0.2.0.tgz"))).toBe(true);

    const { packageManager } = readJson(root, "package.json");
    await guide.shell(`cd ${clone}\nalias pnpm="npx --yes ${packageManager}"`);
    await guide.run("pnpm opmint pull");
    expect(release.requests).toHaveLength(1);
    expect(await guide.run("release:version")).toMatch(/gotify-mcp-[\d.]+\.tgz/);
    guide.expectAllRun();
  });
});
