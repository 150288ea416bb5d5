import type { Model } from "../model/types.ts";
import { refsIn } from "../schema/inspect.ts";
import type { Schema } from "../schema/types.ts";
import type { Identifiers } from "./identifiers.ts";
import { quoted } from "./literal.ts";
import { sourceFile } from "./source-file.ts";
import { ZodWriter } from "./zod.ts";

/** Each name after those that it uses, except where they form a cycle. */
function inOrderOfUse(names: Iterable<string>, { requestSchemas }: Model): Map<string, Schema> {
  const ordered = new Map<string, Schema>();
  const opened = new Set<string>();
  // A stack of its own, since a chain of references may be longer than the call stack.
  const stack = [...names].sort().reverse();
  for (let name = stack.at(-1); name !== undefined; name = stack.at(-1)) {
    const schema = requestSchemas.get(name);
    if (schema && !opened.has(name)) {
      opened.add(name);
      stack.push(...[...refsIn([schema])].filter((used) => !opened.has(used)).reverse());
    } else {
      if (schema && !ordered.has(name)) ordered.set(name, schema);
      stack.pop();
    }
  }
  return ordered;
}

/** The named zod schemas that operations and hand-written tools share. */
export function schemasFile(model: Model, identifiers: Identifiers): string {
  const roots = model.tools.flatMap((tool) => [
    ...(tool.kind === "operation" ? Object.values(tool.request) : []),
    ...tool.arguments,
  ]);
  const used = refsIn(
    roots.map(({ schema }) => schema),
    model.requestSchemas,
  );
  const written = new Set<string>();
  let isRecursive = false;
  const zod = new ZodWriter((name) => {
    const identifier = identifiers.get(name) ?? "";
    if (written.has(name)) return identifier;
    isRecursive = true;
    // The compiler cannot infer a type through a cycle, so the cycle's closing link states it.
    return `z.lazy((): z.core.$ZodType<Schema<${quoted(identifier)}>> => ${identifier})`;
  });
  const constants = [...inOrderOfUse(used, model)].map(([name, schema]) => {
    const code = `export const ${identifiers.get(name)} = ${zod.write(schema)};`;
    written.add(name);
    return code;
  });
  return sourceFile(
    "the document's schemas",
    [
      [zod.runtimeImports, "opmint/runtime"],
      [constants.some((code) => /[ (]z\./.test(code)) && "* as z", "zod"],
      [[isRecursive && "type Schema"], "./api.ts"],
    ],
    constants.length > 0 ? constants : ["export {};"],
  );
}
