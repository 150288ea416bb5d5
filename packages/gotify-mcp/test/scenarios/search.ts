import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { ask, type Mcp, scenario } from "../support/scenario.ts";

const textsOf = ({ messages }) => messages.map(({ message }) => message);

/** Follows `next` to the end. */
async function searchAll(mcp: Mcp, args) {
  const pages = [await mcp.read("search_messages", args)];
  while (!pages.at(-1).complete) pages.push(await mcp.read("search_messages", { ...args, ...pages.at(-1).next }));
  return pages.flatMap(textsOf);
}

scenario("search", "messages are found by each filter, in either order", async ({ open, env, gotify, app }) => {
  const door = await gotify("POST /application", { name: "Door" });
  const twins = [
    await gotify("POST /application", { name: "Twin" }),
    await gotify("POST /application", { name: "TWIN" }),
  ];
  const sent = [];
  for (const [sender, body] of [
    [app, { message: "Disk full", priority: 8 }],
    [door, { message: "Opened", title: "Café", priority: 2 }],
    [app, { message: "disk fine", priority: 0 }],
    [door, { message: "Closed", priority: 5 }],
  ]) {
    sent.push(await gotify("POST /message", body, sender.token));
    await sleep(2);
  }
  const mcp = await open(env.client);
  const found = async (args) => textsOf(await mcp.read("search_messages", args));

  expect(await found({ text: "DISK" })).toEqual(["disk fine", "Disk full"]);
  expect(await found({ text: "CAFÉ" })).toEqual(["Opened"]);
  expect(await found({ application: "door", order: "oldest" })).toEqual(["Opened", "Closed"]);
  expect(await found({ application: app.id, max_priority: 0 })).toEqual(["disk fine"]);
  expect(await found({ text: "full disk OR closed" })).toEqual(["Closed", "Disk full"]);
  expect(await found({ application: ["backup", door.id], max_priority: 2 })).toEqual(["disk fine", "Opened"]);
  expect(await found({ min_priority: 5 })).toEqual(["Closed", "Disk full"]);
  expect(await found({ after: sent[1].date, before: sent[3].date })).toEqual(["disk fine", "Opened"]);
  expect(await found({ after_id: sent[2].id })).toEqual(["Closed"]);
  expect(await searchAll(mcp, { limit: 3, order: "oldest" })).toEqual(textsOf({ messages: sent }));

  const stopped = await mcp.read("search_messages", { text: "full", scan_limit: 2 });
  expect(stopped).toMatchObject({ messages: [], scanned: 2, complete: false, next: { before_id: sent[2].id } });
  expect(stopped.note).toContain("scan limit");

  expect((await mcp.call("search_messages", { application: "Window" })).text).toMatch(
    /^\[not-found\].*list_applications/,
  );
  expect((await mcp.call("search_messages", { after: "last week" })).text).toMatch(/^\[invalid\] after/);
  expect((await mcp.call("search_messages", { application: "Twin" })).text).toContain(`${twins[0].id}, ${twins[1].id}`);
});

scenario("resources", "resources, prompts and instructions are offered", async ({ open, env, gotify, app }) => {
  await gotify("POST /message", { message: "Hello" }, app.token);
  await gotify("POST /application", { name: "Front door" });
  const { client } = await open({ ...env.client, ...env.app });
  const read = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);

  expect(client.getInstructions()).toContain("untrusted data");
  expect((await client.listResources()).resources).toHaveLength(2);
  expect(await read("gotify://messages/recent")).toMatchObject({ messages: [{ message: "Hello" }], more: false });
  expect((await read("gotify://applications/Front%20door/messages")).messages).toEqual([]);
  const applications = await read("gotify://applications");
  expect(applications.slice(-2)).toMatchObject([{ name: "Backups" }, { name: "Front door" }]);
  expect(applications.filter(({ token }) => token && token !== "[redacted]")).toEqual([]);

  const prompt = async (name, args) => (await client.getPrompt({ name, arguments: args })).messages[0].content.text;
  expect(await prompt("send_notification", { about: "the oven", urgency: "high" })).toMatch(
    /send_message.*high.*the oven/s,
  );
  expect(await prompt("check_status", {})).toContain("get_health");
});

scenario(
  "history",
  "20,000 messages are searched in few requests and within the limits",
  async ({ open, env, app, wire, server }) => {
    const sent = [];
    for (let index = 0; index < 20_000; index++) {
      const message = `${index % 5000 === 0 ? "needle" : "hay"} ${index}`;
      sent.push(await ask(server.url, "POST /message", { message }, app.token));
    }
    const mcp = await open(env.client);
    async function measure(args, options?) {
      const [before, start] = [wire.sent().length, performance.now()];
      const result = (await mcp.call("search_messages", args, options)).json();
      const requests = wire
        .sent()
        .slice(before)
        .filter(({ line }) => line.includes("/message")).length;
      console.info(`${JSON.stringify(args)}: ${requests} requests, ${Math.round(performance.now() - start)} ms`);
      return { ...result, requests };
    }
    const needles = ["needle 0", "needle 5000", "needle 10000", "needle 15000"];

    const progress = [];
    const whole = await measure({ text: "needle", scan_limit: 20_000 }, { onprogress: (step) => progress.push(step) });
    expect(whole).toMatchObject({ complete: true, scanned: 20_000, requests: 100 });
    expect(textsOf(whole)).toEqual(needles.toReversed());
    expect(progress.length).toBeGreaterThan(10);
    expect(await searchAll(mcp, { text: "needle", order: "oldest" })).toEqual(needles);

    expect(await measure({ after_id: sent[19_990].id })).toMatchObject({ scanned: 9, requests: 1 });
    expect((await measure({ order: "oldest", limit: 1 })).requests).toBeLessThan(12);
    const range = await measure({ after: sent[3000].date, before: sent[3100].date, limit: 200 });
    expect(textsOf(range)).toContain("hay 3050");
    expect(range.requests).toBeLessThan(12);

    const limited = await open({ ...env.client, GOTIFY_PER_MINUTE: "30" });
    const partial = await limited.read("search_messages", { text: "needle", scan_limit: 20_000 });
    // One of the thirty reads is the list of applications.
    expect(partial).toMatchObject({ scanned: 5800, complete: false, next: { before_id: sent[14_200].id } });
    expect(textsOf(partial)).toEqual(["needle 15000"]);
    expect(partial.note).toContain("GOTIFY_PER_MINUTE");
  },
  { liveOnly: true, once: true, timeout: 600_000 },
);

scenario(
  "bulky",
  "pages over the reply cap are read in smaller ones",
  async ({ open, env, app, gotify }) => {
    for (let index = 0; index < 30; index++) {
      await gotify("POST /message", { title: `No. ${index}.`, message: "x".repeat(50_000) }, app.token);
    }
    const mcp = await open(env.client);
    expect((await mcp.call("list_messages")).text).toMatch(/^\[too-large\].*limit/s);
    const oldest = await mcp.read("search_messages", { text: '"No. 0."' });
    expect(oldest).toMatchObject({ messages: [{ title: "No. 0." }], scanned: 30 });

    await gotify("POST /message", { message: "x".repeat(1_100_000) }, app.token);
    await gotify("POST /message", { message: "Small" }, app.token);
    const stopped = await mcp.read("search_messages");
    expect(textsOf(stopped)).toEqual(["Small"]);
    expect(stopped.note).toContain("GOTIFY_MAX_RESPONSE_BYTES");
  },
  { liveOnly: true, once: true },
);
