import type { CustomToolEntry } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { buildCatalogTool } from "./catalog/tool.ts";
import { type Context, checkKnown, overlaySchemaAt } from "./context.ts";
import { withFiles } from "./files.ts";
import { argumentNameFault } from "./names.ts";
import { resolveRaise } from "./raise.ts";
import type { Classifier } from "./secrets/classifier.ts";
import { objectOfArguments } from "./secrets/fields.ts";
import { FieldGraph } from "./secrets/graph.ts";
import type { Argument, HandWrittenTool } from "./types.ts";

export function buildCustomTool(
  name: string,
  entry: CustomToolEntry,
  classifier: Classifier,
  context: Context,
): HandWrittenTool {
  const { problems, requests } = context;
  const at = ["tools", name];
  const { danger, warning, required = [] } = entry;
  for (const [index, key] of required.entries()) {
    checkKnown(problems, [...at, "required", index], "an argument of this tool", key, Object.keys(entry.arguments));
  }
  const all = Object.entries(entry.arguments).map(([key, written]): Argument => {
    const fault = argumentNameFault(key);
    if (fault) problems.overlay([...at, "arguments", key], fault);
    const schema = requests.read(overlaySchemaAt(context, [...at, "arguments", key], written));
    return { name: key, required: required.includes(key), schema: withFiles(schema, requests.named) };
  });

  const graph = new FieldGraph([{ schema: objectOfArguments(all), named: requests.named }]);
  classifier.classify(graph, name);
  // An argument that holds a secret anywhere inside is redacted whole.
  const holdsSecret = (argument: Argument): boolean =>
    new FieldGraph([{ schema: objectOfArguments([argument]), named: requests.named }]).fields.some((field) =>
      classifier.isSecret(field, name),
    );
  const raise = resolveRaise(entry, all, at, context);
  return compact({
    kind: "custom",
    name,
    danger,
    raise,
    warning,
    arguments: all,
    secretArguments: all.filter(holdsSecret).map((argument) => argument.name),
    catalog: buildCatalogTool({ name, entry, raise, arguments: all, offersFields: false }, at, context),
  });
}
