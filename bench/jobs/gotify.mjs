import { ADMIN, startGotify } from "../../packages/gotify-mcp/test/support/server.ts";
import { readGotifyDocument } from "../support/documents.mjs";
import { startStandIn } from "./gotify-stand-in.mjs";
import { restClient } from "./rest.mjs";

const APPLICATIONS = ["Backups", "Door", "Monitoring"];
const MESSAGES = Array.from({ length: 450 }, (_, index) => ({
  appid: index % 10 === 0 ? 1 : index % 3 === 0 ? 2 : 3,
  title: `Report ${index + 1}`,
  message: `The run ended after ${index % 60} seconds.`,
  priority: index % 7,
}));
const isNoise = ({ appid, priority }) => appid === 1 && priority < 4;
const countFrom = (id) => MESSAGES.filter(({ appid }) => appid === id).length;

async function start() {
  const isReal = Boolean(process.env.GOTIFY_BIN);
  const { url, stop } = await (isReal ? startGotify() : startStandIn());
  const admin = restClient(url, `Basic ${btoa(`${ADMIN.name}:${ADMIN.pass}`)}`);
  const { token } = await admin("POST", "/client", { name: "bench" });
  const authorization = `Bearer ${token}`;
  const rest = restClient(url, authorization);
  return {
    url,
    isStandIn: !isReal,
    authorization,
    rest,
    stop,
    async fill() {
      for (const name of APPLICATIONS) await rest("POST", "/application", { name, description: `News from ${name}` });
      for (const message of MESSAGES) await rest("POST", "/message", message);
    },
    readDocument: readGotifyDocument,
    opmintEnv: { GOTIFY_TOKEN: token },
    generatorEnv: { API_KEY_CLIENTTOKENHEADER: token },
  };
}

async function* listAll(readPage) {
  for (let since; since !== 0; ) {
    const { messages, paging } = await readPage({ limit: 200, ...(since && { since }) });
    yield* messages;
    since = paging.next ? paging.since : 0;
  }
}

async function readAll(rest) {
  const all = [];
  for await (const message of listAll((query) => rest("GET", `/message?${new URLSearchParams(query)}`)))
    all.push(message);
  return all;
}

/** Brings back what the last contender deleted, as the newest messages. */
async function restore({ rest }) {
  const titles = new Set((await readAll(rest)).map(({ title }) => title));
  for (const message of MESSAGES) if (!titles.has(message.title)) await rest("POST", "/message", message);
}

const LIST_MESSAGES = { id: "getMessages", ours: "list_messages", query: "list all messages" };
const LIST_APPLICATIONS = { id: "getApps", ours: "list_applications", query: "list applications" };

const lookUp = {
  name: "Read the newest message",
  needs: [LIST_MESSAGES],
  setUp: restore,
  direct: async ({ call }) => (await call("getMessages", { query: { limit: 1 } })).messages[0].title,
  opmint: async ({ read }) => (await read("list_messages", { limit: 1 })).messages[0].title,
  python: `return (await call_tool("getMessages", {"limit": 1}))["messages"][0]["title"]`,
  isDone: async (answer, { rest }) => answer === (await rest("GET", "/message?limit=1")).messages[0].title,
};

const countByApplication = {
  name: "Count 450 messages by application",
  needs: [LIST_APPLICATIONS, LIST_MESSAGES],
  setUp: restore,
  async direct({ call }) {
    const counts = {};
    for await (const { appid } of listAll((query) => call("getMessages", { query })))
      counts[appid] = (counts[appid] ?? 0) + 1;
    return Object.fromEntries((await call("getApps", {})).map(({ id, name }) => [name, counts[id]]));
  },
  opmint: ({ script }) =>
    script(`const all = await api.list_messages.items()
return Object.fromEntries((await api.list_applications()).map(a => [a.name, all.filter(m => m.appid == a.id).length]))`),
  python: `ids = []
q = {"limit": 200}
while True:
  r = await call_tool("getMessages", q)
  ids += [m["appid"] for m in r["messages"]]
  if not r["paging"].get("next"): break
  q["since"] = r["paging"]["since"]
return {a["name"]: ids.count(a["id"]) for a in (await call_tool("getApps", {}))["result"]}`,
  expected: Object.fromEntries(APPLICATIONS.map((name, index) => [name, countFrom(index + 1)])),
};

const deleteInBulk = {
  name: `Delete one application's ${MESSAGES.filter(isNoise).length} minor messages`,
  needs: [
    LIST_APPLICATIONS,
    { id: "getAppMessages", ours: "list_application_messages", query: "list one application's messages" },
    { id: "deleteMessage", ours: "delete_message", query: "delete one message" },
  ],
  setUp: restore,
  async direct({ call }) {
    const { id } = (await call("getApps", {})).find(({ name }) => name === "Backups");
    const { messages } = await call("getAppMessages", { path: { id } });
    for (const message of messages.filter(isNoise)) await call("deleteMessage", { path: { id: message.id } });
  },
  opmint: ({ writeScript }) =>
    writeScript(`const [{id}] = await api.list_applications({name: "Backups"})
for (const m of await api.list_application_messages.items({id})) if (m.priority < 4) await api.delete_message({id: m.id})`),
  python: `id = [a["id"] for a in (await call_tool("getApps", {}))["result"] if a["name"] == "Backups"][0]
for m in (await call_tool("getAppMessages", {"id": id}))["messages"]:
  if m["priority"] < 4: await call_tool("deleteMessage", {"id": m["id"]})`,
  async isDone(_, { rest }) {
    const left = await readAll(rest);
    return !left.some(isNoise) && left.length === MESSAGES.filter((message) => !isNoise(message)).length;
  },
};

export default { name: "Gotify", start, jobs: [lookUp, countByApplication, deleteInBulk] };
