import { readRequestBody } from "@modelcontextprotocol/server";
import type { Runtime } from "../../../call/scope.ts";
import { sha256 } from "../../../util/hash.ts";

/** What anyone can set off. Behind a proxy one visitor looks like another, so each limit is the whole server's. */
const PER_MINUTE = { attempts: 60, lookups: 60, registrations: 30 };
/** For each sign-in, since every refresh leaves records. */
const REFRESHES_PER_MINUTE = 20;

/** The size that the draft on client metadata documents recommends, and enough for a registration too. */
export const MAX_CLIENT_BYTES = 5120;
export const MAX_FORM_BYTES = 32_768;

/** Turns a request away before anything is done for it. */
export class LimitReached extends Error {
  readonly status: 413 | 429;
  readonly waitSeconds: number | undefined;

  constructor(status: 413 | 429, message: string, waitSeconds?: number) {
    super(message);
    this.status = status;
    this.waitSeconds = waitSeconds;
  }
}

function refuseIfWaiting({ log }: Runtime, limit: string, waitMs: number): void {
  if (!waitMs) return;
  log("debug", "signin-limited", { limit });
  const seconds = Math.ceil(waitMs / 1000);
  throw new LimitReached(429, `There have been too many ${limit}. Try again in ${seconds} s.`, seconds);
}

export async function spend(runtime: Runtime, limit: keyof typeof PER_MINUTE): Promise<void> {
  refuseIfWaiting(runtime, limit, await runtime.store.takeRate(`signin-${limit}`, PER_MINUTE[limit]));
}

/** Only while the sign-in is locked. Failures are not counted, so a stranger cannot use the limit up. */
export async function limitRefreshes(
  runtime: Runtime,
  id: string,
  refresh: () => Promise<Response>,
): Promise<Response> {
  const name = `signin-refreshes:${await sha256(id, "base64url")}`;
  refuseIfWaiting(runtime, "refreshes", await runtime.store.peekRate(name, REFRESHES_PER_MINUTE));
  const response = await refresh();
  if (response.ok) await runtime.store.takeRate(name, REFRESHES_PER_MINUTE);
  return response;
}

export async function readText(request: Request, maxBytes: number): Promise<string> {
  const body = await readRequestBody(request, maxBytes);
  if (body.tooLarge) throw new LimitReached(413, `The body is larger than ${maxBytes} bytes.`);
  return body.text;
}
