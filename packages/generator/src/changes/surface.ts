import { DANGERS } from "@opmint/runtime/contract";
import * as z from "zod";
import type { Model, Tool } from "../model/types.ts";
import { compare, sortedSet } from "../util/json.ts";

export const SURFACE_FILE = "src/generated/surface.json";

const texts = z.array(z.string());
const bound = z.union([z.number(), z.string(), z.bigint().transform(String)]).optional();

/** The model's schemas in one flat form, which makes any two comparable. */
const shape = z.object({
  kind: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  default: z.unknown().optional(),
  format: z.string().optional(),
  values: z.array(z.unknown()).optional(),
  pattern: z.object({ source: z.string() }).optional(),
  wide: z.boolean().optional(),
  unique: z.boolean().optional(),
  minimum: bound,
  maximum: bound,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
  multipleOf: z.number().optional(),
  minLength: bound,
  maxLength: bound,
  minItems: bound,
  maxItems: bound,
  minProperties: bound,
  maxProperties: bound,
  maxBytes: bound,
  get items() {
    return shape.optional();
  },
  get prefix() {
    return z.array(shape).optional();
  },
  get properties() {
    return z.array(z.object({ name: z.string(), required: z.boolean(), schema: shape })).optional();
  },
  get additional() {
    return shape.optional();
  },
  get members() {
    return z.array(shape).optional();
  },
  get rules() {
    return z.array(z.object({ anyOf: z.array(shape).optional(), not: shape.optional() })).optional();
  },
});

const tool = z.object({
  name: z.string(),
  operation: z.string().optional(),
  route: z.string().optional(),
  toolset: z.string(),
  danger: z.enum(DANGERS),
  /** The arguments that give a call a higher label. */
  raise: z.array(z.object({ argument: z.string(), danger: z.enum(DANGERS) })).optional(),
  description: z.string(),
  /** Alternatives in order of preference, such as `key + login`. */
  auth: texts,
  redacted: texts,
  revealed: texts,
  arguments: z.array(z.object({ name: z.string(), required: z.boolean(), schema: shape })),
  /** How the request is written, which a caller does not see. */
  wire: z.unknown().optional(),
});

/** Lists stand in for maps, since a name may be `__proto__`. */
export const surfaceSchema = z.object({
  format: z.literal(1),
  variables: texts,
  defaults: texts,
  redacted: texts,
  /** By the overlay's key, skipped ones too, so that a renamed operationId can be recognised. */
  operations: z.array(z.object({ key: z.string(), route: z.string(), name: z.string().optional() })),
  tools: z.array(tool),
  schemas: z.array(z.object({ name: z.string(), schema: shape })),
});

/** What an agent and its operator depend on. The change report compares two of these. */
export type Surface = z.output<typeof surfaceSchema>;
export type SurfaceTool = z.output<typeof tool>;
export type Shape = z.output<typeof shape>;

/** A route whatever its variables are called. */
export const routePattern = (route: string): string => route.replace(/\{[^{}]*\}/g, "{}");

const byName = (a: { name: string }, b: { name: string }): number => compare(a.name, b.name);
const patterns = (sources: readonly string[] = []): string[] => sources.map((source) => `text matching /${source}/`);
const together = (names: readonly string[]): string => [...names].sort().join(" + ");

function toolOf(source: Tool, renamed: ReadonlyMap<string, string>): unknown[] {
  const { catalog, name, danger, raise } = source;
  if (!catalog) return [];
  const offered =
    "_fields" in catalog.inputSchema.properties ? [{ name: "_fields", required: false, schema: { kind: "any" } }] : [];
  const { toolset, description } = catalog;
  const common = {
    name,
    toolset,
    danger,
    raise,
    description,
    arguments: [...source.arguments, ...offered].sort(byName),
  };
  if (source.kind === "custom")
    return [{ ...common, auth: [], redacted: sortedSet(source.secretArguments), revealed: [] }];

  const { route, endpoint, keep } = source;
  const { encoding, body, fixed, accept, server, paging } = route;
  const authWith = Object.entries(route.authWith ?? {}).flatMap(([argument, auth]) =>
    auth.map((names) => `${together(names)} (with ${argument})`),
  );
  return [
    {
      ...common,
      operation: renamed.get(endpoint.key) ?? endpoint.key,
      route: `${endpoint.method} ${endpoint.path}`,
      auth: [...(route.auth ?? []).map(together), ...authWith],
      redacted: sortedSet([...(route.secrets ?? []).map((field) => field.join(".")), ...patterns(route.secretText)]),
      revealed: sortedSet([
        ...(route.reveal ?? []).map((field) => field.join(".")),
        ...(route.revealCookie ? [`cookie ${route.revealCookie}`] : []),
      ]),
      wire: {
        places: source.arguments.map(({ name, place }) => `${name}: ${place?.join(".") ?? "not sent"}`).sort(),
        ...{ encoding, body, fixed, accept, server, paging, keep },
      },
    },
  ];
}

function variablesOf({ api, customSettings }: Model): string[] {
  const credentials = Object.values(api.credentials).flatMap((credential) => {
    if (credential.type === "basic") return [credential.username, credential.password];
    return credential.type === "key"
      ? credential.env
      : [...credential.env, credential.clientId, credential.clientSecret];
  });
  return sortedSet([
    `${api.envPrefix}_*`,
    ...credentials,
    ...Object.values(api.rename ?? {}),
    ...Object.keys(customSettings),
  ]);
}

/** `renamed` gives the document's key for each overlay key that differs from it. */
export function buildSurface(model: Model, renamed: ReadonlyMap<string, string> = new Map()): Surface {
  const { api } = model;
  const operations = new Map<string, Surface["operations"][number]>();
  for (const { key, method, path } of model.skipped) operations.set(key, { key, route: `${method} ${path}` });
  for (const source of model.tools) {
    if (source.kind !== "operation" || operations.has(source.endpoint.key)) continue;
    const { key, method, path } = source.endpoint;
    operations.set(key, { key, route: `${method} ${path}`, name: source.name });
  }
  // Parsing drops the fields that only emitters need, and fixes the order of keys.
  return surfaceSchema.parse({
    format: 1,
    variables: variablesOf(model),
    defaults: sortedSet(Object.entries(api.defaults ?? {}).map(([name, value]) => `${name}=${value}`)),
    redacted: sortedSet([...(api.secretFields ?? []).map((name) => `*.${name}`), ...patterns(api.secretText)]),
    operations: [...operations.values()].sort((a, b) => compare(a.key, b.key)),
    tools: model.tools.toSorted(byName).flatMap((source) => toolOf(source, renamed)),
    schemas: [...model.requestSchemas].map(([name, schema]) => ({ name, schema })).sort(byName),
  });
}
