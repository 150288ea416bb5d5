// As much of Gotify's API as the jobs use, in memory, for a machine that has no Gotify.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const DATE = "2026-01-02T03:04:05.123456789Z";

function createRoutes() {
  const applications = [];
  let messages = [];
  let lastId = 0;

  function page(all, { origin, pathname, searchParams }) {
    const limit = Number(searchParams.get("limit") ?? 100);
    const below = Number(searchParams.get("since")) || Infinity;
    const rest = all.filter(({ id }) => id < below).reverse();
    const shown = rest.slice(0, limit);
    const since = rest.length > limit ? shown.at(-1).id : 0;
    const next = since ? `${origin}${pathname}?limit=${limit}&since=${since}` : undefined;
    return { paging: { next, size: shown.length, since, limit }, messages: shown };
  }

  return {
    "POST /client": () => ({ id: 1, token: "C.stand-in-token" }),
    "GET /application": () => applications,
    "POST /application"({ body }) {
      const id = applications.length + 1;
      const image = "static/defaultapp.png";
      applications.push({
        id,
        ...body,
        internal: false,
        image,
        defaultPriority: 0,
        createdAt: DATE,
        sortKey: `a${id}`,
      });
      return applications.at(-1);
    },
    "GET /application/{id}/message": ({ id, url }) =>
      page(
        messages.filter(({ appid }) => appid === id),
        url,
      ),
    "GET /message": ({ url }) => page(messages, url),
    "POST /message"({ body }) {
      messages.push({ id: ++lastId, ...body, date: DATE });
      return messages.at(-1);
    },
    "DELETE /message"() {
      messages = [];
    },
    "DELETE /message/{id}"({ id }) {
      messages = messages.filter((message) => message.id !== id);
    },
  };
}

export async function startStandIn() {
  const routes = createRoutes();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const route = routes[`${request.method} ${url.pathname.replace(/\d+/, "{id}")}`];
    if (!route) return response.writeHead(404).end();
    if (!request.headers.authorization && !request.headers["x-gotify-key"]) return response.writeHead(401).end();
    const body = JSON.parse((await text(request)) || "null");
    const reply = route({ url, body, id: Number(/\d+/.exec(url.pathname)?.[0]) });
    if (reply) response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}
