import type { Body } from "@opmint/runtime/contract";
import { createUnion, deref, listAlternatives, soleObject } from "../../schema/inspect.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../../schema/types.ts";
import { findFlatObject } from "../endpoint/body.ts";
import type { DescribedEndpoint } from "../endpoint/index.ts";
import { nameArguments } from "../names.ts";
import { PARTS, type Part } from "../types.ts";

const ANY_OBJECT: Schema = { kind: "object", properties: [], map: true };
const PATCH_FORMS = "A list is sent as a JSON Patch, and an object as a merge patch.";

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

/**
 * An XML body is an object or ready-made text, and a patch is an object or a list of steps. Beside the object's fields,
 * the whole body is the argument `body`, so no field may have that name.
 */
export function findObjectBesideWhole(schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  const members = schema.kind === "union" ? schema.members : [];
  const [object, otherObject] = members.filter((member) => soleObject(member, named));
  const flat = object && !otherObject ? findFlatObject(object, named) : undefined;
  return flat?.properties.some(({ name }) => name === "body") ? undefined : flat;
}

function listFieldsAndWhole(schema: Schema, body: Body, named: NamedSchemas): Omit<Input, "argument">[] | undefined {
  const object = (body.xml || body.listType) && findObjectBesideWhole(schema, named);
  if (!object) return undefined;
  const fields = object.properties.map(
    ({ name, schema }): Omit<Input, "argument"> => ({ in: "body", name, schema, required: false }),
  );
  const lists = listAlternatives(schema, named).filter(({ kind }) => kind === "array");
  const whole: Pick<Input, "schema" | "description"> = body.xml
    ? { schema: { kind: "string" }, description: "The whole body as XML text, in place of its fields." }
    : { schema: createUnion([...lists, ANY_OBJECT]), description: `In place of the fields. ${PATCH_FORMS}` };
  return [...fields, { in: "body", required: false, ...whole }];
}

function listPartInputs(part: Part, described: DescribedEndpoint, named: NamedSchemas): Omit<Input, "argument">[] {
  const declared = described.endpoint.request[part];
  if (!declared) return [];
  const object = findInputObject(part, declared.schema, named);
  if (object) return object.properties.map(({ name, schema, required }) => ({ in: part, name, schema, required }));
  const { body } = described.route;
  const fieldsAndWhole = part === "body" && body && listFieldsAndWhole(declared.schema, body, named);
  if (fieldsAndWhole) return fieldsAndWhole;
  const description = describeWholeBody(described, deref(declared.schema, named));
  return [{ in: part, schema: declared.schema, required: true, description }];
}

function describeWholeBody({ operation, route: { body } }: DescribedEndpoint, schema: Schema): string | undefined {
  const sentences: string[] = [];
  const description = operation.requestBody?.description ?? schema.description;
  if (description) sentences.push(description);
  if (body?.format === "text" || body?.format === "bytes") sentences.push(`Sent as ${body.contentType}.`);
  if (body?.listType) sentences.push(PATCH_FORMS);
  return sentences.join(" ") || undefined;
}
