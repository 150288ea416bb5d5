import { hasTypedMethod, holdsItself, isLoose, isOnlyNull } from "../model/proofs.ts";
import type { Endpoint, Model } from "../model/types.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../schema/types.ts";
import { type SchemaVisitor, visitSchema } from "../schema/visitor.ts";
import { compare } from "../util/json.ts";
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

  readonly #visitor: SchemaVisitor<View> = {
    any: () => UNKNOWN,
    never: () => ({ enum: [] }),
    null: () => ({ type: "null" }),
    boolean: () => ({ type: "boolean" }),
    string: () => ({ type: "string" }),
    number: () => ({ type: "number" }),
    integer: ({ wide }) => (wide && this.#identifiers ? this.#referToRuntimeType("Integer") : { type: "integer" }),
    enum: ({ values }) => ({ enum: values }),
    file: () => this.#referToRuntimeType("FileInput"),
    array: (list) => ({ type: "array", items: holdsItself(list, this.#named) ? UNKNOWN : this.view(list.items) }),
    object: (object) => this.#viewObject(object),
    union: ({ members }) => ({ oneOf: members.map((member) => this.view(member)) }),
    ref: ({ name }) => ({ $ref: `#/components/schemas/${this.#getTypeName(name)}` }),
  };

  constructor(named: NamedSchemas, identifiers?: Identifiers) {
    this.#named = named;
    this.#identifiers = identifiers;
  }

  get components(): [string, View][] {
    return [...this.#named].map(([name, schema]) => [this.#getTypeName(name), this.view(schema)]);
  }

  view(schema: Schema): View {
    return visitSchema(schema, this.#visitor);
  }

  /** A reference of one segment is written as that bare name. */
  #referToRuntimeType(name: string): View {
    this.runtimeTypes.add(name);
    return { $ref: `#/${name}` };
  }

  #getTypeName(name: string): string {
    return this.#identifiers?.get(name) ?? name;
  }

  #viewProperty(schema: Schema): View {
    const isRequest = this.#identifiers !== undefined;
    return isRequest && isOnlyNull(schema, this.#named) ? UNKNOWN : this.view(schema);
  }

  #viewUndeclaredKeys(object: ObjectSchema): View | true | undefined {
    if (!object.additional) return isLoose(object) || undefined;
    return object.additional.kind === "never" ? undefined : this.view(object.additional);
  }

  #viewObject(object: ObjectSchema): View {
    const { properties } = object;
    return {
      type: "object",
      properties: Object.fromEntries(properties.map(({ name, schema }) => [name, this.#viewProperty(schema)])),
      required: properties.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: this.#viewUndeclaredKeys(object),
    };
  }
}

function viewParameters({ request }: Endpoint, viewer: Viewer): View[] {
  return (["path", "query", "header", "cookie"] as const).flatMap((part) => {
    const schema = request[part]?.schema;
    const properties = schema?.kind === "object" ? schema.properties : [];
    return properties.map(({ name, required, schema }) => ({ name, in: part, required, schema: viewer.view(schema) }));
  });
}

/** `endpoints` are those of one operation's tools, which differ at most in the body's media type. */
function viewOperation(operationId: string, endpoints: Endpoint[], requests: Viewer, replies: Viewer): View {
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
    parameters: endpoint ? viewParameters(endpoint, requests) : [],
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
    .sort((a, b) => compare(a.path, b.path));
  const viewPathItem = (all: Endpoint[]): View =>
    Object.fromEntries(
      [...groupBy(all, ({ method }) => method.toLowerCase())].map(([method, same]) => [
        method,
        viewOperation(typeKeys.get(same[0]?.key ?? "") ?? "", same, requests, replies),
      ]),
    );
  const view = {
    paths: Object.fromEntries(
      [...groupBy(endpoints, ({ path }) => path)].map(([path, all]) => [path, viewPathItem(all)]),
    ),
    components: { schemas: Object.fromEntries([...replies.components, ...requests.components]) },
  };
  return { view, runtimeTypes: [...requests.runtimeTypes].sort() };
}
