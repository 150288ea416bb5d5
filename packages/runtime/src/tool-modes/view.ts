import type { CallOptions } from "../call/scope.ts";
import type { Danger, ObjectSchema } from "../contract/catalog.ts";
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

/** One way to show the catalog. Every view ends in `Service.call`, and so at the same gate. */
export interface View {
  tools: ListedTool[];
  call(name: string, args: JsonObject, options: CallOptions): Promise<Result>;
}

/** Hints that equal the protocol's defaults are left out where clients do not need them, since each costs tokens. */
export function buildAnnotations(danger: Danger, idempotent?: boolean): Annotations {
  if (danger === "read") return { readOnlyHint: true };
  const destructiveHint = danger === "destructive" || danger === "credential";
  return { readOnlyHint: false, destructiveHint, ...(idempotent && { idempotentHint: true }) };
}
