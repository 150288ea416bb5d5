import type { Readers } from "../endpoint.ts";
import { replySchemasOf } from "../replies.ts";
import type { ObjectSchema } from "../schema/types.ts";
import type { Argument, Endpoint } from "../types.ts";
import { FieldGraph } from "./graph.ts";

/** Arguments as the object that holds them. */
export function objectOfArguments(all: readonly Argument[]): ObjectSchema {
  return { kind: "object", properties: all.map(({ name, schema, required }) => ({ name, schema, required, ids: [] })) };
}

export function replyFieldsOf(endpoint: Endpoint, { replies }: Readers): FieldGraph {
  return new FieldGraph(replySchemasOf(endpoint).map((schema) => ({ schema, named: replies.named })));
}

/** The fields of the parameters, the body and the reply. */
export function fieldsOf(endpoint: Endpoint, { requests, replies }: Readers): FieldGraph {
  return new FieldGraph([
    ...Object.values(endpoint.request).map(({ schema }) => ({ schema, named: requests.named })),
    ...replySchemasOf(endpoint).map((schema) => ({ schema, named: replies.named })),
  ]);
}
