import { describe, expect, it } from "vitest";
import { answering, buildLibrary, host, runOverStdio, spawnHttp, startFault, toolCall } from "../support/hosting.ts";
import { STORAGES } from "../support/storages.ts";
import { startUpstream } from "../support/upstream.ts";

const ARGS = { id: 1, confirm: true };
const API_MCP_CONSENT_KEY = "k".repeat(32);
const bin = await buildLibrary();

/** Two processes over one API, whose book counts the writes so far. */
async function startReplicas(kind, env) {
  const storage = await kind.start();
  const writes = () => upstream.requests.filter(({ method }) => method !== "GET").length;
  const upstream = await startUpstream(() => ({ json: writes() }));
  const shared = { API_URL: upstream.url, API_STORE_URL: storage.url, API_MCP_CONSENT_KEY, ...env };
  const [a, b] = await Promise.all([0, 1].map(() => spawnHttp(bin, shared)));
  return { storage, upstream, writes, a, b };
}

const read = (replica) => replica.call("get_book", { id: 1 });
const logs = (replica, event) => expect.poll(replica.output, { timeout: 30_000 }).toContain(`"${event}"`);

describe.each(STORAGES)("two processes and $name", (kind) => {
  const test = it.skipIf(kind.isMissing);

  test("a consent asked on one and answered on the other, or on both at once, runs once", async () => {
    const { a, b, writes, storage } = await startReplicas(kind);
    const yes = answering(await a.round("burn_book", ARGS));
    expect((await b.round("burn_book", ARGS, yes)).isError).toBeUndefined();
    expect((await a.round("burn_book", ARGS, yes)).text).toMatch(/already used/);
    await storage.flush();
    expect((await b.round("burn_book", ARGS, yes)).text).toMatch(/already used/);
    expect(writes()).toBe(1);

    for (let race = 1; race <= 5; race++) {
      const answer = answering(await a.round("burn_book", ARGS));
      const results = await Promise.all([a, b, a, b].map((replica) => replica.round("burn_book", ARGS, answer)));
      expect([results.filter(({ isError }) => !isError).length, writes()]).toEqual([1, 1 + race]);
    }
  });

  test("they share a forwarded key's rate limit", async () => {
    const { a, b } = await startReplicas(kind, { API_PER_MINUTE: "5", API_MCP_AUTH: "forward" });
    const readAs = (key, replica) => replica.call("get_book", { id: 1 }, { "x-key": key });
    const texts = await Promise.all(Array.from({ length: 12 }, (_, index) => readAs("annas", index % 2 ? a : b)));
    expect(texts.filter((text) => text !== "0")).toEqual(
      Array(7).fill(expect.stringMatching(/^\[rate-limit].* in \d\d s/)),
    );
    expect(await readAs("bens", a)).toBe("0");
  });

  test("a write on one clears the other's cache, and an outage leaves nothing stale", async () => {
    const { a, b, storage, upstream, writes } = await startReplicas(kind, { API_CACHE_TTL_SEC: "600" });
    // Each connects before it counts: connecting clears the caches.
    await Promise.all([a, b].map(read));
    await read(b);
    const before = upstream.requests.length;
    expect([await read(b), upstream.requests.length]).toEqual(["0", before]);
    await a.call("add_book");
    expect(await read(b)).toBe("1");
    const yes = answering(await a.round("burn_book", ARGS));

    await storage.stop();
    expect((await b.round("burn_book", ARGS, yes)).text).toMatch(/^\[declined].*cannot be reached/);
    expect((await b.round("burn_book", ARGS)).text).toMatch(/^\[declined].*cannot be reached/);
    await a.call("add_book");
    expect([await read(b), writes()]).toEqual(["2", 2]);

    // The one that wrote never comes back to say so.
    expect(await a.stop()).toBe(0);
    await storage.restart();
    await logs(b, `${kind.event}-up`);
    expect(await read(b)).toBe("2");
    expect((await b.round("burn_book", ARGS, answering(await b.round("burn_book", ARGS)))).text).toBe("3");
    expect(b.output().match(/(redis|store)-down/g)).toHaveLength(1);
    expect(b.output()).not.toMatch(/pass.{1,3}word/);
  });

  test("stdio servers share the limit, and end by themselves whether the store is up or down", async () => {
    const storage = await kind.start();
    const env = { API_URL: (await startUpstream()).url, API_STORE_URL: storage.url, API_PER_MINUTE: "1" };
    const run = () => runOverStdio(bin, env, toolCall("get_book", { id: 1 }));
    expect(await run()).toMatchObject({ text: "{}", exit: 0 });
    expect(await run()).toMatchObject({ text: expect.stringMatching(/^\[rate-limit]/), exit: 0 });
    await storage.stop();
    expect(await run()).toMatchObject({ text: "{}", exit: 0 });
  });
});

describe.each(STORAGES.filter(({ variable }) => variable))("$name on the network", (kind) => {
  const test = it.skipIf(kind.isMissing);

  test("when it hangs, reads go on under this process's own limit", async () => {
    const storage = await kind.start();
    const server = await host({ env: { [kind.variable]: storage.url, API_MCP_CONSENT_KEY, API_PER_MINUTE: "2" } });
    await read(server);
    await storage.freeze();
    expect([await read(server), await read(server)]).toEqual(["{}", "{}"]);
    expect(await read(server)).toMatch(/^\[rate-limit]/);
    expect(server.logged(`${kind.event}-down`)).toHaveLength(1);
  });

  test("a wrong password is named in the log", async () => {
    const { url } = await kind.start();
    const server = await host({ env: { [kind.variable]: url.replace("word", "wort"), API_MCP_CONSENT_KEY } });
    expect((await server.round("burn_book", ARGS)).text).toMatch(/cannot be reached/);
    expect(server.logged(`${kind.event}-down`)[0].error).toMatch(/WRONGPASS|NOAUTH|password authentication failed/);
  });
});

it.each([
  ["API_REDIS_URL", "redis://127.0.0.1:9", "API_MCP_CONSENT_KEY must be set"],
  ["API_STORE_URL", " PostgreSQL://127.0.0.1:9/db ", "API_MCP_CONSENT_KEY must be set"],
  ["API_REDIS_URL", "127.0.0.1:6379", "API_REDIS_URL must look like"],
  ["API_STORE_URL", "file://data", "API_STORE_URL must look like"],
  ["API_STORE_URL", "mysql://127.0.0.1:9/db", "API_STORE_URL must look like"],
])("%s=%s alone stops the start", async (variable, url, message) => {
  expect(await startFault({ [variable]: url })).toContain(message);
});
