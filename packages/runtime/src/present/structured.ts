// A result as structured content. Some clients show the model nothing else, so it must say all that the text says.
import type { ObjectSchema, PortableSchema } from "../contract/catalog.ts";
import { Decimal, type JsonObject } from "../util/json.ts";
import { mapScalars } from "../util/paths.ts";
import type { Content, Result } from "./result.ts";

const NOTE: PortableSchema = { type: "object", properties: { kind: { type: "string" }, text: { type: "string" } } };

/** Structured content must be an object, and a reply need not be one. */
export function buildOutputSchema(reply: PortableSchema = {}): ObjectSchema {
  return {
    type: "object",
    properties: {
      result: reply,
      text: { type: "string" },
      preview: { type: "boolean" },
      notes: { type: "array", items: NOTE },
    },
  };
}

function describeAnswer(answer: Content): string {
  if (answer.type === "text") return answer.text;
  const mimeType = answer.type === "image" ? answer.mimeType : answer.resource.mimeType;
  return `The reply is a file (${mimeType}). Its bytes are in this result's content.`;
}

export function toStructuredContent({ outcome, content: [answer], data, notes }: Result): JsonObject {
  const structured: JsonObject = {};
  if (outcome === "preview") structured.preview = true;
  if (data !== undefined) {
    // The protocol's own JSON would round these.
    const isWide = (scalar: unknown): boolean => typeof scalar === "bigint" || scalar instanceof Decimal;
    structured.result = mapScalars(data, (scalar) => (isWide(scalar) ? String(scalar) : scalar));
  } else if (answer) {
    structured.text = describeAnswer(answer);
  }
  if (notes.length) structured.notes = notes.map(({ kind, text }) => ({ kind, text }));
  return structured;
}
