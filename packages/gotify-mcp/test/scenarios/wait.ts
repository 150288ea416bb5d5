import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";
import type { Wire } from "../support/wire.ts";

const PATIENCE = { timeout: 30_000, interval: 10 };

/** Resolves once a stream is open and the store has been read after it. */
async function listening(wire: Wire, streams: number): Promise<void> {
  await expect
    .poll(() => {
      const lines = wire.sent().map(({ line }) => line);
      return lines.filter((line) => line === "GET /stream").length === streams && lines.at(-2) === "GET /stream";
    }, PATIENCE)
    .toBe(true);
}

scenario("wait", "a wait gets the next match and misses none between calls", async (world) => {
  const { open, env, gotify, app, wire } = world;
  const send = (message, priority = 5) => gotify("POST /message", { message, priority }, app.token);
  const mcp = await open(env.client);
  const filter = { application: "Backups", text: "done", min_priority: 5 };
  await send("Done before the call");

  const waiting = mcp.read("wait_for_message", filter);
  await listening(wire, 1);
  await send("Running");
  await send("Done, but quietly", 1);
  const first = await send("Done once");
  expect(await waiting).toMatchObject({ message: { message: "Done once" }, last_id: first.id });

  const second = await send("Done twice");
  const third = await send("Done thrice");
  expect((await mcp.read("wait_for_message", { ...filter, after_id: first.id })).last_id).toBe(second.id);
  expect((await mcp.read("wait_for_message", { ...filter, after_id: second.id })).last_id).toBe(third.id);
  await expect.poll(() => wire.openStreams, PATIENCE).toBe(0);
});

scenario(
  "wait-faults",
  "a wait outlives a dropped or refused stream, times out and can be cancelled",
  async ({ open, env, gotify, app, wire }) => {
    const mcp = await open(env.login);

    const waiting = mcp.read("wait_for_message");
    await listening(wire, 1);
    const release = wire.dropStreams();
    const unheard = await gotify("POST /message", { message: "While it was down" }, app.token);
    release();
    expect((await waiting).message).toEqual(unheard);

    const cancel = new AbortController();
    const cancelled = mcp.call("wait_for_message", { timeout_seconds: 45 }, { signal: cancel.signal });
    await listening(wire, 3);
    cancel.abort();
    await expect(cancelled).rejects.toThrow();
    await expect.poll(() => wire.openStreams, PATIENCE).toBe(0);

    const empty = await mcp.read("wait_for_message", { after_id: unheard.id, timeout_seconds: 2 });
    expect(empty).toMatchObject({ message: null, last_id: unheard.id });

    wire.refuseStreams = true;
    expect((await mcp.read("wait_for_message", { after_id: unheard.id - 1 })).message).toEqual(unheard);
  },
  { once: true },
);
