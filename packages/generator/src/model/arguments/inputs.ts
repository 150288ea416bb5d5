import { deref, soleObject } from "../../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../../schema/types.ts";
import { type DescribedEndpoint, flatObject } from "../endpoint.ts";
import { argumentNames } from "../names.ts";
import { PARTS, type Part } from "../types.ts";

/** One value of a request that a caller can give. */
export interface Input {
  /** The argument's name, unless the overlay gives another. */
  argument: string;
  in: Part;
  /** On the wire. The whole body has none. */
  name?: string;
  schema: Schema;
  /** Within its part: an optional body's properties bind only once it is used. */
  required: boolean;
  description?: string | undefined;
}

function wholeBodyDescription({ operation, route }: DescribedEndpoint, schema: Schema): string | undefined {
  const told = operation.requestBody?.description ?? schema.description;
  const isOpaque = route.body?.format === "text" || route.body?.format === "bytes";
  return [told, isOpaque && `Sent as ${route.body?.contentType}.`].filter(Boolean).join(" ") || undefined;
}

export function listInputs(described: DescribedEndpoint, named: NamedSchemas): Input[] {
  const inputs = PARTS.flatMap((part): Omit<Input, "argument">[] => {
    const given = described.endpoint.request[part];
    if (!given) return [];
    const object = part === "body" ? flatObject(given.schema, named) : soleObject(given.schema, named);
    if (object) return object.properties.map(({ name, schema, required }) => ({ in: part, name, schema, required }));
    const description = wholeBodyDescription(described, deref(given.schema, named));
    return [{ in: part, schema: given.schema, required: true, description }];
  });
  const names = argumentNames(inputs.map((input) => ({ in: input.in, name: input.name ?? "body", input })));
  return [...names].map(([{ input }, argument]) => ({ ...input, argument }));
}
