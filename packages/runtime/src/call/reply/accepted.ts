import { isUtf8 } from "node:buffer";
import { Failure } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import type { HttpReply } from "../../host/node/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import { isObject } from "../../util/json.ts";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import { mapScalars, matches } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import type { Scope } from "../scope.ts";
import { decodePayload, type Payload } from "./payload.ts";

/** A successful reply, decoded. */
export interface Accepted extends Pick<HttpReply, "status" | "headers"> {
  payload: Payload;
  /** What the caller must know about how the reply was read. */
  note?: string | undefined;
}

function howToAskForLess({ paging, arguments: places = {} }: Route): string {
  if (paging?.size) return `Ask for less with a smaller ${paging.size}`;
  const filters = Object.keys(places).filter((name) => places[name]?.[0] === "query");
  return filters.length ? `Ask for less with ${filters.slice(0, 12).join(", ")}` : "Ask for something smaller";
}

export function incomplete(
  { runtime: { api, settings } }: Scope,
  route: Route,
  { stopped, status }: HttpReply,
): Failure {
  if (stopped === "size") {
    const remedy = `${howToAskForLess(route)}, or raise ${getVariableName(api, "MAX_RESPONSE_BYTES")}.`;
    return new Failure("too-large", `The reply is over ${settings.MAX_RESPONSE_BYTES} bytes. ${remedy}`, status);
  }
  if (stopped === "broken") return new Failure("network", "The connection broke during the reply. Try again.", status);
  return new Failure(
    "timeout",
    `The reply did not end in time. ${howToAskForLess(route)}, or raise ${getVariableName(api, "TIMEOUT_MS")}.`,
    status,
  );
}

const STOPPED = { size: "reached the size limit", time: "was still open at the time limit", broken: "broke off" };

/** Decodes a reply. One that is unusable fails a read, but never a write: that has already happened. */
export function accept(scope: Scope, route: Route, reply: HttpReply): Accepted {
  const { status, headers, stopped, body } = reply;
  const isRead = route.danger === "read";
  const isLabelledStream = isStream(mediaTypeIn(headers["content-type"]));
  // No more of a stream could be shown, and to decode all that was read of a huge reply would double its cost.
  const shown = stopped ? { ...reply, body: body.subarray(0, scope.runtime.settings.MAX_RESULT_BYTES * 4) } : reply;
  const payload = decodePayload(shown);
  if (!stopped) {
    if (!isRead || payload.kind !== "text" || !payload.isBrokenJson) return { status, headers, payload };
    const start = cutText(scope.redactor.document(payload.text, route), 300);
    throw new Failure(
      "malformed",
      `${scope.runtime.api.title} answered ${status} with JSON that does not parse: ${start}`,
      status,
    );
  }

  const isSlowText =
    stopped === "time" && !headers["content-length"] && payload.kind === "text" && !payload.isBrokenJson;
  if (isLabelledStream || isSlowText || (payload.kind === "json" && payload.isLines)) {
    return { status, headers, payload, note: `The stream ${STOPPED[stopped]}; this is what had arrived.` };
  }
  if (isRead) throw incomplete(scope, route, reply);
  return {
    status,
    headers,
    payload: { kind: "empty" },
    note: `The write was accepted, so do not send it again. Its reply ${STOPPED[stopped]} and is not shown.`,
  };
}

function withMintedCookie({ payload, headers }: Accepted, name: string): Payload {
  const cookie = headers["set-cookie"]?.find((line) => line.startsWith(`${name}=`));
  const token = cookie?.slice(name.length + 1).split(";")[0];
  if (!token) return payload;
  const value = payload.kind === "json" ? payload.value : payload.kind === "text" ? payload.text : {};
  return { kind: "json", value: isObject(value) ? { ...value, token } : { reply: value, token } };
}

/** Hides every secret but those that this operation mints. Gives `accepted` itself when it holds none. */
export function redact({ redactor }: Scope, route: Route, accepted: Accepted): Accepted {
  const payload = route.revealCookie ? withMintedCookie(accepted, route.revealCookie) : accepted.payload;
  // Bytes stay intact unless they are really text with a secret in it.
  if (payload.kind === "text" || (payload.kind === "bytes" && isUtf8(payload.bytes))) {
    const original = payload.kind === "text" ? payload.text : payload.bytes.toString();
    // In text a minted secret cannot be told from others, and to hide it would lose it.
    const text = redactor.document(original, route.reveal ? {} : route);
    return text === original ? accepted : { ...accepted, payload: { kind: "text", text } };
  }
  if (payload.kind !== "json") return accepted;
  if (route.reveal) redactor.reveal(payload.value, route.reveal);
  if (route.revealCookie) redactor.reveal(payload.value, [["token"]]);
  const value = redactor.value(payload.value, route);
  return value === payload.value && payload === accepted.payload
    ? accepted
    : { ...accepted, payload: { ...payload, value } };
}

/** Applies the overlay's limits on the length of fields. */
export function truncate({ truncate: limits }: Route, value: unknown): unknown {
  if (!limits) return value;
  return mapScalars(value, (scalar, path) => {
    if (typeof scalar !== "string") return scalar;
    const limit = limits.find(({ field, length }) => scalar.length > length && matches(field, path));
    return limit ? cutText(scalar, limit.length) : scalar;
  });
}
