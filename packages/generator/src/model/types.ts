import type {
  Api,
  CatalogTool,
  Danger,
  FieldPath,
  Place,
  PortableSchema,
  Raise,
  Route,
  Target,
} from "@opmint/runtime/contract";
import type { Overlay } from "../overlay/schema.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";

export const PARTS = ["path", "query", "header", "cookie", "body"] as const;
export type Part = (typeof PARTS)[number];

/** A request under its names on the wire. Each part but the body is an object schema. */
export type Wire = { [In in Part]?: { schema: Schema; required: boolean } };

/** An operation as the document gives it, before the overlay narrows it. The generated types come from this. */
export interface Endpoint {
  /** Its key in the overlay: the operationId, or `METHOD /path`. */
  key: string;
  operationId?: string;
  /** Upper case. */
  method: string;
  path: string;
  request: Wire;
  /** The media type of the body in `request`. */
  contentType?: string;
  /** The successful replies. Their refs are in `Model.replySchemas`. */
  replies: { status: string; contentType?: string; schema?: Schema }[];
}

/** One flat argument, as the caller sees it. The built-in ones are only in the catalog. */
export interface Argument {
  name: string;
  required: boolean;
  /** In full, with its description. Its refs are in `Model.requestSchemas`. */
  schema: Schema;
  /** Where it is sent. A filter, and an argument of a hand-written tool, has no place. */
  place?: Place;
  /** Set where the description is the document's, and not the overlay's. */
  hasDocumentText?: boolean;
  /** Set for an argument that the overlay adds. */
  added?: { whenTrue?: unknown; filter?: FieldPath };
}

interface ToolBase {
  name: string;
  danger: Danger;
  raise?: readonly Raise[];
  warning?: string;
  arguments: Argument[];
}

export interface OperationTool extends ToolBase {
  kind: "operation";
  /** Left out for an internal operation, which only hand-written code calls. */
  catalog?: CatalogTool;
  endpoint: Endpoint;
  /** The endpoint's request as the overlay narrows it. */
  request: Wire;
  /** The parts of `request` that the compiler can prove equal to the endpoint's types. */
  proved: Part[];
  /** What the runtime is told, except the fields that hold generated code. */
  route: Omit<Route, "special" | "keep" | "target">;
  /** Its reads are named by their tools. */
  target?: Target<string>;
  /** `from` is the name of an operation tool. */
  keep?: { from: string; match?: string; fields: string[] };
  replyShape?: PortableSchema;
  replyType?: string;
}

export interface HandWrittenTool extends ToolBase {
  kind: "custom";
  catalog: CatalogTool;
  secretArguments: string[];
}

export type Tool = OperationTool | HandWrittenTool;

export interface SkippedOperation {
  key: string;
  method: string;
  path: string;
  reason: string;
}

/** Every decision about one server. Emitters only write it down. */
export interface Model {
  /** The parts of the generated `Api` that are data. Its version comes from the package. */
  api: Omit<Api, "version" | "catalog" | "replyShapes" | "tools">;
  description?: string;
  /** The document's first server as written, even a relative one: an example for the URL setting. */
  documentServer?: string;
  customSettings: NonNullable<Overlay["settings"]["custom"]>;
  /** In the overlay's order, with the hand-written ones last. */
  tools: Tool[];
  skipped: SkippedOperation[];
  /** The named schemas that requests use, without their read-only properties. */
  requestSchemas: NamedSchemas;
  /** The named schemas that replies use. */
  replySchemas: NamedSchemas;
  /** The operations whose schema the compiler cannot prove equal to the document's type, by tool name. */
  unproved: string[];
}
