import type { ObjectSchema, PortableSchema } from "@opmint/runtime/contract";
import type { NamedSchemas } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import { ifAny } from "../../util/values.ts";
import { splitWords } from "../names.ts";
import type { Argument } from "../types.ts";
import { makeConcise } from "./concise.ts";
import { type Detail, PortableWriter } from "./portable.ts";

const PREFERRED_SCHEMA_BYTES = 24 * 1024;
/** Leaves room in 64 KB for the description and the annotations. */
const MAX_SCHEMA_BYTES = 56 * 1024;
const SMALLEST_SCHEMA_BYTES = 12;

/** These are tried in order until the tool fits. The first ones aim at a modest size, the last ones only at the limit. */
const DETAILS: [detail: Detail, maxBytes: number][] = [
  [{ depth: 8, argumentText: 700, nestedText: 300, enumValues: 200 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 5, argumentText: 700, nestedText: 120, enumValues: 100 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 3, argumentText: 400, nestedText: 120, enumValues: 50 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 2, argumentText: 400, nestedText: 80, enumValues: 50 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 1, argumentText: 300, nestedText: 80, enumValues: 30 }, MAX_SCHEMA_BYTES],
  [{ depth: 0, argumentText: 100, nestedText: 0, enumValues: 10 }, MAX_SCHEMA_BYTES],
  [{ depth: 0, argumentText: 0, nestedText: 0, enumValues: 0 }, MAX_SCHEMA_BYTES],
];

/** Builds the most detailed schema that fits. Gives undefined if even the arguments' names do not. */
export function buildInputSchema(
  toolName: string,
  toolArguments: Argument[],
  builtIn: Record<string, PortableSchema>,
  named: NamedSchemas,
): ObjectSchema | undefined {
  const required = ifAny(toolArguments.filter((argument) => argument.required).map(({ name }) => name));
  const nearbyWords = [toolName, ...toolArguments.map(({ name }) => name)].flatMap(splitWords);
  const assemble = (write: (argument: Argument) => PortableSchema): ObjectSchema => {
    const properties = Object.fromEntries(toolArguments.map((argument) => [argument.name, write(argument)]));
    return compact({ type: "object", properties: { ...properties, ...builtIn }, required });
  };
  for (const [detail, maxBytes] of DETAILS) {
    const writer = new PortableWriter(named, detail, maxBytes / SMALLEST_SCHEMA_BYTES);
    const schema = assemble((argument) => {
      const written = writer.write(argument.schema);
      return argument.hasDocumentText ? makeConcise(written, argument.name, nearbyWords) : written;
    });
    const isComplete = writer.room >= 0;
    if (isComplete && fitsIn(schema, maxBytes)) return schema;
  }
  const namesOnly = assemble(() => ({}));
  return fitsIn(namesOnly, MAX_SCHEMA_BYTES) ? namesOnly : undefined;
}

function fitsIn(schema: ObjectSchema, maxBytes: number): boolean {
  return Buffer.byteLength(JSON.stringify(schema)) <= maxBytes;
}
