import type { ObjectSchema } from "../../schema/types.ts";
import type { Readers } from "../context.ts";
import { listReplySchemas } from "../replies/schemas.ts";
import type { Argument, Endpoint } from "../types.ts";
import { FieldGraph } from "./graph.ts";

/** Gives the schema of the object that holds these arguments. */
export function buildArgumentsSchema(all: readonly Argument[]): ObjectSchema {
  return { kind: "object", properties: all.map(({ name, schema, required }) => ({ name, schema, required, ids: [] })) };
}

export function collectReplyFields(endpoint: Endpoint, { replies }: Readers): FieldGraph {
  return new FieldGraph(listReplySchemas(endpoint).map((schema) => ({ schema, named: replies.named })));
}

/** Collects the fields of the parameters, the body and the reply. */
export function collectFields(endpoint: Endpoint, { requests, replies }: Readers): FieldGraph {
  return new FieldGraph([
    ...Object.values(endpoint.request).map(({ schema }) => ({ schema, named: requests.named })),
    ...listReplySchemas(endpoint).map((schema) => ({ schema, named: replies.named })),
  ]);
}
