// Carries out one request of a script. A call of a tool takes the same way as a direct one, through `invoke`.
import { readTextFile, writeTextFile } from "../call/files/folder.ts";
import { findTool } from "../call/find-tool.ts";
import { invoke } from "../call/invoke.ts";
import type { Replied } from "../call/invoked.ts";
import { findOfferRefusal } from "../call/offer.ts";
import { makeLegible } from "../call/reply/legible.ts";
import { Held, type Scope } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import { isSecretHeader } from "../contract/secret-headers.ts";
import type { ScriptRequest, Settlement } from "../host/sandbox.ts";
import { filterItems } from "../present/paging.ts";
import { loadSigner } from "../search/signature.ts";
import { isObject, parseJson, toJson } from "../util/json.ts";
import { findList, withItems } from "../util/list.ts";
import { own } from "../util/paths.ts";
import { nearest } from "../util/suggest.ts";
import { cutText, quoteName } from "../util/text.ts";
import type { Job } from "./job.ts";
import { fetchPage } from "./paging.ts";
import { addLog } from "./state.ts";
import { WRITE_SCRIPT } from "./tools.ts";

export function refuseWrite(subject: string): Failure {
  return new Failure("forbidden", `Nothing was sent. ${subject} is not a read, so it needs ${WRITE_SCRIPT}.`);
}

function requireTool({ service, options }: Job, name: string): CatalogTool {
  const { runtime } = service;
  const tool = findTool(runtime.api, name);
  if (tool) {
    const refusal = findOfferRefusal(runtime, options.caller, tool);
    if (refusal) throw refusal();
    return tool;
  }
  const offered = service.tools(options.caller).map((candidate) => candidate.name);
  const meant = nearest(name, offered);
  const advice = meant ? `Did you mean api.${meant}?` : "Object.keys(api) lists them.";
  throw new Failure("not-found", `There is no tool named ${quoteName(name)}. ${advice}`);
}

async function callTool({ state }: Job, scope: Scope, args: unknown): Promise<Replied> {
  if (!isObject(args)) throw new Failure("invalid", "Nothing was sent. The arguments must be one object.");
  // Only the script tool's own `confirm` counts.
  const invoked = await invoke(scope, { ...args, confirm: state.isConfirmed }, () => Number.POSITIVE_INFINITY);
  if (invoked.kind === "preview") throw new Held();
  if (invoked.reply.note) addLog(state, `${scope.name}: ${invoked.reply.note}`);
  return invoked;
}

function readReply({ call, reply }: Replied): unknown {
  const { payload } = makeLegible(reply);
  if (payload.kind === "empty") return null;
  if (payload.kind === "text") return payload.text;
  if (payload.kind === "bytes") return { content_base64: payload.bytes.toString("base64"), type: payload.mediaType };
  const hasFilter = Object.values(call.route.special ?? {}).some((argument) => "filter" in argument);
  const list = hasFilter ? findList(payload.value, call.route.paging?.items) : undefined;
  return list ? withItems(payload.value, list, filterItems(call, list.items)) : payload.value;
}

function readResponse({ redactor }: Scope, replied: Replied): unknown {
  const { replyHeaders = [] } = replied.call.route;
  const isVisible = (name: string): boolean => !isSecretHeader(name) || replyHeaders.includes(name);
  const headers = Object.fromEntries(Object.entries(replied.reply.headers).filter(([name]) => isVisible(name)));
  return { status: replied.reply.status, headers: redactor.value(headers), data: readReply(replied) };
}

async function readItems(job: Job, scope: Scope, tool: CatalogTool, position: unknown): Promise<unknown> {
  if (tool.danger !== "read") {
    throw new Failure("invalid", "Nothing was sent. .items is for reads; here each page would write again.");
  }
  const loaded = await own(scope.runtime.api.tools, tool.name)?.();
  const paging = loaded && "paging" in loaded.default ? loaded.default.paging : undefined;
  return fetchPage(tool, paging, position, (args) => callTool(job, scope, args));
}

async function writeFile(job: Job, scope: Scope, path: string, text: unknown): Promise<unknown> {
  if (job.isReadOnly) throw refuseWrite("files.write");
  if (typeof text !== "string") throw new Failure("invalid", "files.write takes text. For data, use JSON.stringify.");
  const written = await writeTextFile(scope, path, text);
  job.state.ledger.done.push({ tool: "files.write", label: JSON.stringify(written.path) });
  return written;
}

/** Gives what the script's promise resolves to. Throws a `Failure` for it to catch, or `Held`. */
export async function carryOut(job: Job, scope: Scope, { kind, name, input }: ScriptRequest): Promise<unknown> {
  const value = parseJson(input);
  if (kind === "read") return readTextFile(scope, name);
  if (kind === "write") return writeFile(job, scope, name, value);
  const tool = requireTool(job, name);
  if (kind === "describe") return (await loadSigner(scope.runtime.api))(tool);
  if (job.isReadOnly && tool.danger !== "read") throw refuseWrite(name);
  if (kind === "page") return readItems(job, scope, tool, value);
  const replied = await callTool(job, scope, value);
  return kind === "response" ? readResponse(scope, replied) : readReply(replied);
}

export const toSuccess = ({ id }: ScriptRequest, value: unknown): Settlement => ({ id, json: toJson(value) });

export function toFailure({ runtime, redactor, name }: Scope, error: unknown): Failure {
  if (error instanceof Failure) return new Failure(error.reason, redactor.text(error.message), error.status);
  // An unexpected error's text may hold a path or a secret, so only the log gets it.
  runtime.log("error", "internal", { tool: name, error: redactor.text(String(error)) });
  return new Failure("internal", "The server itself failed; its log has the cause.");
}

export function toRejection(scope: Scope, { id, kind }: ScriptRequest, error: unknown): Settlement {
  const { reason, status, message } = toFailure(scope, error);
  const isFile = kind === "read" || kind === "write";
  return { id, error: { reason, status, message: isFile ? message : `${cutText(scope.name, 100)}: ${message}` } };
}
