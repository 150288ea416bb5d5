import { createHash } from "node:crypto";
import { describe, expect, onTestFailed, test } from "vitest";
import { agree } from "../../../../test/support/clients.ts";
import { answering, bearer, buildLibrary, spawnHttp } from "../support/hosting.ts";
import { signInByKey } from "../support/signin-over-http.ts";
import { POSTGRESQL } from "../support/storages.ts";
import { startUpstream } from "../support/upstream.ts";

/** A multiple of 200. */
const CALLS = Number(process.env.SOAK_CALLS ?? 20_000);
const STAGES = 10;
/** Every secret holds it. */
const MARK = "hushhush";
const MIB = 2 ** 20;
const FAULTS = ["stall", "reset", "reset", "half", "429", "429", "503", "503", "503", "503"];
const REPORT_MEMORY = `data:text/javascript,process.on("SIGUSR2", () => {
  gc(); console.error(JSON.stringify({ memory: process.memoryUsage() }));
});`;

const bin = await buildLibrary();

/** One attempt in ten meets a fault, the same one in every run. Each reply echoes the secrets that it was sent. */
function faultyUpstream(attempts, met) {
  return ({ method, url, headers, text }, response) => {
    const json = { key: headers["x-key"], ...(text && JSON.parse(text)) };
    if (url === "/me") return { json };
    const call = `${method} ${json.title ?? url}`;
    attempts.set(call, (attempts.get(call) ?? 0) + 1);
    const fault =
      FAULTS[
        createHash("sha256")
          .update(`${call} ${attempts.get(call)}`)
          .digest()
          .readUInt16BE() % 100
      ];
    if (!fault) return { json };
    met[fault] = (met[fault] ?? 0) + 1;
    if (fault === "reset") response.socket?.resetAndDestroy();
    if (fault === "half") response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy());
    return /^\d/.test(fault) ? { status: Number(fault), headers: { "retry-after": "0" }, json } : undefined;
  };
}

/** A read, a write and a write with consent, in each of the three ways that a client can call. */
async function callersOf(server, headers) {
  const session = await server.connect("1.x", { headers, elicit: agree });
  return [
    (name, args) => server.call(name, args, headers),
    async (name, args) => (await session.call(name, args)).text,
    async (name, args) => {
      const first = await server.round(name, args, {}, headers);
      return first.text ?? (await server.round(name, args, answering(first), headers)).text;
    },
  ];
}

function callNumber(id) {
  if (id % 10 < 6) return ["get_book", { id }, `GET /books/${id}`];
  if (id % 10 < 9) return ["add_book", { title: `no. ${id}`, lock: `${MARK}-pin-${id}` }, `POST no. ${id}`];
  return ["burn_book", { id, confirm: true }, `DELETE /books/${id}`];
}

/** One call in ten is a script: a read, or a write that waits in the store while its person is asked. */
function callOrScriptNumber(id) {
  const [name, args, request] = callNumber(id);
  const code = `return await api.${name}({ id: ${id} });`;
  if (id % 20 === 0) return ["run_read_script", { code }, request];
  if (id % 20 === 9) return ["run_script", { code, confirm: true }, request];
  return [name, args, request];
}

/** `admit` gives the headers of the caller with a key. `betweenCalls` runs once in each stage, beside its calls. */
async function soak({ settings, admit, chooseCall, betweenCalls, atOnce = 100 }) {
  const [attempts, met, outcomes, memory] = [new Map(), {}, {}, []];
  const upstream = await startUpstream(faultyUpstream(attempts, met));
  const env = {
    API_URL: upstream.url,
    API_TIMEOUT_MS: "1500",
    API_MAX_RETRIES: "3",
    API_CACHE_TTL_SEC: "60",
    API_LOG_LEVEL: "debug",
    API_LOG_PAYLOAD_LENGTH: "1000",
    ...settings,
  };
  const server = await spawnHttp(bin, env, ["--expose-gc", "--import", REPORT_MEMORY]);
  onTestFailed(() =>
    console.log(
      server
        .output()
        .match(/^.*"level":"error".*$/gm)
        ?.slice(0, 10),
    ),
  );
  const keys = await Promise.all(Array.from({ length: 7 }, (_, index) => admit(server, `${MARK}-key-${index}`)));
  const callers = (await Promise.all(keys.map((headers) => callersOf(server, headers)))).flat();

  let next = 0;
  async function work(until) {
    while (next < until) {
      const id = next++;
      const [name, args, request] = chooseCall(id);
      const text = await callers[id % callers.length](name, args);
      expect(text).not.toContain(MARK);
      const outcome = /^\[([a-z-]+)]/.exec(text)?.[1] ?? "ok";
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      if (outcome === "ok") expect(attempts.get(request), request).toBeGreaterThan(0);
      // A write that arrived must never be said not to have been sent.
      else if (!request.startsWith("GET") && attempts.has(request)) expect(text).not.toContain("Nothing was sent");
    }
  }

  const began = Date.now();
  for (let stage = 1; stage <= STAGES; stage++) {
    const working = Array.from({ length: atOnce }, () => work((CALLS * stage) / STAGES));
    await Promise.all([...working, betweenCalls?.(server, stage)]);
    process.kill(server.pid, "SIGUSR2");
    const reports = () => server.output().match(/^{"memory":.*}}$/gm) ?? [];
    await expect.poll(() => reports().length, { timeout: 30_000 }).toBe(stage);
    memory.push(JSON.parse(reports().at(-1)).memory);
  }
  const inMib = (field) => memory.map((sample) => +(sample[field] / MIB).toFixed(1));
  const [heap, rss] = [inMib("heapUsed"), inMib("rss")];
  console.log({
    seconds: (Date.now() - began) / 1000,
    outcomes,
    faults: met,
    heapMib: heap.join(" "),
    rssMib: rss.join(" "),
  });

  expect(Object.values(outcomes).reduce((sum, count) => sum + count)).toBe(CALLS);
  expect(["ok", "network", "timeout", "rate-limit", "server"]).toEqual(expect.arrayContaining(Object.keys(outcomes)));
  expect(Object.keys(met).sort()).toEqual([...new Set(FAULTS)].sort());
  expect([...attempts].filter(([call, count]) => !call.startsWith("GET") && count > 1)).toEqual([]);
  expect(await server.stop()).toBe(0);
  expect(server.output().includes(MARK)).toBe(false);
  expect(server.output().match(/"event":"write"/g)).toHaveLength(CALLS * 0.4);
  // From the end of the warm-up. 2 MiB is 150 bytes a call.
  expect(heap.at(-1) - heap[2]).toBeLessThan(2);
  expect(rss.at(-1) / rss[2]).toBeLessThan(1.3);
}

describe(`${CALLS} calls through a faulty API are all answered, with no write twice, no secret shown and flat memory`, () => {
  test("with forwarded keys", () =>
    soak({ settings: { API_MCP_AUTH: "forward" }, admit: (_, key) => bearer(key), chooseCall: callNumber }));

  test.skipIf(POSTGRESQL.isMissing)("with sign-ins, scripts and PostgreSQL", async () => {
    const database = await POSTGRESQL.start();
    const people = [];
    async function admit({ url }, key) {
      const person = await signInByKey(url, key);
      people.push(person);
      return person.headers;
    }
    await soak({
      settings: {
        API_MCP_AUTH: "signin",
        API_SCRIPTS: "true",
        API_STORE_URL: database.url,
        API_MCP_CONSENT_KEY: `${MARK}-consent-key-of-32-characters`,
      },
      admit,
      // On a busy machine, more would wait past the store's 2 s for one of its connections, and be turned away.
      atOnce: 20,
      chooseCall: callOrScriptNumber,
      async betweenCalls(server, stage) {
        await Promise.all(people.map((person) => person.refresh()));
        await admit(server, `${MARK}-newcomer-${stage}`);
      },
    });
    const rows = await database.query("SELECT value FROM opmint_store");
    expect(rows.length).toBeGreaterThan(people.length);
    expect(rows.filter(({ value }) => value.includes(MARK))).toEqual([]);
  });
});
