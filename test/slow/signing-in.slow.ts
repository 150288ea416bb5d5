// Each way of signing in, through a generated and built server, against a real service.

import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, type TestContext, test } from "vitest";
import { connect } from "../support/clients.ts";
import { runCommand } from "../support/command.ts";
import { opmint } from "../support/opmint.ts";
import { freePort, startProgram } from "../support/programs.ts";
import { findRequired } from "../support/required.ts";
import { buildServer } from "./signing-in/build-server.ts";
import { startDeviceProvider } from "./signing-in/device-provider.ts";
import { GITEA_USER, startGitea } from "./signing-in/gitea.ts";

const gitea = findRequired("GITEA_BIN", "gitea");
const vault = findRequired("VAULT_BIN", "vault");
const openssl = findRequired("OPENSSL_BIN", "openssl");
// Not any Python will do: it needs FastAPI, uvicorn, Django REST framework and drf-spectacular.
const python = findRequired("PYTHON_BIN", "python-with-test-packages");

const APPLICATIONS = join(import.meta.dirname, "signing-in");
const PASSWORD = "correct horse & battery";
const root = mkdtempSync(join(tmpdir(), "signing-in-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const makeServer = (name, spec, options) => buildServer(root, name, spec, options);

async function start({ onTestFinished }: TestContext, bin: string, env: Record<string, string>) {
  const server = await connect("2.x", { bin, env });
  onTestFinished(() => server.close());
  return server;
}

/** Runs `auth login`, and has `act` do the person's part at the address that it prints. */
async function logIn(bin: string, env: Record<string, string>, act: (address: string) => Promise<unknown>) {
  const running = promisify(execFile)(process.execPath, [bin, "auth", "login"], { env, timeout: 120_000 });
  const printed = new Promise<string>((resolve) => {
    running.child.stderr.on("data", (chunk) => {
      const [address] = /http:\S+/.exec(chunk) ?? [];
      if (address) resolve(address);
    });
  });
  try {
    await Promise.race([printed.then(act), running]);
    return (await running).stdout;
  } finally {
    running.child.kill();
  }
}

function findTokenFile(config: string, name: string) {
  const folder = join(config, `${name}-mcp`);
  const path = join(folder, readdirSync(folder)[0]);
  return { path, read: () => JSON.parse(readFileSync(path, "utf8")) };
}

test
  .skipIf(!gitea)
  .concurrent("Gitea: a person signs in once, and four servers share rotating tokens", async (context) => {
    const { expect, onTestFinished } = context;
    const service = await startGitea(gitea);
    onTestFinished(service.stop);
    const swagger = await (await fetch(`${service.url}/swagger.v1.json`)).json();
    const oauth = { authorizationUrl: "/login/oauth/authorize", tokenUrl: "/login/oauth/access_token" };
    const spec = { ...swagger, paths: { "/user": swagger.paths["/user"] } };
    const { bin } = await makeServer("forge", spec, { credentials: { account: { type: "oauth2", oauth } } });
    const config = join(root, "forge-config");
    const env = {
      FORGE_URL: `${service.url}/api/v1`,
      // The test plays the browser.
      BROWSER: "/bin/true",
      FORGE_ACCOUNT_CLIENT_ID: service.clientId,
      XDG_CONFIG_HOME: config,
    };
    const servers = await Promise.all([1, 2, 3, 4].map(() => start(context, bin, env)));
    const callAll = () => Promise.all([...servers, ...servers].map((server) => server.call("user_get_current")));
    const signedIn = Array(8).fill(expect.stringContaining(`"login":"${GITEA_USER.name}"`));
    expect((await servers[0].call("user_get_current")).text).toMatch(/^\[unauthorized\].*forge-mcp auth login/s);

    await logIn(bin, env, async (address) => {
      expect(new URL(address).searchParams.get("code_challenge_method")).toBe("S256");
      const stray = await fetch(`${new URL(address).searchParams.get("redirect_uri")}?code=wrong&state=wrong`);
      expect(stray.status).toBe(400);
      expect((await service.signIn(address)).text).toContain("You are signed in");
    });
    const file = findTokenFile(config, "forge");
    expect(statSync(file.path).mode & 0o777).toBe(0o600);
    expect((await callAll()).map(({ text }) => text)).toEqual(signedIn);

    const first = file.read().token;
    // In one round the token has run out, and in the other the API refuses it before its time.
    for (const spoiled of [{ value: "due-token", renewAt: 0 }, { value: "refused-token" }]) {
      const saved = file.read();
      writeFileSync(file.path, JSON.stringify({ ...saved, token: { ...saved.token, ...spoiled } }));
      expect((await callAll()).map(({ text }) => text)).toEqual(signedIn);
      expect(file.read().token.refreshToken).not.toBe(saved.token.refreshToken);
    }
    const form = { grant_type: "refresh_token", refresh_token: first.refreshToken, client_id: service.clientId };
    const replay = await fetch(service.url + oauth.tokenUrl, { method: "POST", body: new URLSearchParams(form) });
    expect(await replay.text()).toContain("already used");

    expect(await runCommand(bin, env, "auth", "status")).toMatchObject({
      code: 0,
      text: expect.stringContaining("Signed in."),
    });
    expect((await runCommand(bin, env, "doctor")).text).toContain("sign-in (account): Accepted.");
    expect((await runCommand(bin, { ...env, FORGE_URL: `${service.url}/other` }, "auth", "status")).code).toBe(1);
    expect((await runCommand(bin, env, "auth", "logout")).text).toContain("Signed out");
    expect((await servers[0].call("user_get_current")).text).toContain("forge-mcp auth login");
  });

test.concurrent("oidc-provider: the device flow where there is no browser, and revocation", async (context) => {
  const { expect, onTestFinished } = context;
  const provider = await startDeviceProvider();
  onTestFinished(provider.stop);
  const openIdConnectUrl = `${provider.url}/.well-known/openid-configuration`;
  const { bin } = await makeServer("people", {
    openapi: "3.1.0",
    info: { title: "People", version: "1" },
    security: [{ sso: ["offline_access"] }],
    components: { securitySchemes: { sso: { type: "openIdConnect", openIdConnectUrl } } },
    paths: { "/me": { get: { operationId: "getMe", responses: { 200: { description: "OK" } } } } },
  });
  const config = join(root, "people-config");
  const env = {
    PEOPLE_URL: provider.url,
    PEOPLE_SSO_CLIENT_ID: "terminal",
    XDG_CONFIG_HOME: config,
    SSH_CONNECTION: "yes",
  };
  expect(await logIn(bin, env, (address) => provider.approve(address, "ada"))).toContain("Signed in");
  const server = await start(context, bin, env);
  expect((await server.call("get_me")).json()).toEqual({ sub: "ada" });

  const { token } = findTokenFile(config, "people").read();
  const ask = () => fetch(`${provider.url}/me`, { headers: { authorization: `Bearer ${token.value}` } });
  expect((await ask()).status).toBe(200);
  expect((await runCommand(bin, env, "auth", "logout")).text).toContain("The tokens are revoked.");
  expect((await ask()).status).toBe(401);
  expect(readdirSync(join(config, "people-mcp"))).toEqual([]);
});

test.skipIf(!python).concurrent("FastAPI: the password flow, from the overlay as drafted", async (context) => {
  const { expect, onTestFinished } = context;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ["-B", "-m", "uvicorn", "fastapi_notes:app", "--host", "127.0.0.1", "--port", String(port)];
  const service = await startProgram(python, args, { cwd: APPLICATIONS, ready: `${url}/counts` });
  onTestFinished(() => service.stop());
  const count = async () => (await fetch(`${url}/counts`)).json();
  const { bin } = await makeServer("notes", `${url}/openapi.json`);
  const passwordFile = join(root, "notes-password");
  writeFileSync(passwordFile, "a wrong one\n");
  const env = { NOTES_URL: url, NOTES_ACCOUNT_USERNAME: "ada", NOTES_ACCOUNT_PASSWORD_FILE: passwordFile };
  const server = await start(context, bin, env);

  for (let call = 0; call < 5; call++) expect((await server.call("get_me")).text).toContain("NOTES_ACCOUNT_PASSWORD");
  expect(await count()).toEqual({ logins: 0, failures: 1 });
  expect(await runCommand(bin, env, "doctor")).toMatchObject({
    code: 1,
    text: expect.stringContaining("Incorrect username"),
  });
  expect(await count()).toEqual({ logins: 0, failures: 2 });

  writeFileSync(passwordFile, `${PASSWORD}\r\n`);
  expect((await server.call("get_me")).json()).toEqual({ user: "ada", echo: "[redacted]" });
  await fetch(`${url}/expire`, { method: "POST" });
  const results = await Promise.all(Array.from({ length: 10 }, () => server.call("get_me")));
  expect(results.map((result) => result.json().user)).toEqual(Array(10).fill("ada"));
  expect(await count()).toEqual({ logins: 2, failures: 2 });
});

test.skipIf(!python).concurrent("Django REST: a session with its CSRF token", async (context) => {
  const { expect, onTestFinished } = context;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ["-B", join(APPLICATIONS, "django_plants.py"), String(port)];
  const service = await startProgram(python, args, { cwd: root, ready: `${url}/api/schema/` });
  onTestFinished(() => service.stop());
  const session = {
    scheme: "cookieAuth",
    env: "PLANTS_SESSION",
    login: { operation: "POST /api-auth/login/", format: "form" },
    csrf: { page: "/api-auth/login/", cookie: "csrftoken", header: "X-CSRFToken" },
  };
  const { bin } = await makeServer("plants", `${url}/api/schema/`, { credentials: { session } });
  const env = {
    PLANTS_URL: url,
    PLANTS_ALLOW_WRITES: "true",
    PLANTS_SESSION_USERNAME: "ada",
    PLANTS_SESSION_PASSWORD: PASSWORD,
  };
  const server = await start(context, bin, env);

  expect((await server.call("add_plant", { name: "fern", confirm: true })).json()).toEqual({ name: "fern" });
  // Django answers an ended session with 403.
  expect(await (await fetch(`${url}/expire`, { method: "POST" })).text()).toBe("1");
  expect((await server.call("list_plants")).json()).toEqual({ plants: ["fern"], echo: ["[redacted]", "[redacted]"] });
  expect((await server.call("add_plant", { name: "moss", confirm: true })).isError).toBe(false);

  const wrong = await runCommand(bin, { ...env, PLANTS_SESSION_PASSWORD: "a wrong one" }, "doctor");
  expect(wrong).toMatchObject({ code: 1, text: expect.stringContaining("set no cookie sessionid") });
  const unset = await runCommand(bin, { PLANTS_URL: url }, "doctor");
  expect(unset).toMatchObject({ code: 1, text: expect.stringMatching(/answered 403.*PLANTS_SESSION_USERNAME/s) });
});

function makeCertificate(name: string) {
  const [cert, key] = [join(root, `${name}.crt`), join(root, `${name}.key`)];
  const subject = ["-subj", `/CN=${name}`, "-addext", "subjectAltName=IP:127.0.0.1"];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", key];
  execFileSync(openssl, ["req", "-x509", ...newKey, ...subject, "-out", cert], { stdio: "pipe" });
  return { cert, key };
}

test
  .skipIf(!vault || !openssl)
  .concurrent("Vault: a header that its document lacks, and a client certificate", async (context) => {
    const { expect, onTestFinished } = context;
    const [own, client] = [makeCertificate("vault"), makeCertificate("client")];
    const [plainPort, tlsPort] = [await freePort(), await freePort()];
    const token = "root-token-of-the-test";
    const tcp = {
      address: `127.0.0.1:${tlsPort}`,
      cluster_address: `127.0.0.1:${await freePort()}`,
      tls_cert_file: own.cert,
      tls_key_file: own.key,
      tls_client_ca_file: client.cert,
      tls_require_and_verify_client_cert: true,
    };
    writeFileSync(join(root, "vault.json"), JSON.stringify({ listener: [{ tcp }] }));
    const dev = [
      "-dev",
      "-dev-no-store-token",
      `-dev-root-token-id=${token}`,
      `-dev-listen-address=127.0.0.1:${plainPort}`,
    ];
    const service = await startProgram(vault, ["server", ...dev, "-config=vault.json"], {
      cwd: root,
      env: { HOME: root },
      ready: /Root Token/,
    });
    onTestFinished(() => service.stop());

    // One of its 500 operations is enough to build.
    const source = `http://127.0.0.1:${plainPort}/v1/sys/internal/specs/openapi`;
    const document = await (await fetch(source, { headers: { "x-vault-token": token } })).json();
    const path = "/auth/token/lookup-self";
    const spec = { ...document, paths: { [path]: { get: document.paths[path].get } } };
    const { bin, folder, overlay } = await makeServer("safe", spec, { flags: ["--auth", "header:X-Vault-Token"] });
    await expect(opmint(folder, "pull", "--from", source)).rejects.toThrow(/has no operations.*--header/s);
    expect(await opmint(folder, "pull", "--from", source, "--header", `X-Vault-Token: ${token}`)).toContain("Replaced");
    expect(readFileSync(overlay, "utf8")).not.toContain(token);

    const bare = { SAFE_URL: `https://127.0.0.1:${tlsPort}/v1`, SAFE_TOKEN: token, NODE_EXTRA_CA_CERTS: own.cert };
    const env = {
      ...bare,

      SAFE_TLS_CERT_FILE: client.cert,
      SAFE_TLS_KEY_FILE: client.key,
    };
    const server = await start(context, bin, env);
    const name = "token_look_up_self";
    const { data } = (await server.call(name, { confirm: true })).json();
    expect(data).toMatchObject({ id: "[redacted]", policies: ["root"] });

    expect((await runCommand(bin, bare, name, "--confirm")).text).toContain("client certificate");
    const mismatched = await runCommand(bin, { ...env, SAFE_TLS_KEY_FILE: own.key }, "doctor");
    expect(mismatched.text).toContain("SAFE_TLS_KEY_FILE must name the key of the certificate");
    expect((await runCommand(bin, env, "doctor")).text).toContain("SAFE_TOKEN: Accepted.");
    expect(await runCommand(bin, { ...env, SAFE_TOKEN: "a-wrong-token" }, "doctor")).toMatchObject({ code: 1 });
  });
