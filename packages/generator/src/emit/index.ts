import type { Model } from "../model/types.ts";
import { apiFile, indexFile, jsonDeclaration } from "./entry.ts";
import { format } from "./format.ts";
import { assignIdentifiers, type Identifiers } from "./identifiers.ts";
import { typesFile } from "./openapi-typescript.ts";
import { operationFile, toolFile } from "./operation.ts";
import { schemasFile } from "./schemas.ts";
import { assignTypeKeys, buildTypeView } from "./type-view.ts";

const GENERATED = "src/generated";

function codeOf(model: Model, identifiers: Identifiers): [string, string][] {
  const { tools } = model;
  const typeKeys = assignTypeKeys(model);
  const shapes = tools.flatMap((tool) => ("replyShape" in tool ? [[tool.name, tool.replyShape]] : []));
  return [
    ["index.ts", indexFile(model)],
    ["api.ts", apiFile()],
    ["schemas.ts", schemasFile(model, identifiers)],
    ["catalog.json", JSON.stringify(tools.flatMap(({ catalog }) => catalog ?? []))],
    ["catalog.d.json.ts", jsonDeclaration("Catalog")],
    ["reply-shapes.json", JSON.stringify(Object.fromEntries(shapes))],
    ["reply-shapes.d.json.ts", jsonDeclaration("ReplyShapes")],
    ...tools.map((tool): [string, string] =>
      tool.kind === "custom"
        ? [`tools/${tool.name}.ts`, toolFile(tool, identifiers)]
        : [
            `operations/${tool.name}.ts`,
            operationFile(tool, typeKeys.get(tool.endpoint.key) ?? tool.name, identifiers),
          ],
    ),
  ];
}

function typesOf(model: Model, identifiers: Identifiers): [string, string][] {
  const { view, runtimeTypes } = buildTypeView(model, identifiers);
  return [["types.ts", typesFile(view, runtimeTypes)]];
}

/** The generated code in batches, not yet formatted. Each is worked out when it is asked for. */
export function* emitBatches(model: Model): Generator<Map<string, string>> {
  const identifiers = assignIdentifiers(model);
  for (const filesOf of [codeOf, typesOf]) {
    yield new Map(filesOf(model, identifiers).map(([path, text]) => [`${GENERATED}/${path}`, text]));
  }
}

/** The generated code of a server, by path from its package's root. It depends on the model alone. */
export async function emit(model: Model): Promise<Map<string, string>> {
  // Biome formats one batch in its own process while the next is worked out.
  const batches = await Promise.all(Array.from(emitBatches(model), format));
  return new Map(batches.flatMap((batch) => [...batch]));
}
