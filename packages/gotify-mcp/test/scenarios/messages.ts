import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";

scenario("send", "a URL and an application token are enough to notify", async ({ open, env, gotify, app, wire }) => {
  const mcp = await open(env.app);
  expect((await mcp.tools()).map(({ name }) => name)).toEqual(["send_message"]);

  await mcp.read("send_message", {
    message: "**Done** ✓",
    title: "Backup",
    priority: 0,
    markdown: true,
    click_url: "https://example.com/log",
    big_image_url: "https://example.com/chart.png",
  });
  await mcp.read("send_message", { message: "Plain", markdown: false });
  for (const extra of [{ priority: 129 }, { priority: -129 }, { message: "" }, { extras: {} }, { appid: app.id }]) {
    expect((await mcp.call("send_message", { message: "Refused", ...extra })).text).toMatch(/^\[invalid\]/);
  }

  expect(wire.sent().map(({ credential }) => credential)).toEqual([app.token, app.token]);
  const [plain, full] = (await gotify("GET /message")).messages;
  expect(plain).toMatchObject({ message: "Plain", title: "Backups", priority: 4 });
  expect(plain.extras).toBeUndefined();
  expect(full).toMatchObject({ message: "**Done** ✓", title: "Backup", priority: 0, appid: app.id });
  expect(full.extras).toEqual({
    "client::display": { contentType: "text/markdown" },
    "client::notification": { click: { url: "https://example.com/log" }, bigImageUrl: "https://example.com/chart.png" },
  });
});

scenario("messages", "messages are created, paged and deleted", async (world) => {
  const { open, env, gotify, app, client, wire, major } = world;
  const other = await gotify("POST /application", { name: "Other" });
  const mcp = await open({ ...env.client, ...env.app, ...env.writes });
  const texts = async (tool, args?) => (await mcp.read(tool, args)).messages.map(({ message }) => message);

  const extras = { "home::door": { open: true } };
  expect((await mcp.confirmed("create_message", { message: "1", extras })).json()).toMatchObject({ extras });
  const asOther = await mcp.call("create_message", { message: "2", appid: other.id, confirm: true });
  expect(wire.sent("create_message").map(({ credential }) => credential)).toEqual([app.token, client.token]);
  if (major === 2) {
    expect(asOther.text).toMatch(/^\[unauthorized\].*Gotify 3/s);
    await gotify("POST /message", { message: "2" }, other.token);
  } else {
    expect(asOther.json().appid).toBe(other.id);
  }

  // A message that arrives between two equal reads shows, so the second did not come from the cache.
  expect(await texts("list_messages")).toEqual(["2", "1"]);
  expect(await texts("list_application_messages", { id: app.id })).toEqual(["1"]);
  const third = await gotify("POST /message", { message: "3" }, app.token);
  expect(await texts("list_messages")).toEqual(["3", "2", "1"]);
  expect(await texts("list_application_messages", { id: app.id })).toEqual(["3", "1"]);

  const first = await mcp.call("list_messages", { limit: 2 });
  const since = first.json().messages[1].id;
  expect(first.content.at(-1).text).toMatch(new RegExp(`since\\D+${since}\\b`));
  const last = await mcp.call("list_messages", { limit: 2, since });
  expect(last.json().messages).toMatchObject([{ message: "1" }]);
  expect(last.content.at(-1).text).toMatch(/last page|end of|no more/i);

  // Gotify redirects DELETE /message/ to the route that deletes everything.
  for (const id of ["", ".", "..", "/", null, undefined]) {
    expect((await mcp.call("delete_message", { id, confirm: true })).text).toMatch(/^\[invalid\]/);
  }
  expect(wire.sent("delete_message")).toEqual([]);

  await mcp.confirmed("delete_message", { id: third.id });
  expect((await mcp.call("delete_message", { id: third.id, confirm: true })).text).toMatch(
    /^\[not-found\].*not exist/s,
  );
  await mcp.confirmed("delete_application_messages", { id: other.id });
  expect(await texts("list_messages")).toEqual(["1"]);
  await mcp.confirmed("delete_all_messages");
  expect(await texts("list_messages")).toEqual([]);
});

scenario(
  "long-messages",
  "long and secret text is cut and redacted, and a full result skips nothing",
  async ({ open, env, gotify, app, client }) => {
    const mcp = await open({ ...env.client, GOTIFY_MAX_RESULT_BYTES: "6000" });
    await gotify("POST /message", { message: `The key is ${client.token}`, title: "t".repeat(2000) }, app.token);
    await gotify("POST /message", { message: `${"m".repeat(4200)} needle` }, app.token);

    const page = await mcp.call("list_messages");
    const [long, ...rest] = page.json().messages;
    expect(rest).toEqual([]);
    expect(long.message).toMatch(/^m{4096}[^m]/);
    expect(long.message).not.toContain("needle");
    expect(page.content.at(-1).text).toMatch(new RegExp(`since\\D+${long.id}\\b`));
    expect((await mcp.read("list_messages", { since: long.id })).messages[0].message).toBe("The key is [redacted]");

    const excerpt = `…${"m".repeat(99)} needle`;
    const found = await mcp.read("search_messages", { text: "needle" });
    expect(found.messages).toEqual([{ ...long, application: "Backups", excerpt }]);
    expect(found.notice).toContain(`get_message {"id":${long.id}}`);
    expect((await mcp.read("get_message", { id: long.id })).message).toBe(`${"m".repeat(4200)} needle`);
    expect((await mcp.call("get_message", { id: long.id + 1 })).text).toMatch(/^\[not-found\]/);
    expect(await mcp.read("search_messages")).toMatchObject({ messages: [long], next: { before_id: long.id } });
  },
  { once: true },
);
