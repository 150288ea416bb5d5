import { afterAll, beforeAll, describe, expect, type TestContext, test } from "vitest";
import { type Connection, type ConnectOptions, connect, SDKS, type Sdk } from "../../../../test/support/clients.ts";
import type { Hosted } from "../../../../test/support/platforms.ts";
import { freePort, startProgram } from "../../../../test/support/programs.ts";
import { load, recordedVersions, save, tokensIn } from "./recording.ts";
import { ADMIN, BIN, live, type Server, startGotify } from "./server.ts";
import { OWN_REQUEST, Wire } from "./wire.ts";

type Env = Record<string, string>;
type Credential = string | { name: string; pass: string };
type Variant = { sdk: Sdk; transport: "stdio" | "http"; platform?: Platform };

/** Somewhere other than Node. */
export interface Platform {
  name: string;
  serve(env: Env): Promise<Hosted>;
  plays(id: string, sdk: Sdk): boolean;
}

export interface Mcp extends Connection {
  /** Calls with `confirm`, expects success and gives the result. */
  confirmed: Connection["call"];
  /** Expects success and gives the result's JSON. */
  read(name: string, args?: Record<string, unknown>): ReturnType<typeof JSON.parse>;
}

/** What a scenario starts with: an admin of its own, who has one client and one application. */
export interface World extends Variant {
  major: number;
  version: string;
  user: { id: number; name: string; pass: string };
  client: { id: number; token: string };
  app: { id: number; token: string };
  /** The settings for each credential, and for allowing writes to every tool. */
  env: Record<"client" | "app" | "login" | "writes", Env>;
  wire: Wire;
  server: Server | undefined;
  skip: TestContext["skip"];
  /** Asks Gotify itself, as the user unless told otherwise. A refusal gives its status. */
  gotify(line: string, body?: unknown, as?: Credential): ReturnType<typeof JSON.parse>;
  /** Starts the built server over HTTP and gives its endpoint. */
  host(env: Env): Promise<string>;
  /** Starts the built server and connects to it. */
  open(env: Env, options?: ConnectOptions): Promise<Mcp>;
}

export interface ScenarioOptions {
  /** For one major version of Gotify alone. */
  major?: number;
  /** For what does not depend on the client or the transport. */
  once?: boolean;
  /** For what exists on one transport alone. */
  transport?: Variant["transport"];
  /** Too large to record. */
  liveOnly?: boolean;
  timeout?: number;
}

const VARIANTS = (["stdio", "http"] as const).flatMap((transport) => SDKS.map((sdk) => ({ sdk, transport })));

let platforms: Platform[] | undefined;

/** Has the scenarios that are declared after this run on these platforms, in place of Node. */
export function playOn(chosen: Platform[]): void {
  platforms = chosen;
}

/** A list for each platform. A scenario that runs once takes the first of each. */
function listVariants(id: string, options: ScenarioOptions): Variant[][] {
  if (!platforms) return [VARIANTS.filter(({ transport }) => transport === (options.transport ?? transport))];
  const lists = platforms.map((platform) =>
    SDKS.filter((sdk) => platform.plays(id, sdk)).map((sdk): Variant => ({ sdk, transport: "http", platform })),
  );
  return lists.filter((variants) => variants.length > 0);
}

let server: Server | undefined;
beforeAll(async () => {
  if (live) server = await startGotify();
  else console.warn("Replaying recorded Gotify exchanges. Set GOTIFY_BIN or GOTIFY_TEST_URL to test a real server.");
});
afterAll(() => server?.stop());

export async function ask(url: string, line: string, body: unknown, as: Credential) {
  const [method, path] = line.split(" ");
  const response = await fetch(url + path, {
    method,
    headers: {
      [OWN_REQUEST]: "yes",
      ...(typeof as === "string"
        ? { "x-gotify-key": as }
        : { authorization: `Basic ${btoa(`${as.name}:${as.pass}`)}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
    },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) return response.status;
  return text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
}

/** A Gotify that is not a release build calls its version "unknown". `/gotifyinfo` came with 3.0. */
async function majorOf(version: string): Promise<number> {
  if (/^\d/.test(version)) return Number.parseInt(version, 10);
  return (await ask(String(server?.url), "GET /gotifyinfo", undefined, "")) === 404 ? 2 : 3;
}

/** Credits each call's requests to its tool, and checks that no result holds a configured credential. */
function watch(connection: Connection, wire: Wire, env: Env): Mcp {
  const secrets = Object.keys(env).flatMap((name) => (/TOKEN|PASSWORD/.test(name) ? [env[name]] : []));
  const call: Mcp["call"] = async (name, args, options) => {
    wire.caller = name;
    const result = await connection.call(name, args, options);
    for (const secret of secrets) expect([result.text, ...connection.questions].join()).not.toContain(secret);
    return result;
  };
  const succeed: Mcp["call"] = async (name, args) => {
    const result = await call(name, args);
    expect(result.isError || result.text.startsWith("[preview]"), result.text).toBe(false);
    return result;
  };
  return {
    ...connection,
    call,
    confirmed: (name, args) => succeed(name, { ...args, confirm: true }),
    read: async (name, args) => (await succeed(name, args)).json(),
  };
}

/** Removes a scenario's users, and with them all that they own. Their names all begin with the scenario's. */
async function removeUsers(url: string, prefix: string): Promise<void> {
  for (const { id, name } of await ask(url, "GET /user", undefined, ADMIN)) {
    if (name.startsWith(prefix)) await ask(url, `DELETE /user/${id}`, undefined, ADMIN);
  }
}

async function createWorld(id: string, wire: Wire, variant: Variant, { onTestFinished, skip }: TestContext) {
  const login = { name: id, pass: `password-of-${id}` };
  const gotify: World["gotify"] = (line, body, as = login) => ask(wire.url, line, body, as);
  const user = { ...(await gotify("POST /user", { ...login, admin: true }, ADMIN)), ...login };
  const client = await gotify("POST /client", { name: "Laptop" });
  const app = await gotify("POST /application", { name: "Backups", description: "Nightly", defaultPriority: 4 });
  const base = { GOTIFY_URL: wire.url, GOTIFY_PER_MINUTE: "0", GOTIFY_LOG_LEVEL: "debug" };
  const logs: (() => string)[] = [];

  async function host(env: Env): Promise<string> {
    if (variant.platform) {
      const { url, output } = await variant.platform.serve({ ...base, ...env });
      logs.push(output);
      return url;
    }
    const port = String(await freePort());
    const ready = `http://127.0.0.1:${port}/health`;
    const options = { env: { ...base, GOTIFY_MCP_PORT: port, ...env }, ready };
    const program = await startProgram(process.execPath, [BIN, "http"], options);
    onTestFinished(async () => void (await program.stop("SIGKILL")));
    logs.push(program.output);
    return new URL("/mcp", ready).href;
  }

  async function open(env: Env, options?: ConnectOptions): Promise<Mcp> {
    const target = variant.transport === "http" ? { url: await host(env) } : { bin: BIN, env: { ...base, ...env } };
    const connection = await connect(variant.sdk, target, options);
    onTestFinished(connection.close);
    logs.push(connection.stderr);
    return watch(connection, wire, env);
  }

  const env = {
    client: { GOTIFY_TOKEN: client.token },
    app: { GOTIFY_APP_TOKEN: app.token },
    login: { GOTIFY_USER: user.name, GOTIFY_PASSWORD: user.pass },
    writes: { GOTIFY_TOOLSETS: "all", GOTIFY_ALLOW_WRITES: "true" },
  };
  return { ...variant, user, client, app, env, wire, server, skip, gotify, host, open, logs };
}

/**
 * Runs `play` through both SDK clients over both transports, against the real Gotify or else the recording named
 * `id`. With GOTIFY_RECORD set, a live run writes that recording.
 */
export function scenario(
  id: string,
  title: string,
  play: (world: World) => Promise<void>,
  options: ScenarioOptions = {},
) {
  const byPlatform = listVariants(id, options);
  if (byPlatform.length === 0) return;
  const variants = byPlatform.flat();

  async function run(recorded: string | undefined, variant: Variant, context: TestContext): Promise<void> {
    const version = recorded ?? (await ask(String(server?.url), "GET /version", undefined, "")).version;
    const major = await majorOf(version);
    context.skip(major !== (options.major ?? major), `for Gotify ${options.major}`);
    const recording = recorded ? load(recorded, id) : undefined;
    const wire = await new Wire(recording ?? String(server?.url)).start();
    context.onTestFinished(async () => {
      await wire.stop();
      if (server) await removeUsers(server.url, id);
    });

    const world = await createWorld(id, wire, variant, context);
    await play({ ...world, version, major }).finally(() => expect(wire.faults).toEqual([]));

    const logged = world.logs.map((log) => log()).join();
    for (const secret of [world.user.pass, ...tokensIn(wire.exchanges)]) expect(logged).not.toContain(secret);
    if (recording) expect(wire.exchanges).toHaveLength(recording.length);
    else if (process.env.GOTIFY_RECORD && !options.liveOnly && variant === variants[0])
      save(version, id, wire.exchanges);
  }

  describe(title, () => {
    if (!live && options.liveOnly) return void test.skip("needs a real Gotify");
    const versions = live
      ? [undefined]
      : recordedVersions().filter((name) => name.startsWith(`${options.major ?? ""}`));
    for (const [index, version] of versions.entries()) {
      // The client and the transport do not depend on Gotify's version, so a replay varies them for the newest alone.
      for (const variant of options.once || index > 0 ? byPlatform.map(([first]) => first) : variants) {
        const where = variant.platform ? `on ${variant.platform.name}` : `over ${variant.transport}`;
        const name = `${version ? `replay of ${version}` : "live"}, SDK ${variant.sdk} ${where}`;
        test(name, { timeout: options.timeout }, (context) => run(version, variant, context));
      }
    }
  });
}
