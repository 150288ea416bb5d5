// What changed between two versions of a server, and which semver step that takes. It starts from their surfaces.

import type { Danger } from "@opmint/runtime/contract";
import { listCredentialVariables } from "@opmint/runtime/contract";
import { listReplySchemas } from "../model/replies/schemas.ts";
import type { Model, OperationTool, Tool } from "../model/types.ts";
import { ANY, refsIn } from "../schema/inspect.ts";
import type { Schema } from "../schema/types.ts";
import { compare, sortedSet } from "../util/json.ts";
import { type Outline, outlineSchemas } from "./outline.ts";

export const SURFACE_FILE = "src/generated/surface.json";

export interface SurfaceArgument {
  name: string;
  required: boolean;
  schema: Schema;
}

export interface SurfaceTool {
  name: string;
  /** A hand-written tool has no operation and no route. */
  operation?: string;
  route?: string;
  toolset: string;
  danger: Danger;
  /** The arguments that give a call a higher label. */
  raise?: { argument: string; danger: Danger }[];
  description: string;
  /** Alternatives in order of preference, such as `key + login`. */
  auth: string[];
  redacted: string[];
  revealed: string[];
  arguments: SurfaceArgument[];
  /** A hand-written tool has none. */
  reply?: Outline;
  /** How the request is written, which a caller does not see. */
  wire?: unknown;
}

interface SurfaceOperation {
  key: string;
  route: string;
  /** Its tool. A skipped operation has none. */
  name?: string;
}

/** What an agent and its operator depend on. Lists stand in for maps, since a name may be `__proto__`. */
export interface Surface {
  /** Format 2 holds the arguments' schemas whole. Release 0.1 wrote format 1, which holds less of them, and no reply. */
  format: 1 | 2;
  variables: string[];
  defaults: string[];
  redacted: string[];
  /** By the overlay's key, skipped ones too, so that a renamed operationId can be recognised. */
  operations: SurfaceOperation[];
  tools: SurfaceTool[];
  schemas: { name: string; schema: Schema }[];
  replySchemas?: { name: string; outline: Outline }[];
}

/** A route whatever its variables are called. */
export function toRoutePattern(route: string): string {
  return route.replace(/\{[^{}]*\}/g, "{}");
}

const byName = (a: { name: string }, b: { name: string }): number => compare(a.name, b.name);

function describePatterns(sources: readonly string[] = []): string[] {
  return sources.map((source) => `text matching /${source}/`);
}

function joinCredentials(names: readonly string[]): string {
  return names.toSorted().join(" + ");
}

function listArguments(tool: Tool): SurfaceArgument[] {
  const all = tool.arguments.map(({ name, required, schema }) => ({ name, required, schema }));
  if (tool.catalog?.inputSchema.properties._fields) all.push({ name: "_fields", required: false, schema: ANY });
  return all.sort(byName);
}

function listAuth({ route }: OperationTool): string[] {
  const alternatives = (route.auth ?? []).map(joinCredentials);
  for (const [argument, auth] of Object.entries(route.authWith ?? {})) {
    for (const names of auth) alternatives.push(`${joinCredentials(names)} (with ${argument})`);
  }
  return alternatives;
}

function listRedacted({ route }: OperationTool): string[] {
  const fields = (route.secrets ?? []).map((field) => field.join("."));
  return sortedSet([...fields, ...describePatterns(route.secretText)]);
}

function listRevealed({ route }: OperationTool): string[] {
  const revealed = (route.reveal ?? []).map((field) => field.join("."));
  if (route.revealCookie) revealed.push(`cookie ${route.revealCookie}`);
  return sortedSet(revealed);
}

function describeWire(tool: OperationTool): unknown {
  const { encoding, body, fixed, accept, server, paging } = tool.route;
  const places = tool.arguments.map(({ name, place }) => `${name}: ${place?.join(".") ?? "not sent"}`).sort();
  return { places, encoding, body, fixed, accept, server, paging, keep: tool.keep };
}

/** An internal operation is no part of the surface. */
function describeTool(tool: Tool, renamed: ReadonlyMap<string, string>): SurfaceTool | undefined {
  if (!tool.catalog) return undefined;
  const { name, danger } = tool;
  const { toolset, description } = tool.catalog;
  const raise = tool.raise?.map((rule) => ({ argument: rule.argument, danger: rule.danger }));
  if (tool.kind === "custom") {
    const redacted = sortedSet(tool.secretArguments);
    return {
      name,
      toolset,
      danger,
      raise,
      description,
      auth: [],
      redacted,
      revealed: [],
      arguments: listArguments(tool),
    };
  }
  const { key, method, path } = tool.endpoint;
  return {
    name,
    operation: renamed.get(key) ?? key,
    route: `${method} ${path}`,
    toolset,
    danger,
    raise,
    description,
    auth: listAuth(tool),
    redacted: listRedacted(tool),
    revealed: listRevealed(tool),
    arguments: listArguments(tool),
    reply: outlineSchemas(listReplySchemas(tool.endpoint)),
    wire: describeWire(tool),
  };
}

function outlineOperations({ skipped, tools }: Model): SurfaceOperation[] {
  const operations = new Map<string, SurfaceOperation>();
  for (const { key, method, path } of skipped) operations.set(key, { key, route: `${method} ${path}` });
  for (const tool of tools) {
    if (tool.kind !== "operation" || operations.has(tool.endpoint.key)) continue;
    const { key, method, path } = tool.endpoint;
    operations.set(key, { key, route: `${method} ${path}`, name: tool.name });
  }
  return [...operations.values()].sort((a, b) => compare(a.key, b.key));
}

function listServerVariables({ api, customSettings }: Model): string[] {
  // Recorded surfaces do not list the token URL, and it must not show as a change.
  const credentials = Object.values(api.credentials)
    .flatMap(listCredentialVariables)
    .filter(({ role }) => role !== "tokenUrl")
    .map(({ name }) => name);
  return sortedSet([
    `${api.envPrefix}_*`,
    ...credentials,
    ...Object.values(api.rename ?? {}),
    ...Object.keys(customSettings),
  ]);
}

function outlineReplySchemas({ tools, replySchemas }: Model): Surface["replySchemas"] {
  const replies = tools.flatMap((tool) => (tool.kind === "operation" ? listReplySchemas(tool.endpoint) : []));
  const names = sortedSet(refsIn(replies, replySchemas));
  return names.map((name) => ({ name, outline: outlineSchemas([replySchemas.get(name) ?? ANY]) }));
}

/** `renamed` gives the document's key for each overlay key that differs from it. */
export function buildSurface(model: Model, renamed: ReadonlyMap<string, string> = new Map()): Surface {
  const { api } = model;
  const secretFields = (api.secretFields ?? []).map((name) => `*.${name}`);
  return {
    format: 2,
    variables: listServerVariables(model),
    defaults: sortedSet(Object.entries(api.defaults ?? {}).map(([name, value]) => `${name}=${value}`)),
    redacted: sortedSet([...secretFields, ...describePatterns(api.secretText)]),
    operations: outlineOperations(model),
    tools: model.tools.toSorted(byName).flatMap((tool) => describeTool(tool, renamed) ?? []),
    schemas: [...model.requestSchemas].map(([name, schema]) => ({ name, schema })).sort(byName),
    replySchemas: outlineReplySchemas(model),
  };
}
