import { onTestFinished } from "vitest";
import { ADMIN, live, startGotify } from "../../../packages/gotify-mcp/test/support/server.ts";
import { startUpstream } from "../../../packages/runtime/test/support/upstream.ts";

async function startReal(names: string[]) {
  const { url, stop } = await startGotify();
  onTestFinished(stop);
  async function create(path, body, { name, pass }) {
    const headers = { authorization: `Basic ${btoa(`${name}:${pass}`)}`, "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  const keys = {};
  for (const name of names) {
    const user = { name, pass: `password-of-${name}`, admin: false };
    await create("/user", user, ADMIN);
    const [client, app] = [await create("/client", { name }, user), await create("/application", { name }, user)];
    keys[name] = { client: client.token, app: app.token };
  }
  return { url, keys };
}

/** Answers as Gotify does, for the few routes that the test reaches. */
async function startLookalike(names: string[]) {
  const keys = Object.fromEntries(names.map((name) => [name, { client: `C-of-${name}`, app: `A-of-${name}` }]));
  let messages = [];
  const { url } = await startUpstream(({ method, url, headers, text }) => {
    const route = `${method} ${url.split("?")[0]}`;
    const kind = route === "POST /message" ? "app" : "client";
    const owner = names.find((name) => keys[name][kind] === headers["x-gotify-key"]);
    if (!owner) return { status: 401, json: { error: "Unauthorized", errorCode: 401 } };
    const own = messages.filter((message) => message.appid === names.indexOf(owner));
    if (route === "GET /current/user") return { json: { id: 1, name: owner, admin: false } };
    if (route === "GET /message")
      return { json: { messages: own, paging: { size: own.length, since: 0, limit: 100 } } };
    if (route === "DELETE /message") {
      messages = messages.filter((message) => !own.includes(message));
      return { body: "" };
    }
    if (route !== "POST /message") return { json: [] };
    if (!text) return { status: 400, json: { error: "Bad Request", errorCode: 400 } };
    messages.push({ id: messages.length + 1, appid: names.indexOf(owner), ...JSON.parse(text) });
    return { json: messages.at(-1) };
  });
  return { url, keys };
}

/** A Gotify in which each of these people has a client token and an application token. */
export function startGotifyFor(names: string[]) {
  if (live) return startReal(names);
  console.warn("Signing in to a stand-in for Gotify: set GOTIFY_BIN for a real one.");
  return startLookalike(names);
}
