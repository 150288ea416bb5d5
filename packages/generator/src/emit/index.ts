// Turns a model into the TypeScript and JSON of a server's `src/generated/`.

import type { Model } from "../model/types.ts";
import { printIndexFile, printJsonDeclaration } from "./entry.ts";
import { format } from "./format.ts";
import { printApiFile } from "./helper-types.ts";
import { assignIdentifiers, type Identifiers } from "./identifiers.ts";
import { printTypesFile } from "./openapi-typescript.ts";
import { printOperationFile, printToolFile } from "./operation.ts";
import { printSchemasFile } from "./schemas.ts";
import { assignTypeKeys, buildTypeView } from "./type-view.ts";

const GENERATED = "src/generated";

/** Many tools share a type, so each stands once. */
function printReplyTypes({ tools }: Model): string {
  const namesByType = new Map<string, string[]>();
  for (const tool of tools) {
    const type = "replyType" in tool ? tool.replyType : undefined;
    if (type) namesByType.set(type, [...(namesByType.get(type) ?? []), tool.name]);
  }
  return JSON.stringify([...namesByType].map(([type, names]) => ({ type, tools: names })));
}

function printCode(model: Model, identifiers: Identifiers): Map<string, string> {
  const { tools } = model;
  const catalog = tools.flatMap((tool) => tool.catalog ?? []);
  const shapes = tools.flatMap((tool) => ("replyShape" in tool ? [[tool.name, tool.replyShape]] : []));
  const files = new Map([
    [`${GENERATED}/index.ts`, printIndexFile(model)],
    [`${GENERATED}/api.ts`, printApiFile()],
    [`${GENERATED}/schemas.ts`, printSchemasFile(model, identifiers)],
    [`${GENERATED}/catalog.json`, JSON.stringify(catalog)],
    [`${GENERATED}/catalog.d.json.ts`, printJsonDeclaration("Catalog")],
    [`${GENERATED}/reply-shapes.json`, JSON.stringify(Object.fromEntries(shapes))],
    [`${GENERATED}/reply-types.json`, printReplyTypes(model)],
    [`${GENERATED}/reply-types.d.json.ts`, printJsonDeclaration("ReplyTypes")],
    [`${GENERATED}/reply-shapes.d.json.ts`, printJsonDeclaration("ReplyShapes")],
  ]);
  const typeKeys = assignTypeKeys(model);
  for (const tool of tools) {
    if (tool.kind === "custom") {
      files.set(`${GENERATED}/tools/${tool.name}.ts`, printToolFile(tool, identifiers));
      continue;
    }
    const typeKey = typeKeys.get(tool.endpoint.key) ?? tool.name;
    files.set(`${GENERATED}/operations/${tool.name}.ts`, printOperationFile(tool, typeKey, identifiers));
  }
  return files;
}

function printTypes(model: Model, identifiers: Identifiers): Map<string, string> {
  const { view, runtimeTypes } = buildTypeView(model, identifiers);
  return new Map([[`${GENERATED}/types.ts`, printTypesFile(view, runtimeTypes)]]);
}

/** The generated code in batches, not yet formatted. Each is worked out when it is asked for. */
export function* emitBatches(model: Model): Generator<Map<string, string>> {
  const identifiers = assignIdentifiers(model);
  yield printCode(model, identifiers);
  yield printTypes(model, identifiers);
}

/** The generated code of a server, by path from its package's root. It depends on the model alone. */
export async function emit(model: Model): Promise<Map<string, string>> {
  // Biome formats one batch in its own process while the next is worked out.
  const batches = await Promise.all(Array.from(emitBatches(model), format));
  return new Map(batches.flatMap((batch) => [...batch]));
}
