import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";

scenario("clients", "a client is created, changed and deleted", async ({ open, env, gotify, major }) => {
  const mcp = await open({ ...env.client, ...env.login, ...env.writes });
  const expiry = major >= 3 ? { expiresAfterInactivitySeconds: 3600 } : {};

  const created = await mcp.confirmed("create_client", { name: "Phone", ...expiry });
  const { id, token } = created.json();
  expect(created.text).toMatch(/once/);
  expect(await gotify("GET /current/user", undefined, token)).toMatchObject({ name: "clients" });

  const listed = await mcp.call("list_clients", { name: "pho" });
  expect(listed.json()).toMatchObject([{ id }]);
  expect(listed.text).not.toContain(token);

  const renamed = (await mcp.confirmed("update_client", { id, name: "Tablet" })).json();
  expect(renamed).toMatchObject({ name: "Tablet", token: "[redacted]", ...expiry });
  if (major >= 3) {
    const lasting = (await mcp.confirmed("update_client", { id, expiresAfterInactivitySeconds: 0 })).json();
    expect(lasting).toMatchObject({ name: "Tablet", expiresAfterInactivitySeconds: 0 });
    await mcp.confirmed("elevate_client", { id, durationSeconds: 60 });
    expect(await gotify("GET /current/user", undefined, token)).toHaveProperty("elevatedUntil");
    await mcp.confirmed("elevate_client", { id, durationSeconds: -1 });
    expect(await gotify("GET /current/user", undefined, token)).not.toHaveProperty("elevatedUntil");
  }

  await mcp.confirmed("delete_client", { id });
  expect(await gotify("GET /current/user", undefined, token)).toBe(401);
});

scenario("users", "a user is created, changed and deleted", async ({ open, env, gotify, user }) => {
  const mcp = await open({ ...env.login, ...env.writes });
  const ada = { name: "users-ada", pass: "her-first-password" };

  const { id } = (await mcp.confirmed("create_user", { ...ada, admin: true })).json();
  expect(await mcp.read("list_users")).toContainEqual(expect.objectContaining({ id, name: ada.name }));

  await mcp.confirmed("update_user", { id, pass: "her-next-password" });
  expect(await gotify("GET /current/user", undefined, { ...ada, pass: "her-next-password" })).toMatchObject({
    admin: true,
  });
  await mcp.confirmed("update_user", { id, admin: false });
  expect(await mcp.read("get_user", { id })).toMatchObject({ name: ada.name, admin: false });

  // The read above is cached. An update must not send its stale `admin` back.
  await gotify(`POST /user/${id}`, { name: ada.name, admin: true });
  expect((await mcp.confirmed("update_user", { id, name: "users-grace" })).json()).toMatchObject({ admin: true });

  await mcp.confirmed("delete_user", { id });
  expect((await mcp.call("get_user", { id })).text).toMatch(/^\[not-found\]/);

  expect((await mcp.call("change_password", { pass: "x".repeat(73), confirm: true })).text).toMatch(/^\[invalid\]/);
  for (const [tool, args] of Object.entries({
    change_password: {},
    update_user: { id },
    create_user: { name: "n", admin: false },
  })) {
    expect((await mcp.call(tool, { ...args, pass: "é".repeat(37), confirm: true })).text).toMatch(
      /^\[invalid\].*72 bytes/s,
    );
  }
  expect((await mcp.call("change_password", { pass: "é".repeat(36) })).text).toMatch(/^\[preview\]/);
  await mcp.confirmed("change_password", { pass: "my-next-password" });
  expect(await gotify("GET /current/user", undefined, { ...user, pass: "my-next-password" })).toMatchObject({
    id: user.id,
  });
  expect((await mcp.call("get_current_user")).text).toMatch(/^\[unauthorized\].*GOTIFY_PASSWORD/s);
  expect(mcp.stderr()).not.toMatch(/-(first|next)-password/);
});
