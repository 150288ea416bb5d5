import { findTool } from "../call/find-tool.ts";
import { splitBuiltIns } from "../call/input/built-ins.ts";
import { refusal } from "../call/input/check.ts";
import { findOfferRefusal } from "../call/offer.ts";
import type { Payload } from "../call/reply/payload.ts";
import type { CallOptions } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import { present } from "../present/present.ts";
import { failed, type Result } from "../present/result.ts";
import type { Search } from "../search/index.ts";
import type { Service } from "../service/index.ts";
import { type JsonObject, measureJson, toJson } from "../util/json.ts";
import { nearest } from "../util/suggest.ts";
import { quoteName } from "../util/text.ts";
import type { ToolMode } from "./mode.ts";

/** A call of one of a mode's own tools, as it arrived. */
export interface ToolCall {
  name: string;
  args: JsonObject;
  options: CallOptions;
}

/** A mode's `call`, from a handler that may throw a `Failure`. */
export function catchFailures(handle: (call: ToolCall) => Promise<Result>): ToolMode["call"] {
  return (name, args, options) =>
    handle({ name, args, options }).catch((error: unknown) => {
      if (error instanceof Failure) return failed(error);
      throw error;
    });
}

/** The operation that the argument `key` names, if this caller is offered it. `help` says how to find one. */
export function requireOperation(
  service: Service,
  { args, options }: ToolCall,
  key: string,
  help: string,
): CatalogTool {
  const name = args[key];
  if (typeof name !== "string") throw refusal([{ path: [key], message: `must be an operation's name. ${help}` }]);
  const tool = findTool(service.runtime.api, name);
  if (!tool) {
    const offered = service.tools(options.caller).map((candidate) => candidate.name);
    const meant = nearest(name, offered);
    const advice = meant ? `Did you mean ${meant}? ${help}` : help;
    throw new Failure("not-found", `There is no operation named ${quoteName(name)}. ${advice}`);
  }
  const refused = findOfferRefusal(service.runtime, options.caller, tool);
  if (refused) throw refused();
  return tool;
}

/** Builds the index, and loads its library, on the first search. */
export function createLazySearch(
  { runtime }: Service,
  tools: readonly CatalogTool[],
): (query: string) => Promise<CatalogTool[]> {
  let search: Promise<Search> | undefined;
  return async (query) => {
    search ??= import("../search/index.ts").then(({ createSearch }) => createSearch(tools, runtime.api.toolsets));
    return (await search)(query);
  };
}

/** Presents part of the catalog within the result budget. It skips redaction, which would hide an argument named `token`. */
export function presentListing(service: Service, { name, args, options }: ToolCall, value: unknown): Result {
  const { _skip, ...values } = args;
  const call = {
    route: { name, danger: "read" },
    schema: { type: "object", properties: {} },
    args: { ...splitBuiltIns({ _skip }), values },
  } as const;
  // A schema that is cut inside would mislead, so a large one is continued as text.
  const isLarge = !Array.isArray(value) && measureJson(value) > service.runtime.settings.MAX_RESULT_BYTES / 2;
  const payload: Payload = isLarge ? { kind: "text", text: toJson(value) } : { kind: "json", value };
  return present(service.scope(name, options), call, { status: 200, headers: {}, payload });
}
