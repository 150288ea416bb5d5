import { type RequestId, type Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import type { Caller, Runtime } from "../call/scope.ts";
import { listCancelledIds, listRequestIds } from "./message.ts";
import { refuse, unavailable } from "./replies.ts";
import type { Serve } from "./stateless.ts";

const SESSION_NOT_FOUND = -32001;

interface Session {
  id: string;
  caller: Caller;
  transport: WebStandardStreamableHTTPServerTransport;
  /** Requests that are not yet answered. */
  active: number;
  idleTimer: NodeJS.Timeout;
}

export interface Sessions {
  open: Serve;
  /** For a request that names a session. */
  resume: Serve;
  close(): Promise<void>;
}

/** Cancels the calls and ends their streams, which the SDK would leave open since a cancelled call gets no reply. */
function cancel({ transport }: Session, ids: readonly RequestId[]): void {
  for (const requestId of ids) {
    transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
    transport.closeSSEStream(requestId);
  }
}

async function serve(session: Session, request: Request, body: unknown, { credentials }: Caller): Promise<Response> {
  // A forwarded key is held only while one of its requests runs.
  if (credentials) session.caller.credentials = credentials;
  session.active++;
  // No stream can be resumed, so a call whose client has gone could never be answered.
  const abandon = (): void => cancel(session, listRequestIds(body));
  const release = (): void => {
    request.signal.removeEventListener("abort", abandon);
    session.idleTimer.refresh();
    session.active--;
    if (session.active === 0 && credentials) session.caller.credentials = {};
  };

  cancel(session, listCancelledIds(body));
  const response = await session.transport.handleRequest(request, { parsedBody: body });
  if (!response.ok || !response.body) {
    release();
    return response;
  }
  if (request.signal.aborted) abandon();
  request.signal.addEventListener("abort", abandon);
  const { readable, writable } = new TransformStream();
  response.body.pipeTo(writable).catch(abandon).finally(release);
  return new Response(readable, { headers: response.headers });
}

function mayResume({ caller: owner }: Session, caller: Caller): boolean {
  const hasFewerRights = caller.readOnly && !owner.readOnly;
  return caller.id === owner.id && !hasFewerRights;
}

/** Sessions for 2025 clients that can elicit: their answer to a question comes in a request of its own. */
export function createSessions({ settings, log }: Runtime, createServer: (caller: Caller) => Server): Sessions {
  // In order of last use.
  const sessions = new Map<string, Session>();

  function end(session: Session): Promise<void> {
    sessions.delete(session.id);
    clearTimeout(session.idleTimer);
    return session.transport.close();
  }

  /** A busy session is left alone, since the end of its request starts the timer again. */
  function endIfIdle(session: Session): void {
    if (session.active === 0) void end(session);
  }

  /** The longest unused session of the caller who has the most, so that no caller can crowd out the rest. */
  function chooseSessionToEvict(): Session | undefined {
    const idle = [...sessions.values()].filter(({ active }) => !active);
    const counts = new Map<string, number>();
    for (const { caller } of idle) counts.set(caller.id, (counts.get(caller.id) ?? 0) + 1);
    const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
    return idle.find(({ caller }) => counts.get(caller.id) === most);
  }

  return {
    async open(request, body, caller) {
      if (sessions.size >= settings.MCP_MAX_SESSIONS) {
        const evicted = chooseSessionToEvict();
        // To serve this client without a session would let `confirm` stand in for its person.
        if (!evicted) return unavailable("Every session is in use.");
        log("warn", "session-evicted", { caller: evicted.caller.id });
        void end(evicted);
      }
      const id = crypto.randomUUID();
      const session: Session = {
        id,
        caller: { ...caller },
        transport: new WebStandardStreamableHTTPServerTransport({
          sessionIdGenerator: () => id,
          onsessionclosed: () => end(session),
        }),
        active: 0,
        idleTimer: setTimeout(() => endIfIdle(session), settings.MCP_SESSION_IDLE_SEC * 1000).unref(),
      };
      sessions.set(id, session);
      await createServer(session.caller).connect(session.transport);
      const response = await serve(session, request, body, caller);
      if (!response.ok) await end(session);
      return response;
    },
    async resume(request, body, caller) {
      const session = sessions.get(request.headers.get("mcp-session-id") ?? "");
      // Another caller, or the same one with fewer rights, learns only that it must start its own.
      if (!session || !mayResume(session, caller)) {
        return refuse(404, "Session not found. Initialize again.", { code: SESSION_NOT_FOUND });
      }
      // A client that was asked for the write scope repeats its call in the same session.
      session.caller.readOnly = caller.readOnly;
      sessions.delete(session.id);
      sessions.set(session.id, session);
      return serve(session, request, body, caller);
    },
    async close() {
      await Promise.all([...sessions.values()].map(end));
    },
  };
}
