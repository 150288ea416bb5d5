import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { WebSocket, WebSocketServer } from "ws";
import type { Exchange, Reply, Request } from "./recording.ts";

/** Every scenario reaches Gotify under this path, as behind a reverse proxy. */
const SUB_PATH = "/push/gotify";
export const OWN_REQUEST = "x-from-test";

function describe({ method, url = "", headers }: IncomingMessage, bytes = Buffer.alloc(0)): Request {
  const [type, boundary] = headers["content-type"]?.split("; boundary=") ?? [];
  const basic = headers.authorization && atob(headers.authorization.replace("Basic ", ""));
  const text = boundary ? bytes.toString("latin1").replaceAll(boundary, "BOUNDARY") : bytes.toString();
  const credential = [headers["x-gotify-key"], basic].filter(Boolean).join(" and ");
  return {
    line: `${method} ${url.slice(SUB_PATH.length)}`,
    ...(credential && { credential }),
    ...(type && { type }),
    ...(text && { body: type === "application/json" ? JSON.parse(text) : text }),
  };
}

function passedOn({ headers }: IncomingMessage): Record<string, string> {
  const names = ["accept", "authorization", "content-type", "x-gotify-key"].filter((name) => name in headers);
  return Object.fromEntries(names.map((name) => [name, String(headers[name])]));
}

/**
 * Stands between the MCP server and Gotify and notes every exchange. Given a URL it passes requests on; given a
 * recording it answers from that, and notes a fault for each request that is not the recorded one.
 */
export class Wire {
  readonly exchanges: Exchange[] = [];
  readonly faults: string[] = [];
  /** Whom to credit with the next requests. */
  caller = "start";
  /** Acts as a proxy that does not know WebSockets. */
  refuseStreams = false;
  url = "";
  #streamsAllowed = Promise.resolve();
  readonly #source: string | Exchange[];
  readonly #sockets = new WebSocketServer({ noServer: true });
  readonly #server = createServer(async (incoming, response) => {
    const bytes = await buffer(incoming);
    const { status, type, cookie, body } = await this.#exchange(incoming, bytes, async (url) => {
      const options = { method: incoming.method, headers: passedOn(incoming), body: bytes.length ? bytes : undefined };
      const reply = await fetch(url, { ...options, redirect: "manual" });
      const [type, cookie] = ["content-type", "set-cookie"].map((name) => reply.headers.get(name) ?? undefined);
      return { status: reply.status, type, cookie, body: await reply.text() };
    });
    response.writeHead(status, { ...(type && { "content-type": type }), ...(cookie && { "set-cookie": cookie }) });
    response.end(body);
  });

  constructor(source: string | Exchange[]) {
    this.#source = source;
    this.#server.on("upgrade", async (incoming, socket, head) => {
      socket.on("error", () => socket.destroy());
      await this.#streamsAllowed;
      let upstream: WebSocket | undefined;
      const { status } = this.refuseStreams
        ? { status: 400 }
        : await this.#exchange(incoming, undefined, (url) => {
            upstream = new WebSocket(url, { headers: passedOn(incoming) });
            return this.#listen(upstream);
          });
      if (status !== 101) return socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`);
      this.#sockets.handleUpgrade(incoming, socket, head, (client) => client.on("close", () => upstream?.terminate()));
    });
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
    return this;
  }

  /** The answered requests of the MCP server, or of one of its tools. */
  sent(tool?: string): Request[] {
    const chosen = this.exchanges.filter(({ by, reply }) => reply.status && (tool ? by === tool : by !== "test"));
    return chosen.map(({ request }) => request);
  }

  get openStreams(): number {
    return this.#sockets.clients.size;
  }

  /** Cuts every stream, and keeps new ones waiting until the function that it returns is called. */
  dropStreams(): () => void {
    for (const client of this.#sockets.clients) client.terminate();
    let release = () => {};
    this.#streamsAllowed = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  /** Takes a value from outside Gotify into the recording, so that a replay gets the same one. */
  async remember(name: string, get: () => Promise<string>): Promise<string> {
    const reply = await this.#note("test", { line: name }, async () => ({ status: 200, body: await get() }));
    return String(reply.body);
  }

  async stop(): Promise<void> {
    this.dropStreams();
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  #exchange(incoming: IncomingMessage, bytes: Buffer | undefined, pass: (url: string) => Promise<Reply>) {
    if (!incoming.url?.startsWith(`${SUB_PATH}/`)) this.faults.push(`${incoming.url} left the sub-path`);
    const by = OWN_REQUEST in incoming.headers ? "test" : this.caller;
    return this.#note(by, describe(incoming, bytes), () =>
      pass(`${this.#source}${incoming.url?.slice(SUB_PATH.length)}`),
    );
  }

  async #note(by: string, request: Request, ask: () => Promise<Reply>): Promise<Reply> {
    const exchange: Exchange = { by, request, reply: { status: 0 } };
    const position = this.exchanges.push(exchange);
    if (typeof this.#source === "string") {
      exchange.reply = await ask();
      return exchange.reply;
    }
    const recorded = this.#source[position - 1];
    if (!isDeepStrictEqual(request, recorded?.request)) {
      const fault = `request ${position} was ${JSON.stringify(request)}, not ${JSON.stringify(recorded?.request)}`;
      this.faults.push(fault);
      return { status: 400, body: fault };
    }
    exchange.reply = recorded.reply;
    for (const frame of recorded.frames ?? []) this.#push(frame);
    return recorded.reply;
  }

  #listen(upstream: WebSocket): Promise<Reply> {
    upstream.on("message", (frame) => this.#push(String(frame)));
    return new Promise((resolve) => {
      upstream.on("open", () => resolve({ status: 101 }));
      upstream.on("unexpected-response", (_request, response) => resolve({ status: Number(response.statusCode) }));
      upstream.on("error", () => resolve({ status: 502 }));
    });
  }

  #push(frame: string): void {
    const last = this.exchanges[this.exchanges.length - 1];
    last.frames = [...(last.frames ?? []), frame];
    for (const client of this.#sockets.clients) client.send(frame);
  }
}
