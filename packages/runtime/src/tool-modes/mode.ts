import type { CallOptions } from "../call/scope.ts";
import type { CatalogTool, ObjectSchema } from "../contract/catalog.ts";
import { DANGER_RULES, type Danger, findHighestDanger } from "../contract/dangers.ts";
import type { Result } from "../present/result.ts";
import type { JsonObject } from "../util/json.ts";

export type Annotations = { readOnlyHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean };

export type ListedTool = {
  name: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
  annotations: Annotations;
};

/** One way to show the catalog. Every mode ends in `Service.call`, and so at the same gate. */
export interface ToolMode {
  tools: ListedTool[];
  /** The operations that a listed tool is there to run. */
  listOperations(name: string): readonly CatalogTool[];
  call(name: string, args: JsonObject, options: CallOptions): Promise<Result>;
}

/** Hints that equal the protocol's defaults are left out where clients do not need them, since each costs tokens. */
export function buildAnnotations(
  danger: Danger,
  traits: Pick<CatalogTool, "idempotent" | "overwrites"> = {},
): Annotations {
  const { readOnlyHint, destructiveHint } = DANGER_RULES[danger];
  if (readOnlyHint) return { readOnlyHint };
  const annotations: Annotations = { readOnlyHint, destructiveHint: destructiveHint || traits.overwrites === true };
  if (traits.idempotent) annotations.idempotentHint = true;
  return annotations;
}

/** The hints that hold for every call of the tool, whatever its arguments. */
export function annotateTool(tool: CatalogTool): Annotations {
  return buildAnnotations(findHighestDanger(tool), tool);
}

/** Whoever sends `_describe` means to run nothing, so only a clear `false` goes on. */
export function asksToDescribe({ _describe = false }: JsonObject): boolean {
  return _describe !== false && _describe !== "false" && _describe !== null;
}
