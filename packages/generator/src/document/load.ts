// Reads an API document of any dialect, from a file or a URL, into the one shape in types.ts.
import { pathToFileURL } from "node:url";
import { asObject, asText, asTexts, isObject, type JsonObject } from "../util/json.ts";
import { fail, type Path, type Problem, type Problems, ProblemsError, type Source } from "../util/problems.ts";
import { bundle } from "./bundle.ts";
import { upgradeSchema, withoutIgnoredRules } from "./dialect.ts";
import { type SpecFile, SpecFiles } from "./files.ts";
import { mapSchemas } from "./grammar.ts";
import { normalise } from "./normalise.ts";
import { prepare } from "./prepare.ts";
import { applyRepairs, type Repair } from "./repairs.ts";
import { fromSwagger } from "./swagger.ts";
import type { Document } from "./types.ts";

/** A document as its author wrote it, in one piece. */
export interface BundledSpec {
  root: SpecFile;
  document: JsonObject;
  isSelfContained: boolean;
}

export interface LoadOptions {
  repairs?: readonly Repair[];
  /** Where a stored document was fetched from. */
  source?: string | undefined;
  /** Hosts that a `$ref` may reach, besides the one that the document itself came from. */
  allowHosts?: readonly string[];
}

/** Reads a file or URL into the one shape that later stages use. A document that cannot be read throws `ProblemsError`. */
export async function loadSpec(location: string, problems: Problems, options: LoadOptions = {}): Promise<Document> {
  return convertSpec(await readSpec(location, options.allowHosts), problems, options.repairs, options.source);
}

/** `headers` go to the document's own origin alone. */
export async function readSpec(
  location: string,
  allowHosts?: readonly string[],
  headers?: Record<string, string>,
): Promise<BundledSpec> {
  const files = await SpecFiles.open(location, allowHosts, headers);
  checkKind(files.root);
  files.root.value = prepare(files.root.value);
  let bundled = bundle(files);
  while (await files.downloadWanted()) bundled = bundle(files);
  return { root: files.root, document: requireNoProblems(bundled), isSelfContained: files.isSelfContained };
}

export async function convertSpec(
  spec: BundledSpec,
  problems: Problems,
  repairs: readonly Repair[] = [],
  fetchedFrom: string = spec.root.url.href,
): Promise<Document> {
  const { source } = spec.root;
  problems.sources.document = "swagger" in spec.document ? swaggerSource(source) : source;
  const document = upgrade(withDefaultScheme(spec.document, fetchedFrom));
  if (repairs.length === 0) return normalise(document, problems);
  // What a repair adds may hold references and old keywords of its own.
  const repaired = await applyRepairs(document, repairs, problems);
  return normalise(upgrade(bundleValue(repaired, spec.root)), problems);
}

/** The same for a document that is already in memory. */
export function toDocument(value: unknown, problems: Problems): Document {
  const source = { file: "document", lineOf: () => undefined };
  const root = { url: pathToFileURL(source.file), text: JSON.stringify(value), value, source };
  return normalise(upgrade(bundleValue(prepare(value), root)), problems);
}

/** Swagger says that without `schemes`, the API has the scheme by which its document was fetched. */
function withDefaultScheme(document: JsonObject, fetchedFrom: string): JsonObject {
  const lacksSchemes = "swagger" in document && asTexts(document.schemes).length === 0;
  return lacksSchemes && /^http:/i.test(fetchedFrom) ? { ...document, schemes: ["http"] } : document;
}

function bundleValue(value: unknown, root: SpecFile): JsonObject {
  return requireNoProblems(bundle(new SpecFiles({ ...root, value })));
}

function requireNoProblems({ document, problems }: { document: JsonObject; problems: Problem[] }): JsonObject {
  if (problems.length > 0) throw new ProblemsError(problems);
  return document;
}

function upgrade(document: JsonObject): JsonObject {
  const isSwagger = "swagger" in document;
  const isOld = isSwagger || /^3(\.0|$)/.test(asText(document.openapi) ?? "");
  const convert = (schema: JsonObject): JsonObject => upgradeSchema(isOld ? withoutIgnoredRules(schema) : schema);
  const openapi = isSwagger ? fromSwagger(document) : document;
  return { ...asObject(mapSchemas("document", openapi, convert)), openapi: "3.1.0" };
}

/** Problems name places in the 3.1 form, and their lines are in the Swagger file. */
function swaggerSource({ file, lineOf }: Source): Source {
  const sections: Record<string, string> = { schemas: "definitions", securitySchemes: "securityDefinitions" };
  const original = ([first, section = "", ...rest]: Path): Path | undefined =>
    first === "components" ? [sections[section] ?? section, ...rest] : undefined;
  return { file, lineOf: (path) => lineOf(original(path) ?? path) };
}

const SUPPORTED_VERSIONS = { swagger: /^2(\.0)*$/, openapi: /^3(\.[012](\..*)?)?$/ };

function checkKind({ value, source }: SpecFile): void {
  const { file } = source;
  const fix = "opmint reads Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2, as JSON or YAML.";
  if (value === undefined) fail({ file, message: "is empty" });
  if (!isObject(value) || !("openapi" in value || "swagger" in value)) {
    fail({ file, message: "is not an API document: it has no `openapi` or `swagger` field", fix });
  }
  const place = "swagger" in value ? "swagger" : "openapi";
  const version = asText(value[place])?.trim() ?? "";
  if (!SUPPORTED_VERSIONS[place].test(version)) {
    fail({ file, line: source.lineOf([place]), place, message: `version "${version}" is not supported`, fix });
  }
  if (!isObject(value.paths ?? {})) {
    fail({
      file,
      line: source.lineOf(["paths"]),
      place: "paths",
      message: "must be a map from each path to its operations",
    });
  }
}
