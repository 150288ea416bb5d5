import type { CustomTool, Plan } from "../contract/extension.ts";
import type { Body } from "../contract/operation.ts";
import { listPathFiles, PathFile } from "../contract/path-file.ts";
import { chooseFor, describeChoice, whatToSet } from "../credentials/choice.ts";
import { isObject, toJson } from "../util/json.ts";
import { addHeldCredentials } from "./authenticate.ts";
import { fieldsToKeep } from "./keep.ts";
import { buildRequest } from "./request/build.ts";
import { isFile, measureFile } from "./request/files.ts";
import type { Scope } from "./scope.ts";

/** A file as its name and size. Whatever else the object holds stays. */
function summarizeFile(value: unknown): unknown {
  if (value instanceof PathFile) {
    const { path, size } = value.requireStored();
    return { path, filename: value.filename, bytes: size };
  }
  if (!isFile(value)) return value;
  const { content_base64: _, ...rest } = value;
  // A field of the caller's own by this name must be neither hidden nor taken for the size.
  if ("bytes" in rest) return value;
  return { ...rest, bytes: measureFile(value) };
}

function summarizeFields(fields: unknown): unknown {
  if (Array.isArray(fields)) return fields.map((part) => (isFile(part) ? summarizeFile(part) : summarizeFields(part)));
  if (!isObject(fields)) return fields;
  const entries = Object.entries(fields).map(([name, value]) => {
    return [name, Array.isArray(value) ? value.map(summarizeFile) : summarizeFile(value)];
  });
  return Object.fromEntries(entries);
}

/** Only where the body's format sends a file. Anywhere else, what looks like one is sent as it is, and so shown. */
function summarizeBody(body: unknown, format: Body["format"] | undefined): unknown {
  if (format === "bytes") return summarizeFile(body);
  if (format === "multipart") return summarizeFields(body);
  return body;
}

/** A line for each part that has a value. It is JSON even for text, so that no argument can pose as another line. */
function describeParts({ redactor }: Scope, { operation, input }: Plan): string[] {
  const lines: string[] = [];
  const parameters = { Query: input.query, Headers: input.header, Cookies: input.cookie };
  for (const [label, values = {}] of Object.entries(parameters)) {
    if (Object.keys(values).length > 0) lines.push(`${label}: ${toJson(redactor.value(values, operation))}`);
  }
  const username = input.basic?.username;
  if (username !== undefined) lines.push(`User: ${toJson(redactor.value(username))}`);
  if (input.body === undefined) return lines;

  const body = summarizeBody(input.body, operation.body?.format);
  const redacted = typeof body === "string" ? redactor.document(body, operation) : redactor.value(body, operation);
  return [...lines, `Body: ${toJson(redacted)}`];
}

async function describeCredential(scope: Scope, plan: Plan): Promise<string> {
  const { upstream = scope.upstream } = plan;
  const choice = await addHeldCredentials(scope, upstream, chooseFor(plan, upstream));
  const chosen = describeChoice(scope, choice);
  if (chosen) return chosen;
  const missing = whatToSet(scope.runtime.api, choice);
  return missing ? `none is set (it takes ${missing})` : "none";
}

/** The whole request that a call would send, redacted. It is built for real, so it fails as the call would. */
export async function describeRequest(scope: Scope, plan: Plan): Promise<string[]> {
  const { runtime, redactor } = scope;
  const { operation, input, upstream = scope.upstream } = plan;
  if (listPathFiles(input.body).length) {
    const { findUploads } = await import("./files/upload.ts");
    await findUploads(scope, input.body);
  }
  const request = await buildRequest(runtime, upstream, plan);
  redactor.hide(redactor.secretsIn({ path: input.path ?? {} }, operation));
  const { origin, pathname } = new URL(request.url);
  const lines = [`Request: ${request.method} ${redactor.text(pathname)}`, `Server: ${origin}`];
  lines.push(...describeParts(scope, plan));

  const kept = fieldsToKeep(plan);
  if (kept.length > 0) lines.push(`Kept as they are (read first): ${kept.join(", ")}`);
  const contentType = request.headers.get("content-type")?.replace(/; boundary=.*/, "");
  if (contentType) lines.push(`Content type: ${contentType}`);
  lines.push(`Credential: ${await describeCredential(scope, plan)}`);
  return lines;
}

/** For a hand-written tool that does not say which request it makes. */
export function describeArguments({ redactor }: Scope, tool: CustomTool, args: unknown): string[] {
  const secrets = tool.secretArguments?.map((name) => ["$", name]);
  return [`Tool: ${tool.name}`, `Arguments: ${toJson(redactor.value(summarizeFields(args), { secrets }))}`];
}
