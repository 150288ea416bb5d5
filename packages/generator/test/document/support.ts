import { join } from "node:path";
import { type LoadOptions, loadSpec, toDocument } from "../../src/document/load.ts";
import { listOperations } from "../../src/document/types.ts";
import { Problems, renderWarning } from "../../src/util/problems.ts";
import { folderWith } from "../support/folders.ts";

export const openapi = (paths: object, components: object = {}) => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths,
  components,
});

/** A document whose one operation takes this body. */
export const taking = (schema: unknown, components?: object) =>
  openapi({ "/a": { post: { requestBody: { content: { "application/json": { schema } } } } } }, components);

function outcome(document: ReturnType<typeof toDocument>, problems: Problems) {
  const operations = listOperations(document);
  return {
    document,
    operations,
    schemas: document.components.schemas,
    body: operations[0]?.requestBody?.content["application/json"]?.schema,
    warnings: problems.warnings.map(renderWarning),
    problems: problems.list(),
  };
}

export function read(value: unknown) {
  const problems = new Problems();
  return outcome(toDocument(value, problems), problems);
}

export async function readFrom(location: string, options?: LoadOptions) {
  const problems = new Problems();
  return outcome(await loadSpec(location, problems, options), problems);
}

/** Reads the first of these files. */
export function readFiles(files: Record<string, unknown>, options?: LoadOptions) {
  return readFrom(join(folderWith(files), Object.keys(files)[0] ?? ""), options);
}
