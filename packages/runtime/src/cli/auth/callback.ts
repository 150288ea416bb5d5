/** The loopback address that the provider sends the person back to. */
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import { createInterface } from "node:readline";
import { Failure } from "../../contract/failure.ts";
import { getErrorCode } from "../exit.ts";
import { canAsk, remark } from "../terminal.ts";

const MAX_WAIT_MINUTES = 10;

export interface Callback {
  redirectUri: string;
  /** Waits for the answer that carries `state`, and shows the person whether `exchange` took it. */
  receive<Value>(state: string, exchange: (answer: URLSearchParams) => Promise<Value>): Promise<Value>;
  close(): void;
}

interface Answer {
  query: URLSearchParams;
  /** Missing for an address that was pasted. */
  response?: ServerResponse;
}

function show(response: ServerResponse | undefined, status: number, text: string): Promise<void> {
  if (!response || response.destroyed) return Promise.resolve();
  response.writeHead(status, {
    "content-type": "text/plain; charset=utf-8",
    "cache-control": "no-store",
    connection: "close",
  });
  return new Promise((resolve) => response.once("close", resolve).end(`${text}\n`));
}

/** Over SSH the browser cannot reach this machine, but its address bar holds the answer. */
function acceptPasted(state: string, signal: AbortSignal, take: (answer: Answer) => void): void {
  remark("If the browser is on another machine, paste here the address that it ends at.");
  createInterface({ input: process.stdin, terminal: false, signal }).on("line", (line) => {
    const query = URL.parse(line.trim())?.searchParams;
    if (query?.get("state") === state) take({ query });
    else remark("That is not the address that this sign-in ended at.");
  });
}

function waitForAnswer(server: Server, address: URL, state: string): Promise<Answer> {
  const ended = new AbortController();
  const answer = new Promise<Answer>((resolve, reject) => {
    const giveUp = (): void => reject(new Failure("timeout", `Nobody signed in within ${MAX_WAIT_MINUTES} minutes.`));
    setTimeout(giveUp, MAX_WAIT_MINUTES * 60_000).unref();
    server.on("request", (request, response) => {
      const url = URL.parse(request.url ?? "", address.href);
      // Any web page can send the browser here, so a stray request must not end the sign-in.
      const isAnswer = url?.pathname === address.pathname && url.searchParams.get("state") === state;
      if (isAnswer && !ended.signal.aborted) resolve({ query: url.searchParams, response });
      else void show(response, 400, "This is not the answer that the sign-in waits for.");
    });
    if (canAsk()) acceptPasted(state, ended.signal, resolve);
  });
  return answer.finally(() => ended.abort());
}

/** Takes a free port unless `template` has one. */
export async function listenForCallback(template: string): Promise<Callback> {
  const address = new URL(template);
  const server = createServer();
  try {
    await once(server.listen(Number(address.port), address.hostname === "[::1]" ? "::1" : "127.0.0.1"), "listening");
  } catch (error) {
    throw new Failure("network", `Cannot listen at ${template} (${getErrorCode(error)}). Stop what uses its port.`);
  }
  const bound = server.address();
  const isExact = address.port !== "";
  if (bound && typeof bound === "object") address.port = String(bound.port);

  return {
    redirectUri: isExact ? template : address.href,
    async receive(state, exchange) {
      const { query, response } = await waitForAnswer(server, address, state);
      try {
        const value = await exchange(query);
        await show(response, 200, "You are signed in, and can close this page.");
        return value;
      } catch (error) {
        await show(response, 400, "The sign-in failed. The terminal says why.");
        throw error;
      }
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
