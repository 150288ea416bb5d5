import type { Exposure } from "../../overlay/schema.ts";
import { listAlternatives, listProperties, soleObject } from "../../schema/inspect.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { type Context, checkKnown } from "../context.ts";
import { listReplySchemas, listsIn } from "../replies/schemas.ts";
import type { OperationTool, Part } from "../types.ts";

/** Resolves `keep` once all the tools that it may read from are known. */
export function resolveKeep(
  { from, match, fields }: NonNullable<Exposure["keep"]>,
  tool: OperationTool,
  tools: readonly OperationTool[],
  at: Path,
  { problems, requests, replies }: Context,
): OperationTool["keep"] {
  const reads = tools.filter(({ danger }) => danger === "read");
  const source = reads.find(({ endpoint }) => endpoint.key === from) ?? reads.find(({ name }) => name === from);
  if (!source) {
    checkKnown(
      problems,
      [...at, "from"],
      "a listed `read` operation",
      from,
      reads.map(({ endpoint }) => endpoint.key),
    );
    return undefined;
  }
  if (tool.danger === "read") problems.overlay(at, "a read has nothing to keep", "Remove it.");

  const namesIn = (part: Part): string[] => {
    const schema = tool.request[part]?.schema;
    return (schema && soleObject(schema, requests.named))?.properties.map(({ name }) => name) ?? [];
  };
  for (const { name, required, place: [part, key = ""] = [] } of source.arguments) {
    if (!required || (part === "path" && namesIn("path").includes(key))) continue;
    problems.overlay([...at, "from"], `it needs \`${name}\`, which is no path value of this operation`);
  }

  const roots = listReplySchemas(source.endpoint);
  const isList = roots.some((root) => listAlternatives(root, replies.named).some(({ kind }) => kind === "array"));
  if (isList && !match) problems.overlay(at, `${from} gives a list`, "Add `match`, the field that picks the item.");
  const records = match ? listsIn(roots, replies.named).map(({ items }) => items) : roots;
  const held = records.flatMap((record) => listProperties(record, replies.named)).map(({ name }) => name);
  const check = (where: Path, name: string, what: string, part: Part): void => {
    // A reply that the document does not describe may hold anything.
    if (checkKnown(problems, where, what, name, namesIn(part)) && held.length > 0) {
      checkKnown(problems, where, `a field of the reply of ${from}`, name, held);
    }
  };
  if (match) check([...at, "match"], match, "a path value of this operation", "path");
  for (const [index, field] of fields.entries())
    check([...at, "fields", index], field, "a property of the body", "body");
  return compact({ from: source.name, match, fields });
}
