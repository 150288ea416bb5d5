import createClient from "openapi-fetch";
import type { CustomTool, Implementation, ToolSource } from "./extension.ts";
import type { Operation, OperationSource, WireInput } from "./operation.ts";

export type DefineOperation<Paths extends object> = <Input extends WireInput, Data = unknown>(
  source: OperationSource<Paths, Input, Data>,
) => Operation<Input, Data>;

/** Binds `operation` to one document's types. */
export function operationsOf<Paths extends object>(): DefineOperation<Paths> {
  return ({ send, ...route }) => {
    if (!send) return route;
    return { ...route, send: (options, input) => send(createClient<Paths>(options), input) };
  };
}

/** Gives the function that joins a declared tool to its hand-written code. */
export function tool<Args>(source: ToolSource<Args>): (code: Implementation<Args>) => CustomTool<Args> {
  return (code) => ({ ...code, ...source });
}
