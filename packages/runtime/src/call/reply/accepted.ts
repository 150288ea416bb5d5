import { Failure } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import { getVariableName } from "../../contract/settings/names.ts";
import type { HttpReply } from "../../host/transport.ts";
import { Decimal } from "../../util/json.ts";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import { mapScalars, matches } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import { adviseSaving } from "../files/advice.ts";
import { CALL_DEADLINE_MS, type Scope } from "../scope.ts";
import { isPastDeadline } from "../transport/causes.ts";
import { type Accepted, decodePayload, type Payload } from "./payload.ts";
import { redactText } from "./redact.ts";

export type { Accepted } from "./payload.ts";

function howToAskForLess({ paging, arguments: places = {} }: Route): string {
  if (paging?.size) return `Ask for less with a smaller ${paging.size}`;
  const filters = Object.keys(places).filter((name) => places[name]?.[0] === "query");
  return filters.length ? `Ask for less with ${filters.slice(0, 12).join(", ")}` : "Ask for something smaller";
}

export function incomplete(scope: Scope, route: Route, { stopped, status, headers }: HttpReply): Failure {
  const { api, settings } = scope.runtime;
  if (stopped === "size") {
    const remedy = `${howToAskForLess(route)}, or raise ${getVariableName(api, "MAX_RESPONSE_BYTES")}.`;
    const sentences = [`The reply is over ${settings.MAX_RESPONSE_BYTES} bytes.`, remedy];
    // A request that hand-written code makes is out of the caller's reach.
    if (route.name === scope.name) sentences.push(adviseSaving(scope, headers));
    return new Failure("too-large", sentences.join(" "), status);
  }
  if (stopped === "broken") {
    const isCompressed = headers["content-encoding"] !== undefined;
    const problem = isCompressed
      ? "The compressed reply is cut short or damaged"
      : "The connection broke during the reply";
    return new Failure("network", `${problem}. Try again.`, status);
  }
  if (isPastDeadline(scope)) {
    const problem = `The reply did not end within the ${CALL_DEADLINE_MS / 1000} s that a whole call may take`;
    return new Failure("timeout", `${problem}. ${howToAskForLess(route)}.`, status);
  }
  return new Failure(
    "timeout",
    `The reply did not end in time. ${howToAskForLess(route)}, or raise ${getVariableName(api, "TIMEOUT_MS")}.`,
    status,
  );
}

const STOPPED = { size: "reached the size limit", time: "was still open at the time limit", broken: "broke off" };

/** Decodes a reply, less any piece of a secret at the place where it broke off. */
function decodeSafely({ redactor, runtime }: Scope, route: Route, reply: HttpReply): Payload {
  // No more of a stream could be shown, and to decode all that was read of a huge reply would double its cost.
  const body = reply.stopped ? reply.body.subarray(0, runtime.settings.MAX_RESULT_BYTES * 4) : reply.body;
  const payload = decodePayload({ ...reply, body });
  if (payload.kind !== "text") return payload;
  // To drop the end of a reply that mints a secret could lose that secret.
  const mayEndInSecret = reply.stopped || (payload.isBrokenJson && !route.reveal);
  return mayEndInSecret ? { ...payload, text: redactor.dropUnfinishedSecret(payload.text, route) } : payload;
}

/** The first part of a stream is of use, unlike that of a document. */
function isStreamed({ headers, stopped }: HttpReply, payload: Payload): boolean {
  if (isStream(mediaTypeIn(headers["content-type"]))) return true;
  if (payload.kind === "json") return payload.isLines === true;
  const isOpenEnded = stopped === "time" && !headers["content-length"];
  return isOpenEnded && payload.kind === "text" && !payload.isBrokenJson;
}

/** Decodes a reply. One that is unusable fails a read, but never a write: that has already happened. */
export function accept(scope: Scope, route: Route, reply: HttpReply): Accepted {
  const { status, headers, stopped } = reply;
  const isRead = route.danger === "read";
  const payload = decodeSafely(scope, route, reply);
  if (!stopped) {
    if (!isRead || payload.kind !== "text" || !payload.isBrokenJson) return { status, headers, payload };
    const start = cutText(redactText(scope.redactor, route, payload.text), 300);
    throw new Failure(
      "malformed",
      `${scope.runtime.api.title} answered ${status} with JSON that does not parse: ${start}`,
      status,
    );
  }

  if (isStreamed(reply, payload)) {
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

/** Hand-written code is typed from the document, which promises it numbers. */
export function roundDecimals(value: unknown): unknown {
  return mapScalars(value, (scalar) => (scalar instanceof Decimal ? Number(scalar) : scalar));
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
