import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort, startProgram } from "../../../../../test/support/programs.ts";
import { findRequired } from "../../../../../test/support/required.ts";
import { answering, buildLibrary, host, runOverStdio, spawnHttp, startFault, toolCall } from "../../support/hosting.ts";
import { startUpstream } from "../../support/upstream.ts";

const REDIS = findRequired("REDIS_BIN", "redis-server");
const PASSWORD = "redis/pass@word";
const ARGS = { id: 1, confirm: true };
const bin = await buildLibrary();

/** It saves its data when stopped, as a deployed one would. */
async function startRedis() {
  const port = await freePort();
  const cwd = mkdtempSync(join(tmpdir(), "opmint-redis-"));
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--requirepass", PASSWORD];
  const start = () => startProgram(REDIS, args, { cwd, ready: /Ready to accept/ });
  let program = await start();
  onTestFinished(() => program.stop("SIGKILL").then(() => rmSync(cwd, { recursive: true })));
  const url = `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/1`;
  return {
    env: { API_REDIS_URL: url, API_MCP_CONSENT_KEY: "k".repeat(32) },
    stop: () => program.stop(),
    signal: (signal) => process.kill(program.pid, signal),
    async restart() {
      program = await start();
    },
    async flush() {
      const redis = new Redis(url);
      await redis.flushall().finally(() => redis.disconnect());
    },
  };
}

/** Two processes over one API, whose book counts the writes so far. */
async function startReplicas(env) {
  const redis = await startRedis();
  const writes = () => upstream.requests.filter(({ method }) => method !== "GET").length;
  const upstream = await startUpstream(() => ({ json: writes() }));
  const [a, b] = await Promise.all([0, 1].map(() => spawnHttp(bin, { API_URL: upstream.url, ...redis.env, ...env })));
  return { redis, upstream, writes, a, b };
}

const read = (replica) => replica.call("get_book", { id: 1 });
const logs = (replica, event) => expect.poll(replica.output, { timeout: 30_000 }).toContain(`"${event}"`);

describe.skipIf(!REDIS)("two processes and a real Redis", () => {
  test("a consent asked on one and answered on the other, or on both at once, runs once", async () => {
    const { a, b, writes, redis } = await startReplicas();
    const yes = answering(await a.round("burn_book", ARGS));
    expect((await b.round("burn_book", ARGS, yes)).isError).toBeUndefined();
    expect((await a.round("burn_book", ARGS, yes)).text).toMatch(/already used/);
    await redis.flush();
    expect((await b.round("burn_book", ARGS, yes)).text).toMatch(/already used/);
    expect(writes()).toBe(1);

    for (let race = 1; race <= 20; race++) {
      const answer = answering(await a.round("burn_book", ARGS));
      const results = await Promise.all([a, b, a, b].map((replica) => replica.round("burn_book", ARGS, answer)));
      expect([results.filter(({ isError }) => !isError).length, writes()]).toEqual([1, 1 + race]);
    }
  });

  test("they share a forwarded key's rate limit", async () => {
    const { a, b } = await startReplicas({ API_PER_MINUTE: "5", API_MCP_AUTH: "forward" });
    const readAs = (key, replica) => replica.call("get_book", { id: 1 }, { "x-key": key });
    const texts = await Promise.all(Array.from({ length: 12 }, (_, index) => readAs("annas", index % 2 ? a : b)));
    expect(texts.filter((text) => text !== "0")).toEqual(
      Array(7).fill(expect.stringMatching(/^\[rate-limit].* in \d\d s/)),
    );
    expect(await readAs("bens", a)).toBe("0");
  });

  test("a write on one clears the other's cache, and an outage leaves nothing stale", async () => {
    const { a, b, redis, upstream, writes } = await startReplicas({ API_CACHE_TTL_SEC: "600" });
    // Each connects before it counts: connecting clears the caches.
    await Promise.all([a, b].map(read));
    await read(b);
    const before = upstream.requests.length;
    expect([await read(b), upstream.requests.length]).toEqual(["0", before]);
    await a.call("add_book");
    expect(await read(b)).toBe("1");
    const yes = answering(await a.round("burn_book", ARGS));

    await redis.stop();
    expect((await b.round("burn_book", ARGS, yes)).text).toMatch(/^\[declined].*cannot be reached/);
    expect((await b.round("burn_book", ARGS)).text).toMatch(/^\[declined].*cannot be reached/);
    await a.call("add_book");
    expect([await read(b), writes()]).toEqual(["2", 2]);

    // The one that wrote never comes back to say so.
    expect(await a.stop()).toBe(0);
    await redis.restart();
    await logs(b, "redis-up");
    expect(await read(b)).toBe("2");
    expect((await b.round("burn_book", ARGS, answering(await b.round("burn_book", ARGS)))).text).toBe("3");
    expect(b.output().match(/redis-down/g)).toHaveLength(1);
    expect(b.output()).not.toMatch(/pass.{1,3}word/);
  });

  test("when Redis hangs, reads go on under this process's own limit", async () => {
    const redis = await startRedis();
    const server = await host({ env: { ...redis.env, API_PER_MINUTE: "2" } });
    await read(server);
    redis.signal("SIGSTOP");
    expect([await read(server), await read(server)]).toEqual(["{}", "{}"]);
    expect(await read(server)).toMatch(/^\[rate-limit]/);
    expect(server.logged("redis-down")).toHaveLength(1);
  });

  test("a wrong password is named in the log", async () => {
    const { env } = await startRedis();
    const server = await host({ env: { ...env, API_REDIS_URL: env.API_REDIS_URL.replace("word", "wort") } });
    expect((await server.round("burn_book", ARGS)).text).toMatch(/cannot be reached/);
    expect(server.logged("redis-down")[0].error).toMatch(/WRONGPASS|NOAUTH/);
  });

  test("stdio servers share the limit, and end by themselves whether Redis is up or down", async () => {
    const redis = await startRedis();
    const env = { API_URL: (await startUpstream()).url, API_REDIS_URL: redis.env.API_REDIS_URL, API_PER_MINUTE: "1" };
    const run = () => runOverStdio(bin, env, toolCall("get_book", { id: 1 }));
    expect(await run()).toMatchObject({ text: "{}", exit: 0 });
    expect(await run()).toMatchObject({ text: expect.stringMatching(/^\[rate-limit]/), exit: 0 });
    await redis.stop();
    expect(await run()).toMatchObject({ text: "{}", exit: 0 });
  });
});

test.each([
  ["redis://127.0.0.1:9", "API_MCP_CONSENT_KEY must be set"],
  ["127.0.0.1:6379", "API_REDIS_URL must look like"],
])("%s alone stops the start", async (url, message) => {
  expect(await startFault({ API_REDIS_URL: url })).toContain(message);
});
