import { isJsonContentType, PARSE_ERROR, type RequestId, readRequestBody } from "@modelcontextprotocol/server";
import type { Runtime } from "../call/scope.ts";
import { getVariableName } from "../settings/variables.ts";
import { isObject, type JsonObject } from "../util/json.ts";
import { valueAt } from "../util/paths.ts";
import { refuse } from "./replies.ts";

async function readTextWithin(request: Request, maxBytes: number): Promise<string | undefined> {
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
    const text = await readTextWithin(request, limit);
    if (text !== undefined) return JSON.parse(text);
  } catch {
    return refuse(400, "The body is not valid JSON.", { code: PARSE_ERROR });
  }
  return refuse(413, `The body is larger than ${limit} bytes (${getVariableName(api, "MCP_MAX_BODY_BYTES")}).`);
}

/** The 2025-03-26 revision allows a batch. */
function listMessages(body: unknown): JsonObject[] {
  return [body].flat().filter(isObject);
}

function isRequestId(id: unknown): id is RequestId {
  return typeof id === "string" || typeof id === "number";
}

export function listRequestIds(body: unknown): RequestId[] {
  const requests = listMessages(body).filter(({ method }) => method);
  return requests.map(({ id }) => id).filter(isRequestId);
}

export function listCancelledIds(body: unknown): RequestId[] {
  const cancellations = listMessages(body).filter(({ method }) => method === "notifications/cancelled");
  return cancellations.map(({ params }) => valueAt(params, ["requestId"])).filter(isRequestId);
}

export function listToolCalls(body: unknown): { name: string; args: JsonObject }[] {
  const calls = [];
  for (const { method, params } of listMessages(body)) {
    if (method !== "tools/call" || !isObject(params) || typeof params.name !== "string") continue;
    calls.push({ name: params.name, args: isObject(params.arguments) ? params.arguments : {} });
  }
  return calls;
}
