import { createHash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { memoryStore } from "../../src/host/store.ts";
import { createEndpoint } from "../../src/http/endpoint.ts";
import { startService } from "../../src/service/start.ts";
import { bearer, rpc, toolCall } from "./hosting.ts";
import { library } from "./library.ts";
import { startUpstream } from "./upstream.ts";

export const [ANNA, BEN] = ["annas-own-key", "bens-own-key"];
export const SITE = "https://mcp.example.test";
export const RETURN = "https://app.example.test/return";
const VERIFIER = randomBytes(32).toString("base64url");

export function answerByKey({ headers }) {
  const owner = { [ANNA]: "anna", [BEN]: "ben" }[headers["x-key"]];
  return owner ? { json: { owner, echo: headers["x-key"] } } : { status: 401 };
}

/** Moves the clock on and stops it there, for the rest of the test. */
export function pass(ms) {
  const now = Date.now() + ms;
  vi.useFakeTimers({ toFake: ["Date"], now });
  onTestFinished(() => vi.useRealTimers());
}

/** A store whose every step takes a moment, as over a network, so that races happen. */
function createSlowStore() {
  const inner = memoryStore();
  const state = { isDown: false, written: [] };
  const store = { ...inner };
  for (const name of ["putRecord", "getRecord", "takeRecord", "tryLock"]) {
    store[name] = async (...args) => {
      await sleep(1);
      if (state.isDown) throw new Error("down");
      if (name === "putRecord") state.written.push(args);
      return inner[name](...args);
    };
  }
  return { store, state };
}

/** Two replicas on one store, which take requests in turn, and a client and browser written by hand. */
export async function hostSignIn({ env, api, answer = answerByKey, host, url = `${SITE}/mcp` } = {}) {
  const upstream = await startUpstream(answer);
  const { store, state } = createSlowStore();
  const logged = [];
  const log = (level, event, fields) => logged.push({ level, event, ...fields });
  let replicas = [];
  let turn = 0;

  async function restart(changes = {}) {
    const base = { API_URL: upstream.url, API_MCP_AUTH: "signin", API_MCP_URL: url, API_KEY: "the-operators-key" };
    const settings = {
      ...base,
      API_ALLOW_WRITES: "true",
      API_MAX_RETRIES: "0",
      API_LOG_LEVEL: "debug",
      ...env,
      ...changes,
    };
    // No test may look up a real name.
    const parts = { store, log, resolve: async () => [], ...host };
    const start = async () => createEndpoint(await startService({ ...library, ...api }, {}, settings, parts));
    replicas = await Promise.all([start(), start()]);
    for (const replica of replicas) onTestFinished(replica.close);
  }
  await restart();

  const send = (address, init) => replicas[turn++ % 2].fetch(new Request(new URL(address, url), init));
  const postForm = (address, fields, headers) =>
    send(address, { method: "POST", body: new URLSearchParams(fields), headers });
  const postJson = (address, body, headers) =>
    send(address, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
    });
  const register = (changes) =>
    postJson("oauth/register", {
      client_name: "Notes",
      redirect_uris: [RETURN],
      token_endpoint_auth_method: "none",
      ...changes,
    });
  const { client_id } = await (await register()).json();

  async function open(changes = {}) {
    const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
    const base = { response_type: "code", client_id, redirect_uri: RETURN, state: "the-state", resource: url };
    const query = { ...base, code_challenge, code_challenge_method: "S256", ...changes };
    const address = `oauth/authorize?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
    const response = await send(address);
    const html = await response.text();
    const cookie = response.headers.get("set-cookie")?.split(";")[0];
    const proof = /name="proof" value="(.*?)"/.exec(html)?.[1];
    const submit = (fields, headers = { cookie }) => postForm(address, { proof, approve: "true", ...fields }, headers);
    return { response, html, cookie, proof, submit };
  }

  const token = (fields) => postForm("oauth/token", { client_id, ...fields });
  const redeem = (code, changes) =>
    token({ grant_type: "authorization_code", code, code_verifier: VERIFIER, redirect_uri: RETURN, ...changes });
  const getCode = async (fields, query) => readAnswer(await (await open(query)).submit(fields)).code;
  const ask = ({ access_token }, message = rpc("ping")) => postJson(url, message, bearer(access_token));

  return {
    ...{ upstream, state, logged, restart, send, register, open, token, redeem, getCode, ask },
    signIn: async (fields, query) => (await redeem(await getCode(fields, query))).json(),
    refresh: ({ refresh_token }, changes) => token({ grant_type: "refresh_token", refresh_token, ...changes }),
    call: async (tokens, name, args) => (await (await ask(tokens, toolCall(name, args))).json()).result.content[0].text,
    list: async (tokens) => (await (await ask(tokens, rpc("tools/list"))).json()).result.tools.map(({ name }) => name),
  };
}

/** The query that a redirect carries. */
export function readAnswer(response) {
  return Object.fromEntries(new URL(response.headers.get("location")).searchParams);
}

export const countStatuses = (responses, status) => responses.filter((response) => response.status === status).length;
export const times = (count, work) => Promise.all(Array.from({ length: count }, work));
