import { expect } from "vitest";
import { agree } from "../../../../test/support/clients.ts";
import { ask, scenario } from "../support/scenario.ts";

scenario(
  "count",
  "messages are counted by application, priority and day",
  async ({ open, env, gotify, app }) => {
    const door = await gotify("POST /application", { name: "Front door" });
    const sent = [];
    for (const [sender, priority] of [
      [app, 8],
      [door, 2],
      [door, 8],
    ]) {
      sent.push(await gotify("POST /message", { message: `Level ${priority}`, priority }, sender.token));
    }
    const mcp = await open(env.client);
    expect(await mcp.read("count_messages")).toEqual({
      total: 3,
      counts: [
        { application: "Front door", appid: door.id, count: 2 },
        { application: "Backups", appid: app.id, count: 1 },
      ],
      scanned: 3,
      complete: true,
    });
    expect((await mcp.read("count_messages", { by: "priority", application: "door" })).counts).toEqual([
      { priority: 8, count: 1 },
      { priority: 2, count: 1 },
    ]);
    const day = new Date(sent[1].date).toISOString().slice(0, 10);
    expect((await mcp.read("count_messages", { by: "day", text: "2" })).counts).toEqual([{ day, count: 1 }]);
  },
  { once: true },
);

scenario(
  "newcomer",
  "an application that is made elsewhere is found at once",
  async ({ open, env, gotify }) => {
    const mcp = await open(env.client);
    await mcp.read("list_applications");
    const late = await gotify("POST /application", { name: "Late" });
    await gotify("POST /message", { message: "Here" }, late.token);
    const named = [{ application: "Late", message: "Here" }];
    expect((await mcp.read("search_messages")).messages).toMatchObject(named);
    expect((await mcp.read("search_messages", { application: "late" })).messages).toMatchObject(named);
    expect(await mcp.read("list_applications", { name: "late" })).toMatchObject([{ id: late.id }]);
  },
  { once: true },
);

scenario("prune", "exactly the messages that one question showed are deleted", async ({ open, env, gotify, app }) => {
  const send = (message, priority) => gotify("POST /message", { message, priority }, app.token);
  await send("Backup done", 1);
  const failure = await send("Backup failed", 8);
  let late: { id: number } | undefined;
  async function elicit(question) {
    late ??= await send("Backup done again", 1);
    return agree(question);
  }
  const mcp = await open({ ...env.client, ...env.writes }, { elicit });
  const left = async () => (await gotify("GET /message")).messages.map(({ id }) => id);

  for (const args of [{}, { text: " " }, { ids: [], application: app.id }, { before: "", max_priority: 9 }]) {
    expect((await mcp.call("delete_messages", { ...args, confirm: true })).text).toMatch(/^\[invalid\]/);
  }
  expect((await mcp.confirmed("delete_messages", { text: "absent" })).text).toContain("Nothing matches");

  expect((await mcp.confirmed("delete_messages", { max_priority: 3 })).json()).toEqual({ deleted: 1 });
  expect(mcp.questions).toEqual([expect.stringMatching(/^Delete 1 message on Gotify.*Backups: Backup done"/s)]);
  expect(await left()).toEqual([late.id, failure.id]);

  const byId = await mcp.confirmed("delete_messages", { ids: [failure.id, failure.id, late.id + 1] });
  expect(byId.json()).toEqual({ deleted: 1 });
  expect(byId.text).toContain(`no message has the id: ${late.id + 1}`);
  expect(await left()).toEqual([late.id]);
});

scenario(
  "prune-many",
  "at the default rate limit, hundreds are deleted and searches hold back no alert",
  async ({ open, env, app, server }) => {
    for (let index = 0; index < 4000; index++) {
      await ask(server.url, "POST /message", { message: `No. ${index}`, priority: index % 10 }, app.token);
    }
    const mcp = await open({ ...env.client, ...env.app, ...env.writes, GOTIFY_PER_MINUTE: "" }, { elicit: agree });
    expect((await mcp.confirmed("delete_messages", { max_priority: 0 })).json()).toEqual({ deleted: 400 });
    expect(mcp.questions).toHaveLength(1);
    expect((await mcp.read("search_messages", { text: "absent" })).note).toContain("GOTIFY_PER_MINUTE");
    await mcp.read("send_message", { message: "Fire" });
  },
  { liveOnly: true, once: true, timeout: 120_000 },
);
