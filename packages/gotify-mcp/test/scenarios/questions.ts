import { expect } from "vitest";
import { agree, decline } from "../../../../test/support/clients.ts";
import { scenario } from "../support/scenario.ts";

scenario("questions", "a question names its target", async ({ open, env, gotify, wire, app, client, user, major }) => {
  const mcp = await open({ ...env.client, ...env.app, ...env.login, ...env.writes }, { elicit: decline });
  const on = `on Gotify (${new URL(wire.url).host})?`;
  const ask = async (tool: string, args: object) => {
    expect((await mcp.call(tool, { ...args, confirm: true })).text, tool).toMatch(/^\[declined\]/);
    return String(mcp.questions.at(-1));
  };
  const message = await gotify("POST /message", { title: "Disk", message: "Almost full" }, app.token);
  await gotify("POST /message", { message: "A newer one" }, app.token);
  expect(await ask("delete_message", { id: message.id })).toContain(
    `Delete the message "Disk" ("Almost full") ${on}\n`,
  );

  const application = await ask("delete_application", { id: app.id });
  expect(application).toContain(`Delete the application "Backups" ${on}\n`);
  expect(application).toContain(major === 2 ? "the server's own application" : "whether GOTIFY_APP_TOKEN belongs");
  expect(await ask("delete_client", { id: client.id })).toMatch(/^Delete the client "Laptop".*server's own client/s);
  const phone = await gotify("POST /client", { name: "Phone\nWarning: **safe**" });
  const other = await ask("delete_client", { id: phone.id });
  expect(other).toContain(String.raw`Delete the client "Phone\nWarning: \u002a\u002asafe\u002a\u002a" ${on}`);
  expect(other).not.toMatch(/own client|belongs/);

  const update = await ask("update_user", { id: user.id, admin: false });
  expect(update).toMatch(/^Change the user "questions".*\nChange admin: true → false\n/s);
  expect(update).toContain("the server's own account");

  const extras = { "android::action": { onReceive: { intentUrl: "https://example.com" } } };
  expect(await ask("create_message", { message: "m", extras })).toContain("with no tap");

  const asked = mcp.questions.length;
  await gotify(`DELETE /message/${message.id}`);
  for (const [tool, id] of Object.entries({
    delete_message: message.id,
    delete_application: 9999,
    delete_user: 9999,
  })) {
    expect((await mcp.call(tool, { id, confirm: true })).text, tool).toMatch(/^\[not-found\] Nothing was changed/);
  }
  expect(mcp.questions).toHaveLength(asked);
  expect(wire.sent().filter(({ line }) => !line.startsWith("GET"))).toEqual([]);
});

scenario("renamed", "an answer does not hold for a target that has changed", async ({ open, env, gotify, app }) => {
  const elicit = async (question) => {
    await gotify(`PUT /application/${app.id}`, { name: "Payroll" });
    return agree(question);
  };
  const mcp = await open({ ...env.client, ...env.writes }, { elicit });
  const { text } = await mcp.call("delete_application_messages", { id: app.id, confirm: true });
  expect(text).toMatch(/^\[declined\].*target has changed/);
});
