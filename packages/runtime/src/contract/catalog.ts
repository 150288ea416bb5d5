import type { Danger, Raise } from "./dangers.ts";

/** Arguments that the runtime reads itself. An API's input of the same name is renamed. */
export const BUILT_IN_ARGUMENTS = ["confirm", "_fields", "_skip"] as const;

/** The part of JSON Schema that every major client accepts. */
export type PortableSchema = {
  type?: "string" | "number" | "integer" | "boolean" | "array" | "object" | "null";
  description?: string;
  enum?: string[];
  properties?: Record<string, PortableSchema>;
  required?: string[];
  additionalProperties?: PortableSchema;
  items?: PortableSchema;
  anyOf?: PortableSchema[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
};

export function isFileSchema({ anyOf, properties = {} }: PortableSchema): boolean {
  return anyOf ? anyOf.every(isFileSchema) : "content_base64" in properties && "filename" in properties;
}

/** `_save`, which every tool gains where there is a folder for files. */
export const SAVE_ARGUMENT: PortableSchema = { type: "string", description: "Path of a new file for the reply." };

export type ObjectSchema = { type: "object"; properties: Record<string, PortableSchema>; required?: string[] };

/** A tool as clients see it. It is computed at generation time, so listing loads no operation. */
export interface CatalogTool {
  name: string;
  toolset: string;
  /** The label of a call that gives none of the arguments in `raise`. */
  danger: Danger;
  raise?: readonly Raise[];
  /** For a `routine` or `write` tool: it may change what exists, and does not only add. */
  overwrites?: boolean;
  /** Complete: the warning is part of it. */
  description: string;
  /** The warning alone, for views that shorten the description. */
  warning?: string;
  /** Complete: `confirm` and `_fields` are in it where they apply. */
  inputSchema: ObjectSchema;
  /** For a tool that is not `read`: a second identical call changes nothing more. */
  idempotent?: boolean;
  /** `GET /message`. A hand-written tool has none. */
  route?: string;
  /** By argument: the lower-case name of the header that it is sent in. */
  headerArguments?: Readonly<Record<string, string>>;
  /** More words for search to match: the operationId, tags and the overlay's keywords. */
  keywords?: string;
}

export type Catalog = CatalogTool[];

/** By tool name: the fields that a reply may hold, without `type` or `required`, so that no reply can break it. */
export type ReplyShapes = Record<string, PortableSchema>;

/** Each type of reply as short TypeScript, and the tools that give it. */
export type ReplyTypes = { type: string; tools: string[] }[];
