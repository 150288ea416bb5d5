// Where an operation takes its body in several media types, each call goes in the one that fits its values.

import type { Body } from "@opmint/runtime/contract";
import { ANY, createUnion, listAlternatives, listLeaves, soleObject } from "../../schema/inspect.ts";
import type { NamedSchemas, Property, Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import { ifAny } from "../../util/values.ts";
import { type BodyChoice, findFlatObject } from "./body.ts";
import { holdsBinary } from "./files.ts";

/** A choice whose schema also takes what goes in another type. */
export interface JoinedChoice extends BodyChoice {
  otherTypes?: Pick<Body, "listType" | "withoutFiles">;
}

const isJsonPatch = ({ declared }: BodyChoice): boolean => /json-patch/i.test(declared);
const isMergePatch = ({ declared }: BodyChoice): boolean => /merge-patch/i.test(declared);

/** A JSON Patch is a list of steps (RFC 6902), whatever schema the document gives it. An object is a merge patch. */
function joinPatches(best: BodyChoice, all: BodyChoice[], named: NamedSchemas): JoinedChoice | undefined {
  const jsonPatch = all.find(isJsonPatch);
  const mergePatch = all.find(isMergePatch);
  if (!jsonPatch || !mergePatch || (best !== jsonPatch && best !== mergePatch)) return undefined;

  const declaredList = listAlternatives(jsonPatch.schema, named).find(({ kind }) => kind === "array");
  const list: Schema = declaredList ?? { kind: "array", items: ANY };
  const schema = createUnion([mergePatch.schema, list]);
  return { ...mergePatch, schema, otherTypes: { listType: jsonPatch.contentType } };
}

function joinProperty(inParts: Property, inJson: Property | undefined, named: NamedSchemas): Property {
  if (!inJson) return { ...inParts, required: false };
  const required = inParts.required && inJson.required;
  const isFile = listLeaves(inParts.schema, named).some(({ kind }) => kind === "file");
  // In JSON, a file can only be taken away.
  const isNull = (form: Schema): boolean => form.kind === "null";
  const further = isFile ? listAlternatives(inJson.schema, named).filter(isNull) : [inJson.schema];
  const isSame = further.every((schema) => JSON.stringify(schema) === JSON.stringify(inParts.schema));
  if (isSame) return { ...inParts, required };
  const { description } = inParts.schema;
  return { ...inParts, required, schema: compact({ ...createUnion([inParts.schema, ...further]), description }) };
}

/** Only multipart carries a file, and only JSON carries null and types. The tool takes the fields of both. */
function joinMultipartAndJson(best: BodyChoice, all: BodyChoice[], named: NamedSchemas): JoinedChoice | undefined {
  const json = all.find(({ format }) => format === "json");
  const inParts = best.format === "multipart" && findFlatObject(best.schema, named);
  const inJson = json && soleObject(json.schema, named);
  if (!json || !inParts || !inJson) return undefined;

  const jsonProperties = new Map(inJson.properties.map((property) => [property.name, property]));
  const partNames = new Set(inParts.properties.map(({ name }) => name));
  const onlyInJson = inJson.properties.filter(
    ({ name, schema }) => !partNames.has(name) && !holdsBinary(schema, named),
  );
  const properties = [
    ...inParts.properties.map((property) => joinProperty(property, jsonProperties.get(property.name), named)),
    ...onlyInJson.map((property) => ({ ...property, required: false })),
  ];
  const withoutFiles = compact({
    contentType: json.contentType,
    fields: [...jsonProperties.keys()],
    required: ifAny(inJson.properties.filter(({ required }) => required).map(({ name }) => name)),
  });
  return { ...best, schema: { ...inParts, properties }, otherTypes: { withoutFiles } };
}

export function joinAlternatives(best: BodyChoice, all: BodyChoice[], named: NamedSchemas): JoinedChoice {
  return joinPatches(best, all, named) ?? joinMultipartAndJson(best, all, named) ?? best;
}
