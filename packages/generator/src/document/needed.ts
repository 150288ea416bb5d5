import { asObject, isObject, type JsonObject, parsePointer, valueAt } from "../util/json.ts";
import { type Kind, mapChildren } from "./grammar.ts";

/** A failure's body is passed on as it comes, so only a success needs its schema: that is where secrets are found. */
function listSuccesses(responses: JsonObject): unknown[] {
  const successes = Object.keys(responses).filter((status) => status.startsWith("2"));
  return successes.length > 0 ? successes.map((status) => responses[status]) : [responses.default];
}

/**
 * The references of a bundled document that a request, a successful reply or a credential depends on. All others are
 * hints: in a discriminator's mapping, a reply's headers, a failure, `info`, `tags` or an unused component.
 */
export function listNeededRefs(document: JsonObject): Set<string> {
  const refs = new Set<string>();
  const queue: [Kind, unknown][] = [
    ["paths", document.paths],
    ["leaf", document.servers],
    ["schemes", document.securityDefinitions ?? asObject(document.components).securitySchemes],
  ];
  // The queue grows while it is read.
  for (const [kind, node] of queue) {
    if (Array.isArray(node)) for (const item of node) queue.push([kind, item]);
    if (!isObject(node) || kind === "headers") continue;
    const { $ref } = node;
    if (typeof $ref === "string" && !refs.has($ref)) {
      refs.add($ref);
      queue.push([kind, valueAt(document, parsePointer($ref))]);
    }
    if (kind === "responses") queue.push(["response", listSuccesses(node)]);
    else mapChildren(kind, node, (childKind, child) => queue.push([childKind, child]));
  }
  return refs;
}
