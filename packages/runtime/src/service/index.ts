// Joins the two halves of a call, `invoke` and `present`, into the service that every way of serving shares.
import { offerFiles } from "../call/files/offer.ts";
import { hideFixedArguments } from "../call/input/fixed.ts";
import { invoke } from "../call/invoke.ts";
import type { Invoked, MeasureRoom } from "../call/invoked.ts";
import { findOfferRefusal } from "../call/offer.ts";
import { listSpellings, Redactor } from "../call/redactor.ts";
import { readResource } from "../call/run-custom.ts";
import {
  CALL_DEADLINE_MS,
  type Caller,
  type CallOptions,
  LOCAL_CALLER,
  type Runtime,
  type Scope,
} from "../call/scope.ts";
import { createCache } from "../call/transport/cache.ts";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Extension, Resource } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import { TokenCache } from "../credentials/tokens.ts";
import type { Host } from "../host/index.ts";
import { createSealer } from "../host/seal.ts";
import { measureRoom } from "../present/budget.ts";
import { present } from "../present/present.ts";
import { failed, type Result, textResult } from "../present/result.ts";
import { listSecrets } from "../settings/credentials.ts";
import type { Config } from "../settings/read.ts";
import { checkPrefix } from "../settings/tool-names.ts";
import type { JsonObject } from "../util/json.ts";
import { cutToBytes } from "../util/text.ts";
import type { Observe } from "./observe/index.ts";

/** One API behind one gate. Every transport, tool mode and command is a shim over this. */
export interface Service {
  runtime: Runtime;
  extension: Extension;
  /** The tools that this caller is offered. Callers with the same rights get the same array. */
  tools(caller: Caller): readonly CatalogTool[];
  /** Never rejects: a failure is a result. */
  call(name: string, args: JsonObject, options: CallOptions): Promise<Result>;
  read(resource: Resource, variables: Record<string, string>, options: CallOptions): Promise<Result>;
  /** For requests outside any tool, such as probes. */
  scope(name: string, options: CallOptions): Scope;
  /** Present where reads are cancelled once the client has gone. It is for a read that is no `call`, such as a script. */
  runRead?(options: CallOptions, read: (options: CallOptions) => Promise<Result>): Promise<Result>;
  /** Present when telemetry is on. */
  observe?: Observe;
}

const MAX_FAILURE_BYTES = 4000;

function presentFailure({ runtime, redactor, name }: Scope, error: unknown): Result {
  if (error instanceof Failure) {
    const bytes = Math.min(MAX_FAILURE_BYTES, runtime.settings.MAX_RESULT_BYTES - `[${error.reason}] `.length);
    return failed({ reason: error.reason, message: cutToBytes(redactor.text(error.message), bytes) });
  }
  // An unexpected error's text may hold a path or a secret, so only the log gets it.
  runtime.log("error", "internal", { tool: name, error: redactor.text(String(error)) });
  return failed({
    reason: "internal",
    message: "The server itself failed; its log has the cause. If this was a write, check whether it took effect.",
  });
}

/** Runs the first half of a call and presents whatever comes of it. */
async function answer(scope: Scope, run: (measure: MeasureRoom) => Promise<Invoked>): Promise<Result> {
  try {
    const invoked = await run((call) => measureRoom(scope, call));
    if (invoked.kind === "preview") return textResult("preview", invoked.text);
    return present(scope, invoked.call, invoked.reply);
  } catch (error) {
    return presentFailure(scope, error);
  }
}

export function createService(generated: Api, extension: Extension, config: Config, host: Host): Service {
  const api = hideFixedArguments(host.openFolder ? offerFiles(generated) : generated, config.fixed);
  const { settings, upstream } = config;
  const runtime: Runtime = {
    ...config,
    ...host,
    api,
    cache: createCache(settings.CACHE_TTL_SEC, host.store),
    tokens: new TokenCache(),
    sealer: createSealer(settings.MCP_CONSENT_KEY),
  };
  const listOffered = (caller: Caller): CatalogTool[] =>
    api.catalog.filter((tool) => !findOfferRefusal(runtime, caller, tool));
  if (settings.TOOL_PREFIX) checkPrefix(api, settings, listOffered(LOCAL_CALLER));
  const literals = listSpellings(config.secrets);
  const offers = new Map<string, readonly CatalogTool[]>();

  function scope(name: string, { caller, signal, ask, progress, interrupt, output }: CallOptions): Scope {
    const { credentials } = caller;
    const redactor = new Redactor(api, literals);
    if (credentials) redactor.hide(Object.values(credentials).flatMap(listSecrets));
    // Named one by one, since adding fields to a spread object is slow in Node 20.
    return {
      caller,
      signal,
      ask,
      progress,
      interrupt,
      output,
      runtime,
      name,
      redactor,
      upstream: credentials ? { ...upstream, credentials } : upstream,
      deadline: Date.now() + CALL_DEADLINE_MS,
    };
  }

  return {
    runtime,
    extension,
    scope,
    tools(caller) {
      const rights = `${caller.readOnly === true} ${caller.tools}`;
      const offer = offers.get(rights) ?? listOffered(caller);
      offers.set(rights, offer);
      return offer;
    },
    call(name, args, options) {
      const within = scope(name, options);
      return answer(within, (measure) => invoke(within, args, measure));
    },
    read(resource, variables, options) {
      const within = scope(resource.name, options);
      return answer(within, (measure) => readResource(within, resource, variables, measure));
    },
  };
}
