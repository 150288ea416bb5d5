import { expect } from "vitest";
import { agree, decline } from "../../../../test/support/clients.ts";
import { scenario } from "../support/scenario.ts";

const id = 1;
const pass = "a-new-password";

/** Each tool that writes: its arguments and the request that its preview names. */
const WRITES = {
  create_message: [{ message: "m" }, "POST /message"],
  update_application: [{ id, name: "n", description: "d", defaultPriority: 1 }, "PUT /application/1"],
  upload_application_image: [{ id, file: { filename: "a.png", content_base64: "AA==" } }, "POST /application/1/image"],
  update_client: [{ id, name: "n" }, "PUT /client/1"],
  oidc_external_authorize: [
    { name: "n", redirect_uri: "r", code_challenge: "c" },
    "POST /auth/oidc/external/authorize",
  ],
};
const NEED_CONSENT = {
  delete_message: [{ id }, "DELETE /message/1"],
  delete_all_messages: [{}, "DELETE /message"],
  delete_application_messages: [{ id }, "DELETE /application/1/message"],
  create_application: [{ name: "n" }, "POST /application"],
  delete_application: [{ id }, "DELETE /application/1"],
  delete_application_image: [{ id }, "DELETE /application/1/image"],
  update_application_security: [{ id, regenerateToken: true }, "PUT /application/1/security"],
  create_client: [{ name: "n" }, "POST /client"],
  delete_client: [{ id }, "DELETE /client/1"],
  elevate_client: [{ id, durationSeconds: 60 }, "POST /client/1/elevate"],
  create_user: [{ name: "n", admin: false, pass }, "POST /user"],
  update_user: [{ id, name: "n", admin: true, pass }, "POST /user/1"],
  delete_user: [{ id }, "DELETE /user/1"],
  change_password: [{ pass }, "POST /current/user/password"],
  update_plugin_config: [{ id, body: `password: ${pass}` }, "POST /plugin/1/config"],
  enable_plugin: [{ id }, "POST /plugin/1/enable"],
  disable_plugin: [{ id }, "POST /plugin/1/disable"],
  local_login: [{ name: "n", username: "u", password: pass }, "POST /auth/local/login"],
  logout: [{}, "POST /auth/logout"],
  oidc_external_token: [{ code: pass, state: "s", code_verifier: pass }, "POST /auth/oidc/external/token"],
};
const GUARDED = { ...WRITES, ...NEED_CONSENT };

scenario("previews", "every write is a preview until writes are allowed", async ({ open, env, wire, platform }) => {
  const mcp = await open({ ...env.client, ...env.app, ...env.login, GOTIFY_TOOLSETS: "all" }, { elicit: agree });
  const writing = (await mcp.tools()).filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name);
  // A newer document may add more.
  expect(writing).toEqual(expect.arrayContaining([...Object.keys(GUARDED), "send_message", "delete_messages"]));
  expect(writing.includes("run_script")).toBe(platform?.name !== "workerd");

  for (const [name, [args, line]] of Object.entries(GUARDED)) {
    const { text } = await mcp.call(name, { ...args, confirm: true });
    const [method, path] = line.split(" ");
    expect(text).toMatch(
      new RegExp(`^\\[preview\\] Nothing was sent\\..*${method}.*${path}\\b.*GOTIFY_ALLOW_WRITES`, "s"),
    );
    expect(/warning/i.test(text), name).toBe(name in NEED_CONSENT);
    expect(text).not.toContain(pass);
  }
  expect((await mcp.call("delete_message", { id })).text).toContain("GOTIFY_TOKEN");
  expect((await mcp.call("delete_application", { id })).text).toContain("GOTIFY_USER");
  expect((await mcp.call("create_message", { message: "m" })).text).toContain("GOTIFY_APP_TOKEN");
  expect(mcp.questions).toEqual([]);
  expect(wire.sent()).toEqual([]);
});

scenario("consent", "a dangerous write takes confirm and the person's yes", async (world) => {
  const { open, env, wire, gotify, app, client, user } = world;
  let answer = decline;
  const settings = { ...env.client, ...env.app, ...env.login, ...env.writes };
  const mcp = await open(settings, { elicit: (question) => answer(question) });
  const message = await gotify("POST /message", { message: "Keep me" }, app.token);

  for (const [name, [args]] of Object.entries(GUARDED)) {
    expect((await mcp.call(name, args)).text, name).toMatch(/^\[preview\]/);
  }
  expect((await mcp.call("delete_all_messages", { confirm: "true" })).text).toMatch(/^\[(preview|invalid)\]/);
  expect(mcp.questions).toEqual([]);

  expect(wire.sent()).toEqual([]);

  // Nobody is asked about what does not exist, and not every Gotify has a plugin.
  const [plugin] = await gotify("GET /plugin");
  const ids = Object.entries({
    application: app.id,
    client: client.id,
    user: user.id,
    message: message.id,
    plugin: plugin?.id,
  });
  const asking = Object.entries(NEED_CONSENT).filter(([name]) => plugin || !name.includes("plugin"));
  for (const [name, [args]] of asking) {
    const target = "id" in args ? { id: ids.find(([kind]) => name.includes(kind))?.[1] } : {};
    expect((await mcp.call(name, { ...args, ...target, confirm: true })).text, name).toMatch(/^\[declined\]/);
  }
  expect(mcp.questions).toHaveLength(asking.length);
  expect(mcp.questions.join()).not.toContain(pass);
  expect(mcp.questions.join()).toContain("GOTIFY_TOKEN stops working for good");
  const listWrites = () => wire.sent().flatMap(({ line }) => (line.startsWith("GET") ? [] : line));
  expect(listWrites()).toEqual([]);

  answer = agree;
  await mcp.confirmed("delete_message", { id: message.id });
  expect(listWrites()).toEqual([`DELETE /message/${message.id}`]);
  expect((await gotify("GET /message")).messages).toEqual([]);
});

scenario(
  "locked-down",
  "stricter settings hold",
  async ({ open, env, wire }) => {
    const all = { ...env.client, ...env.app, ...env.writes };
    const readOnly = await open({ ...all, GOTIFY_READ_ONLY: "true" });
    expect((await readOnly.tools()).filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    expect((await readOnly.call("send_message", { message: "m" })).isError).toBe(true);

    const silent = await open({ ...env.app, GOTIFY_ALLOW_WRITES: "false" });
    expect((await silent.call("send_message", { message: "m" })).text).toMatch(/^\[preview\]/);

    const unasked = await open({ ...all, GOTIFY_CONFIRM: "human" });
    expect((await unasked.call("delete_all_messages", { confirm: true })).text).toContain("GOTIFY_CONFIRM");
    expect(wire.sent()).toEqual([]);
  },
  { once: true },
);
