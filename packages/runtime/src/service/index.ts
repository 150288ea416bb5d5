import { splitBuiltIns } from "../call/input/built-ins.ts";
import { findOfferRefusal } from "../call/offer.ts";
import { listSpellings, Redactor } from "../call/redactor.ts";
import { presentOwn, runCustom, withContext } from "../call/run-custom.ts";
import { runOperation } from "../call/run-operation.ts";
import { CALL_DEADLINE_MS, type Caller, type CallOptions, type Runtime, type Scope } from "../call/scope.ts";
import { createCache } from "../call/transport/cache.ts";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Extension, Resource } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Host } from "../host/index.ts";
import { failed, type Result } from "../present/result.ts";
import { listSecrets } from "../settings/credentials.ts";
import type { Config } from "../settings/read.ts";
import type { JsonObject } from "../util/json.ts";
import { own } from "../util/paths.ts";
import { cutText } from "../util/text.ts";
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
  /** Present when telemetry is on. */
  observe?: Observe;
}

const MAX_FAILURE_LENGTH = 4000;

function asFailure({ runtime, redactor, name }: Scope, error: unknown): Result {
  if (error instanceof Failure) {
    const length = Math.min(MAX_FAILURE_LENGTH, runtime.settings.MAX_RESULT_BYTES);
    return failed({ reason: error.reason, message: cutText(redactor.text(error.message), length) });
  }
  // An unexpected error's text may hold a path or a secret, so only the log gets it.
  runtime.log("error", "internal", { tool: name, error: redactor.text(String(error)) });
  return failed({
    reason: "internal",
    message: "The server itself failed; its log has the cause. If this was a write, check whether it took effect.",
  });
}

export function createService(api: Api, extension: Extension, config: Config, host: Host): Service {
  const { settings, upstream } = config;
  const runtime: Runtime = {
    ...config,
    ...host,
    api,
    cache: createCache(settings.CACHE_TTL_SEC, host.store),
  };
  const literals = listSpellings(config.secrets);
  const byName = new Map(api.catalog.map((tool) => [tool.name, tool]));
  const offers = new Map<string, readonly CatalogTool[]>();
  const loaded = new Map<string, ReturnType<Api["tools"][string]>>();

  function scope(name: string, { caller, signal, ask, progress, interrupt }: CallOptions): Scope {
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
      runtime,
      name,
      redactor,
      upstream: credentials ? { ...upstream, credentials } : upstream,
      deadline: Date.now() + CALL_DEADLINE_MS,
    };
  }

  async function run(within: Scope, args: JsonObject): Promise<Result> {
    const { name, caller } = within;
    const tool = byName.get(name);
    const load = own(api.tools, name);
    if (!tool || !load) throw new Failure("not-found", `There is no tool named ${JSON.stringify(cutText(name, 100))}.`);
    const refusal = findOfferRefusal(runtime, caller, tool);
    if (refusal) throw refusal();
    // `import()` resolves its specifier anew each time, which costs more than the rest of a cached call.
    const loading = loaded.get(name) ?? load();
    loaded.set(name, loading);
    const { default: code } = await loading;
    return "run" in code
      ? runCustom(within, tool, code, splitBuiltIns(args))
      : runOperation(within, tool, code, splitBuiltIns(args));
  }

  return {
    runtime,
    extension,
    scope,
    tools(caller) {
      const rights = `${caller.readOnly === true} ${caller.tools}`;
      const offer = offers.get(rights) ?? api.catalog.filter((tool) => !findOfferRefusal(runtime, caller, tool));
      offers.set(rights, offer);
      return offer;
    },
    call(name, args, options) {
      const within = scope(name, options);
      return run(within, args).catch((error: unknown) => asFailure(within, error));
    },
    read(resource, variables, options) {
      const within = scope(resource.name, options);
      const call = {
        route: { name: resource.name, danger: "read" },
        schema: { type: "object", properties: {} },
        args: splitBuiltIns({}),
      } as const;
      return withContext(within, call, (context) => resource.read(variables, context))
        .then((returned) => presentOwn(within, call, returned))
        .catch((error: unknown) => asFailure(within, error));
    },
  };
}
