// This folder reads what a call acts on and puts it into words. It loads only when a person is about to be asked.
import type { Plan } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { LoadOperation, Operation, WireInput } from "../../contract/operation.ts";
import type { Target } from "../../contract/target.ts";
import { chooseFor } from "../../credentials/choice.ts";
import type { ReplyHeaders } from "../../host/transport.ts";
import { isObject, type JsonObject, toJson } from "../../util/json.ts";
import { findList } from "../../util/list.ts";
import { own, valueAt, withValueAt } from "../../util/paths.ts";
import { deliver } from "../deliver.ts";
import { checkWireInput } from "../input/wire.ts";
import { accept } from "../reply/accepted.ts";
import { buildRequest, makeCall } from "../request/build.ts";
import type { Scope } from "../scope.ts";

/** A slow read must leave the person time to answer. */
const READ_DEADLINE_MS = 10_000;

export const SAMPLE_ONLY = "a batch reads only a sample of its targets";

interface Reply {
  /** Only for comparing. Whatever is shown comes from `redacted`. */
  value: unknown;
  redacted: unknown;
  headers: ReplyHeaders;
}

/** The reads that one question has made, and how many it may make. Calls with the same read share it. */
export interface Reads {
  replies: Map<string, Promise<Reply>>;
  limit: number;
}

/** A read that was not made, or that did not tell. Its message ends the sentence "The target could not be read: …". */
export class Unread extends Error {}

/** A caller whose token lists its tools learns nothing through a question that those tools would not tell. */
function checkCaller({ caller, runtime }: Scope, { name }: Operation): void {
  const isTool = own(runtime.api.tools, name) !== undefined;
  if (isTool && caller.tools && !caller.tools.includes(name)) throw new Unread(`the caller may not use ${name}`);
}

/** Reads past the cache, since a stale name could be another thing's by now. */
async function fetchReply(scope: Scope, read: Plan): Promise<Reply> {
  const timed = { ...scope, deadline: Date.now() + READ_DEADLINE_MS };
  const upstream = read.upstream ?? scope.upstream;
  const reply = await makeCall(scope.runtime, upstream, read, (request) => deliver(timed, read, request));
  const { payload, headers } = accept(timed, read.operation, reply);
  const value = payload.kind === "json" ? payload.value : undefined;
  return { value, redacted: scope.redactor.value(value, read.operation), headers };
}

export async function readOnce(scope: Scope, read: Plan, { replies, limit }: Reads): Promise<Reply> {
  checkCaller(scope, read.operation);
  const upstream = read.upstream ?? scope.upstream;
  const { url } = await buildRequest(scope.runtime, upstream, read);
  const key = toJson([url, chooseFor(read, upstream).chosen]);
  if (!replies.has(key) && replies.size >= limit) throw new Unread(SAMPLE_ONLY);
  const reply = replies.get(key) ?? fetchReply(scope, read);
  replies.set(key, reply);
  return reply;
}

/** A read with those of the call's path values that it takes, and with the values that it always sends. */
export function planRead(scope: Scope, plan: Plan, operation: Operation, given: unknown = {}): Plan {
  const entries = Object.entries(plan.input.path ?? {});
  const path = Object.fromEntries(entries.filter(([name]) => operation.path.includes(`{${name}}`)));
  const { input } = checkWireInput(operation, withValueAt(given, ["path"], path), scope.runtime.fixed);
  const whole: WireInput = { ...input, path };
  return { operation, input: whole, upstream: plan.upstream };
}

/** Two credentials may be two accounts, which see different things under one id. */
function preferCallCredential(scope: Scope, plan: Plan, read: Operation): Operation {
  const { chosen } = chooseFor(plan, plan.upstream ?? scope.upstream);
  const isTaken = read.auth?.some((names) => toJson(names) === toJson(chosen));
  return isTaken && chosen.length > 0 ? { ...read, auth: [chosen] } : read;
}

/** The arguments that make a list of one item, starting at this id. */
function seekItem({ paging, arguments: places }: Operation, id: unknown, offset: number): unknown {
  const cursor = paging?.arg && own(places, paging.arg);
  if (!cursor || !/^-?\d+$/.test(String(id))) throw new Unread("its id is no number");
  const start = BigInt(String(id)) + BigInt(offset);
  const given = withValueAt({}, cursor, Number.isSafeInteger(Number(start)) ? Number(start) : start);
  const size = paging.size && own(places, paging.size);
  return size ? withValueAt(given, size, 1) : given;
}

function findItem(items: unknown[], fields: readonly string[], id: string): JsonObject | undefined {
  const records = items.filter(isObject);
  const findBy = (isSame: (value: string) => boolean): JsonObject | undefined => {
    const matches = fields.map((field) => records.find((record) => isSame(String(own(record, field)))));
    return matches.find(Boolean);
  };
  return findBy((value) => value === id) ?? findBy((value) => value.toLowerCase() === id.toLowerCase());
}

/** Only a list that can be neither paged nor filtered proves that what it lacks does not exist. */
function isWholeList({ paging, arguments: places = {} }: Operation, { value, headers }: Reply): boolean {
  if (paging || Object.values(places).some(([location]) => location === "query")) return false;
  if (/rel="?next/i.test(String(headers.link))) return false;
  const items = isObject(value) && Object.keys(value).length === 1 ? Object.values(value)[0] : value;
  return Array.isArray(items) && !(Number(headers["x-total-count"]) > items.length);
}

/** The target's record, raw and redacted, and the read that gave it. Throws `not-found` if there is none. */
export async function readTarget(
  scope: Scope,
  plan: Plan,
  target: Target<LoadOperation>,
  reads: Reads,
): Promise<{ record: JsonObject; redacted: unknown; from: Operation }> {
  const { match, by, cursorOffset } = target;
  const from = preferCallCredential(scope, plan, (await target.from()).default);
  const id = match && valueAt(plan.input, ["path", match]);
  const given = cursorOffset === undefined ? {} : seekItem(from, id, cursorOffset);
  const reply = await readOnce(scope, planRead(scope, plan, from, given), reads);
  if (!match) return { record: isObject(reply.value) ? reply.value : {}, redacted: reply.redacted, from };

  const list = findList(reply.value, from.paging?.items);
  if (!list) throw new Unread(`${from.name} gave no list`);
  const fields = by ?? [match];
  const record = findItem(list.items, fields, String(id));
  if (record) {
    const redacted = findList(reply.redacted, list.path)?.items[list.items.indexOf(record)];
    return { record, redacted, from };
  }

  const hasIds = list.items.every((item) => fields.some((field) => valueAt(item, [field]) !== undefined));
  const isGone = hasIds && (cursorOffset !== undefined || isWholeList(from, reply));
  if (!isGone) throw new Unread(`it is not among the first results of ${from.name}`);
  const shown = toJson(scope.redactor.value({ [match]: id }, plan.operation));
  throw new Failure("not-found", `${from.name} has no entry for ${shown}. Check the ids in the call.`);
}
