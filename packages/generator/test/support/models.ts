import { parse } from "yaml";
import { toDocument } from "../../src/document/load.ts";
import { draftOverlay, guesser } from "../../src/draft/index.ts";
import { emitBatches } from "../../src/emit/index.ts";
import { buildModel } from "../../src/model/index.ts";
import type { Model } from "../../src/model/types.ts";
import { overlaySchema } from "../../src/overlay/schema.ts";
import { Problems } from "../../src/util/problems.ts";

const HEAD = { version: 1, name: "api", spec: "api.json", output: "." } as const;

export const text = { type: "string" };
export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
export const object = (properties: object, required?: string[]) => ({ type: "object", properties, required });
export const listOf = (items: object) => ({ type: "array", items });
export const sends = (schema: object, type = "application/json") => ({
  requestBody: { required: true, content: { [type]: { schema } } },
});
export const gives = (schema: object) => ({
  responses: { 200: { description: "OK", content: { "application/json": { schema } } } },
});

export function specWith(paths: object, schemas: object = {}, securitySchemes: object = {}) {
  return { openapi: "3.1.0", info: { title: "Test", version: "1" }, paths, components: { schemas, securitySchemes } };
}

export const draftTextOf = (spec: object) => draftOverlay(toDocument(spec, new Problems()), HEAD);
export const draftOf = (spec: object) => parse(draftTextOf(spec));

/** The model of a document under these overlay keys, or under its draft. `faults` are `place: message` lines. */
export function modelOf(spec: object, overlay: object = draftOf(spec)) {
  const problems = new Problems();
  const model = buildModel(toDocument(spec, problems), overlaySchema.parse({ ...HEAD, ...overlay }), problems, guesser);
  const tools = new Map(model.tools.map((tool) => [tool.name, tool]));
  const faults = problems.list().map(({ place, message }) => `${place}: ${message}`);
  return { model, tools, problems, faults };
}

/** A server's generated files, not formatted, with the package.json that they import. */
export function sourcesOf(model: Model, folder: string): [string, string][] {
  const files = [...emitBatches(model)].flatMap((batch) => [...batch]);
  files.push(["package.json", '{ "version": "1.0.0" }\n']);
  return files.map(([path, content]) => [`${folder}/${path}`, content]);
}
