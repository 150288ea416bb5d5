// The first half of every call: offer rules, arguments, gate, request, and the whole redacted reply.
import type { Api } from "../contract/api.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation } from "../contract/operation.ts";
import type { JsonObject } from "../util/json.ts";
import { own } from "../util/paths.ts";
import { quoteName } from "../util/text.ts";
import { findTool } from "./find-tool.ts";
import { resolveAliases } from "./input/aliases.ts";
import { splitBuiltIns, splitSave } from "./input/built-ins.ts";
import { admitFurtherProperties } from "./input/further.ts";
import { dropUnused } from "./input/unused.ts";
import type { Call, Invoked, MeasureRoom } from "./invoked.ts";
import { findOfferRefusal } from "./offer.ts";
import { raiseTool } from "./raise.ts";
import { runCustom } from "./run-custom.ts";
import { runOperation } from "./run-operation.ts";
import type { Scope } from "./scope.ts";

type Loader = Api["tools"][string];

const modules = new WeakMap<Loader, ReturnType<Loader>>();

/** `import()` resolves its specifier anew each time, which costs more than the rest of a cached call. */
function loadOnce(load: Loader): ReturnType<Loader> {
  const loading = modules.get(load) ?? load();
  modules.set(load, loading);
  return loading;
}

/** Whoever filters a list is looking for something, which may be newer than the cached list. */
function skipCacheForFilter(operation: Operation, values: JsonObject): Operation {
  const special = Object.entries(operation.special ?? {});
  const isFiltered = special.some(([name, argument]) => "filter" in argument && own(values, name) !== undefined);
  return isFiltered ? { ...operation, cache: false } : operation;
}

/** Calls the tool that the scope names, generated or hand-written, with flat arguments. Throws a `Failure`. */
export async function invoke(scope: Scope, given: JsonObject, measureRoom: MeasureRoom): Promise<Invoked> {
  const { runtime, caller, name } = scope;
  const tool = findTool(runtime.api, name);
  const load = own(runtime.api.tools, name);
  if (!tool || !load) throw new Failure("not-found", `There is no tool named ${quoteName(name)}.`);
  const refusal = findOfferRefusal(runtime, caller, tool);
  if (refusal) throw refusal();

  const { default: code } = await loadOnce(load);
  const split = splitSave(splitBuiltIns("run" in code ? given : resolveAliases(code, given)), tool.inputSchema);
  const args = { ...split, values: dropUnused(code, tool.inputSchema, split.values) };
  const raised = raiseTool(code, args.values);
  if (args.within !== undefined && raised.danger !== "read") {
    throw new Failure("invalid", "Nothing was sent. _skip goes on in the reply of a read; here it would write again.");
  }
  const call = { route: raised, schema: tool.inputSchema, args };
  function run(settled: Call): Promise<Invoked> {
    if ("run" in raised) {
      const room = settled.download ? runtime.settings.MAX_FILE_BYTES : measureRoom(settled);
      return runCustom(scope, settled, raised, room);
    }
    const operation = skipCacheForFilter(admitFurtherProperties(raised, args.values), args.values);
    return runOperation(scope, settled, operation, split.values);
  }
  const mayStream = scope.output !== undefined && !("run" in raised);
  if (args.save === undefined && !mayStream) return run(call);
  const { invokeSaving } = await import("./files/save.ts");
  return invokeSaving(scope, call, run);
}
