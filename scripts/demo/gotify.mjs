// A stand-in for Gotify on loopback, with the few routes that the demo and the guides use. It keeps nothing on disk.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CLIENT_TOKEN = "demo-client-token";
const APP_TOKEN = "demo-application-token";
const APPLICATIONS = [
  { id: 1, name: "Backups", description: "" },
  { id: 2, name: "NAS", description: "" },
];
const HISTORY = [
  { appid: 1, title: "Backup done", message: "Took 4 min", priority: 1 },
  { appid: 2, title: "Disk almost full", message: "91% used", priority: 7 },
  { appid: 1, title: "Backup failed", message: "No space left", priority: 8 },
  { appid: 2, title: "Disk almost full", message: "97% used", priority: 7 },
  { appid: 1, title: "Backup done", message: "Took 5 min", priority: 1 },
];

const accept = (body) => ({ status: 200, body });
const refuse = (status, error) => ({ status, body: { error, errorCode: status } });

export async function startStandIn() {
  let lastId = 0;
  let messages = [];

  function addMessage(fields) {
    const message = { id: ++lastId, appid: 1, priority: 0, ...fields, date: new Date().toISOString() };
    messages.unshift(message);
    return accept(message);
  }

  function listMessages(query) {
    const limit = Number(query.get("limit") ?? 100);
    const below = Number(query.get("since")) || Number.POSITIVE_INFINITY;
    const older = messages.filter(({ id }) => id < below);
    const page = older.slice(0, limit);
    const since = older.length > limit ? page.at(-1).id : 0;
    const next = since ? `/message?limit=${limit}&since=${since}` : undefined;
    return accept({ messages: page, paging: { size: page.length, limit, since, next } });
  }

  function deleteMessage(id) {
    if (!messages.some((message) => message.id === id)) return refuse(404, "Not Found");
    messages = messages.filter((message) => message.id !== id);
    return accept();
  }

  function answer({ method, url, headers }, body) {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const route = `${method} ${pathname}`;
    if (route === "GET /" || route === "GET /health") return accept({ health: "green", database: "green" });

    const token = route === "POST /message" ? APP_TOKEN : CLIENT_TOKEN;
    if (headers["x-gotify-key"] !== token) return refuse(401, "Unauthorized");
    if (route === "GET /current/user") return accept({ id: 1, name: "demo", admin: false });
    if (route === "GET /application") return accept(APPLICATIONS);
    if (route === "GET /message") return listMessages(searchParams);
    if (route === "POST /message") return body ? addMessage(JSON.parse(body)) : refuse(400, "Bad Request");
    if (route.startsWith("DELETE /message/")) return deleteMessage(Number(pathname.split("/")[2]));
    return refuse(404, "Not Found");
  }

  for (const message of HISTORY) addMessage(message);
  const server = createServer(async (request, response) => {
    const { status, body } = answer(request, await text(request));
    response.writeHead(status, body && { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    env: {
      GOTIFY_URL: `http://127.0.0.1:${server.address().port}`,
      GOTIFY_TOKEN: CLIENT_TOKEN,
      GOTIFY_APP_TOKEN: APP_TOKEN,
    },
    listMessages: () => messages,
    stop: () => server.close().closeAllConnections(),
  };
}
