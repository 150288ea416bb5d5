import type { Model } from "../model/types.ts";
import { refsIn } from "../schema/inspect.ts";
import type { Schema } from "../schema/types.ts";
import type { Identifiers } from "./identifiers.ts";
import { quoted } from "./literal.ts";
import { declareConstant, exportNothing, IMPORT_ZOD, importNames, printSourceFile } from "./source-file.ts";
import { ZodWriter } from "./zod.ts";

/** Each name after those that it uses, except where they form a cycle. */
function sortByUse(names: Iterable<string>, { requestSchemas }: Model): Map<string, Schema> {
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

function listInputSchemas({ tools }: Model): Schema[] {
  const parts = tools.flatMap((tool) => (tool.kind === "operation" ? Object.values(tool.request) : []));
  const args = tools.flatMap((tool) => tool.arguments);
  return [...parts, ...args].map(({ schema }) => schema);
}

/** The named zod schemas that operations and hand-written tools share. */
export function printSchemasFile(model: Model, identifiers: Identifiers): string {
  const used = refsIn(listInputSchemas(model), model.requestSchemas);
  const written = new Set<string>();
  let isRecursive = false;
  const zod = new ZodWriter((name) => {
    const identifier = identifiers.get(name) ?? "";
    if (written.has(name)) return identifier;
    isRecursive = true;
    // The compiler cannot infer a type through a cycle, so the cycle's closing link states it.
    return `z.lazy((): z.core.$ZodType<Schema<${quoted(identifier)}>> => ${identifier})`;
  });
  const constants = [...sortByUse(used, model)].map(([name, schema]) => {
    const constant = { name: identifiers.get(name) ?? "", initializer: zod.write(schema), isExported: true };
    written.add(name);
    return constant;
  });

  const imports = [importNames("opmint/runtime", zod.runtimeImports)];
  if (constants.some(({ initializer }) => /(^|[ (])z\./.test(initializer))) imports.push(IMPORT_ZOD);
  if (isRecursive) imports.push(importNames("./api.ts", [], ["Schema"]));
  const sections =
    constants.length > 0 ? constants.map((constant) => [declareConstant(constant)]) : [[exportNothing()]];
  return printSourceFile({ origin: "the document's schemas", imports, sections });
}
