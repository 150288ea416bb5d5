import { hasTypedMethod, holdsItself, isLoose, isOnlyNull } from "../model/proofs.ts";
import type { Endpoint, Model } from "../model/types.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../schema/types.ts";
import { groupBy } from "../util/values.ts";
import type { Identifiers } from "./identifiers.ts";

/** A piece of OpenAPI. */
type View = Record<string, unknown>;

const UNKNOWN: View = {};

/** Turns the model's schemas back into OpenAPI that openapi-typescript reads without surprises, and that holds no prose. */
class Viewer {
  readonly runtimeTypes = new Set<string>();
  readonly #named: NamedSchemas;
  /** Given for requests. */
  readonly #identifiers: Identifiers | undefined;

  constructor(named: NamedSchemas, identifiers?: Identifiers) {
    this.#named = named;
    this.#identifiers = identifiers;
  }

  get components(): [string, View][] {
    return [...this.#named].map(([name, schema]) => [this.#nameOf(name), this.view(schema)]);
  }

  view(schema: Schema): View {
    switch (schema.kind) {
      case "any":
        return UNKNOWN;
      case "never":
        return { enum: [] };
      case "integer":
        return schema.wide && this.#identifiers ? this.#runtimeType("Integer") : { type: "integer" };
      case "file":
        return this.#runtimeType("FileInput");
      case "enum":
        return { enum: schema.values };
      case "array":
        return { type: "array", items: holdsItself(schema, this.#named) ? UNKNOWN : this.view(schema.items) };
      case "object":
        return this.#object(schema);
      case "union":
        return { oneOf: schema.members.map((member) => this.view(member)) };
      case "ref":
        return { $ref: `#/components/schemas/${this.#nameOf(schema.name)}` };
      default:
        return { type: schema.kind };
    }
  }

  /** A reference of one segment is written as that bare name. */
  #runtimeType(name: string): View {
    this.runtimeTypes.add(name);
    return { $ref: `#/${name}` };
  }

  #nameOf(name: string): string {
    return this.#identifiers?.get(name) ?? name;
  }

  #object(object: ObjectSchema): View {
    const { properties, additional } = object;
    const viewOf = (schema: Schema): View =>
      this.#identifiers && isOnlyNull(schema, this.#named) ? UNKNOWN : this.view(schema);
    const values =
      additional?.kind === "never" ? undefined : additional ? this.view(additional) : isLoose(object) || undefined;
    return {
      type: "object",
      properties: Object.fromEntries(properties.map(({ name, schema }) => [name, viewOf(schema)])),
      required: properties.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: values,
    };
  }
}

function parametersOf({ request }: Endpoint, viewer: Viewer): View[] {
  return (["path", "query", "header", "cookie"] as const).flatMap((part) => {
    const schema = request[part]?.schema;
    const properties = schema?.kind === "object" ? schema.properties : [];
    return properties.map(({ name, required, schema }) => ({ name, in: part, required, schema: viewer.view(schema) }));
  });
}

/** `endpoints` are those of one operation's tools, which differ at most in the body's media type. */
function operationOf(operationId: string, endpoints: Endpoint[], requests: Viewer, replies: Viewer): View {
  const [endpoint] = endpoints;
  const bodies = endpoints.flatMap(({ request: { body }, contentType = "" }) =>
    body ? [[contentType, { schema: requests.view(body.schema) }] as const] : [],
  );
  // openapi-fetch knows only these successes.
  const byStatus = groupBy(endpoint?.replies ?? [], ({ status }) => (/^20[0-467]$/.test(status) ? status : "2XX"));
  const responses = [...byStatus].map(([status, all]) => {
    const content = all.flatMap(({ contentType, schema }) =>
      contentType && schema ? [[contentType, { schema: replies.view(schema) }]] : [],
    );
    return [status, { content: Object.fromEntries(content) }];
  });
  return {
    operationId,
    parameters: endpoint ? parametersOf(endpoint, requests) : [],
    requestBody:
      bodies.length > 0
        ? { required: endpoint?.request.body?.required, content: Object.fromEntries(bodies) }
        : undefined,
    responses: Object.fromEntries(responses),
  };
}

/** By an operation's key: its name among the generated types, which is that of its first tool. */
export function assignTypeKeys({ tools }: Model): Map<string, string> {
  return new Map(
    tools.toReversed().flatMap((tool) => (tool.kind === "operation" ? [[tool.endpoint.key, tool.name]] : [])),
  );
}

/** The exposed operations as the document gives them, before the overlay narrows anything. */
export function buildTypeView(model: Model, identifiers: Identifiers): { view: View; runtimeTypes: string[] } {
  const requests = new Viewer(model.requestSchemas, identifiers);
  const replies = new Viewer(model.replySchemas);
  const typeKeys = assignTypeKeys(model);
  const endpoints = model.tools
    .flatMap((tool) => (tool.kind === "operation" && hasTypedMethod(tool.endpoint.method) ? [tool.endpoint] : []))
    .sort((a, b) => (a.path === b.path ? 0 : a.path < b.path ? -1 : 1));
  const pathItemOf = (all: Endpoint[]): View =>
    Object.fromEntries(
      [...groupBy(all, ({ method }) => method.toLowerCase())].map(([method, same]) => [
        method,
        operationOf(typeKeys.get(same[0]?.key ?? "") ?? "", same, requests, replies),
      ]),
    );
  const view = {
    paths: Object.fromEntries(
      [...groupBy(endpoints, ({ path }) => path)].map(([path, all]) => [path, pathItemOf(all)]),
    ),
    components: { schemas: Object.fromEntries([...replies.components, ...requests.components]) },
  };
  return { view, runtimeTypes: [...requests.runtimeTypes].sort() };
}
