import { deref, soleObject } from "../../schema/inspect.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../../schema/types.ts";
import { findFlatObject } from "../endpoint/body.ts";
import type { DescribedEndpoint } from "../endpoint/index.ts";
import { nameArguments } from "../names.ts";
import { PARTS, type Part } from "../types.ts";

/** One value of a request that a caller can give. */
export interface Input {
  /** The argument's name, unless the overlay gives another. */
  argument: string;
  in: Part;
  /** The name on the wire. A whole body has none. */
  name?: string;
  schema: Schema;
  /** Whether its part requires it. A required property of an optional body is needed only when the body is sent. */
  required: boolean;
  description?: string | undefined;
}

export function listInputs(described: DescribedEndpoint, named: NamedSchemas): Input[] {
  const inputs = PARTS.flatMap((part) => listPartInputs(part, described, named));
  const names = nameArguments(inputs.map((input) => ({ in: input.in, name: input.name ?? "body", input })));
  return [...names].map(([{ input }, argument]) => ({ ...input, argument }));
}

/** Finds the object whose properties are this part's inputs. A body without one is a single input. */
export function findInputObject(part: Part, schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  return part === "body" ? findFlatObject(schema, named) : soleObject(schema, named);
}

/** An XML body is an object or ready-made text. The text is the argument `body`, so no property may have that name. */
function findObjectBesideText(schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  const [first] = schema.kind === "union" ? schema.members : [];
  const object = first && findFlatObject(first, named);
  return object?.properties.some(({ name }) => name === "body") ? undefined : object;
}

function listPartInputs(part: Part, described: DescribedEndpoint, named: NamedSchemas): Omit<Input, "argument">[] {
  const declared = described.endpoint.request[part];
  if (!declared) return [];
  const object = findInputObject(part, declared.schema, named);
  if (object) return object.properties.map(({ name, schema, required }) => ({ in: part, name, schema, required }));
  const inXml = part === "body" && described.route.body?.xml && findObjectBesideText(declared.schema, named);
  if (inXml) {
    const fields = inXml.properties.map(({ name, schema }) => ({ in: part, name, schema, required: false }));
    const description = "The whole body as XML text, in place of its fields.";
    return [...fields, { in: part, schema: { kind: "string" }, required: false, description }];
  }
  const description = describeWholeBody(described, deref(declared.schema, named));
  return [{ in: part, schema: declared.schema, required: true, description }];
}

function describeWholeBody({ operation, route: { body } }: DescribedEndpoint, schema: Schema): string | undefined {
  const sentences: string[] = [];
  const description = operation.requestBody?.description ?? schema.description;
  if (description) sentences.push(description);
  if (body?.format === "text" || body?.format === "bytes") sentences.push(`Sent as ${body.contentType}.`);
  return sentences.join(" ") || undefined;
}
