import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";

const GIF = "R0lGODlhAQABAAAAACH5BAEAAAAALAAAAAABAAEAAAIBAAA=";

scenario("applications", "an application is created, changed and deleted", async (world) => {
  const { open, env, gotify, wire, user, client, major } = world;
  const mcp = await open({ ...env.client, ...env.login, ...env.writes });
  const refused = async (name, args) =>
    expect((await mcp.call(name, { ...args, confirm: true })).text).toMatch(/^\[invalid\]/);

  const created = await mcp.confirmed("create_application", {
    name: "Doorbell",
    description: "Front",
    defaultPriority: 8,
  });
  const { id, token } = created.json();
  expect(created.text).toMatch(/once/);
  expect(await gotify("POST /message", { message: "Ring" }, token)).toMatchObject({ appid: id });

  const listed = await mcp.call("list_applications");
  expect(
    listed
      .json()
      .slice(-2)
      .map(({ name }) => name),
  ).toEqual(["Backups", "Doorbell"]);
  expect(listed.text).not.toContain(token);
  expect(await mcp.read("list_applications", { name: "BELL" })).toMatchObject([{ id }]);

  const renamed = (await mcp.confirmed("update_application", { id, name: "Bell" })).json();
  expect(renamed).toMatchObject({ name: "Bell", description: "Front", defaultPriority: 8, token: "[redacted]" });
  const cleared = (await mcp.confirmed("update_application", { id, description: "", sortKey: "a1V" })).json();
  expect(cleared).toMatchObject({ name: "Bell", description: "", defaultPriority: 8, sortKey: "a1V" });
  expect((await mcp.call("update_application", { id: 999999, name: "n", confirm: true })).text).toMatch(
    /^\[not-found\]/,
  );

  for (const sortKey of ["zzz", "a", "b1", "a10", "a_", "1", "a1 "]) {
    await refused("update_application", { id, sortKey });
    await refused("create_application", { name: "n", sortKey });
  }

  const file = { filename: "bell.gif", content_base64: GIF };
  const pictured = (await mcp.confirmed("upload_application_image", { id, file })).json();
  expect(pictured).toMatchObject({ image: expect.stringMatching(/^image\/.+\.gif$/), token: "[redacted]" });
  const tooLarge = Buffer.alloc(2 * 1024 * 1024 + 1).toString("base64");
  await refused("upload_application_image", { id, file: { ...file, content_base64: tooLarge } });
  expect(wire.sent("upload_application_image")).toHaveLength(1);
  const plain = (await mcp.confirmed("delete_application_image", { id })).json();
  expect(plain).toMatchObject({ image: "static/defaultapp.png", token: "[redacted]" });
  expect(new Set(wire.sent().map(({ credential }) => credential))).toEqual(new Set([client.token]));

  if (major >= 3) {
    const rotated = await mcp.confirmed("update_application_security", { id, regenerateToken: true });
    expect(rotated.text).toMatch(/once/);
    expect(await gotify("POST /message", { message: "Old" }, token)).toBe(401);
    const fresh = rotated.json().regenerateToken.token;
    expect(await gotify("POST /message", { message: "New" }, fresh)).toMatchObject({ appid: id });
  }

  await mcp.confirmed("delete_application", { id });
  expect(wire.sent("delete_application")).toMatchObject([{ credential: `${user.name}:${user.pass}` }]);
  expect((await gotify("GET /application")).at(-1).name).toBe("Backups");
});

scenario(
  "sort-keys",
  "no sort key that is let through breaks the next application",
  async ({ open, env, app, gotify }) => {
    const mcp = await open({ ...env.client, ...env.writes });
    for (const sortKey of ["X000", "Y00", "Zz", "a0V", "az", "b10", "bzz01", "czzz"]) {
      await mcp.confirmed("update_application", {
        id: app.id,
        name: "n",
        description: "",
        defaultPriority: 0,
        sortKey,
      });
      const next = await gotify("POST /application", { name: "Next" });
      expect(next.sortKey > sortKey, sortKey).toBe(true);
      await gotify(`DELETE /application/${next.id}`);
    }
    await gotify(`PUT /application/${app.id}`, { name: "n", sortKey: "zzz" });
    expect(await gotify("POST /application", { name: "Next" })).toBe(500);
  },
  { once: true },
);
