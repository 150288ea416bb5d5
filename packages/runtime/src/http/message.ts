import { isJsonContentType, PARSE_ERROR, type RequestId, readRequestBody } from "@modelcontextprotocol/server";
import type { Runtime } from "../call/scope.ts";
import { getVariableName } from "../settings/variables.ts";
import { valueAt } from "../util/paths.ts";
import { refuse } from "./replies.ts";

async function textWithin(request: Request, maxBytes: number): Promise<string | undefined> {
  // HTTP holds a body to its declared length, and reading it whole is much cheaper than through a web stream.
  const declared = request.headers.get("content-length");
  if (declared && Number(declared) <= maxBytes) {
    const text = await request.text();
    return text.length > maxBytes ? undefined : text;
  }
  const read = await readRequestBody(request, maxBytes);
  return read.tooLarge ? undefined : read.text;
}

/** A POST's JSON, or the `Response` that refuses it. */
export async function readBody({ api, settings }: Runtime, request: Request): Promise<unknown> {
  if (!isJsonContentType(request.headers.get("content-type"))) {
    return refuse(415, "The Content-Type must be application/json.");
  }
  const limit = settings.MCP_MAX_BODY_BYTES;
  try {
    const text = await textWithin(request, limit);
    if (text !== undefined) return JSON.parse(text);
  } catch {
    return refuse(400, "The body is not valid JSON.", { code: PARSE_ERROR });
  }
  return refuse(413, `The body is larger than ${limit} bytes (${getVariableName(api, "MCP_MAX_BODY_BYTES")}).`);
}

/** The 2025-03-26 revision allows a batch. */
function idsIn(body: unknown, idOf: (message: unknown) => unknown): RequestId[] {
  return [body]
    .flat()
    .map(idOf)
    .filter((id) => typeof id === "string" || typeof id === "number");
}

export function requestIdsIn(body: unknown): RequestId[] {
  return idsIn(body, (message) => (valueAt(message, ["method"]) ? valueAt(message, ["id"]) : undefined));
}

export function cancelledIdsIn(body: unknown): RequestId[] {
  return idsIn(body, (message) =>
    valueAt(message, ["method"]) === "notifications/cancelled" ? valueAt(message, ["params", "requestId"]) : undefined,
  );
}
