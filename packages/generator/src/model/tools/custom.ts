import type { CustomToolEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import { buildCatalogTool } from "../catalog/index.ts";
import { type Context, checkKnown, readOverlaySchema } from "../context.ts";
import { convertBinaryToFiles } from "../endpoint/files.ts";
import { findArgumentNameFault } from "../names.ts";
import { buildArgumentsSchema } from "../secrets/fields.ts";
import { FieldGraph } from "../secrets/graph.ts";
import type { Classifier } from "../secrets/index.ts";
import type { Argument, HandWrittenTool } from "../types.ts";
import { resolveRaise } from "./raise.ts";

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
  const toolArguments = Object.entries(entry.arguments).map(([key, written]): Argument => {
    const fault = findArgumentNameFault(key);
    if (fault) problems.overlay([...at, "arguments", key], fault);
    const schema = requests.read(readOverlaySchema(context, [...at, "arguments", key], written));
    return { name: key, required: required.includes(key), schema: convertBinaryToFiles(schema, requests.named) };
  });

  const collectFields = (some: Argument[]): FieldGraph =>
    new FieldGraph([{ schema: buildArgumentsSchema(some), named: requests.named }]);
  // The patterns are not needed. Classifying makes the report cover this tool's arguments.
  classifier.classify(collectFields(toolArguments), name);
  // An argument that holds a secret anywhere inside is redacted whole.
  const holdsSecret = (argument: Argument): boolean =>
    collectFields([argument]).fields.some((field) => classifier.isSecret(field, name));
  const raise = resolveRaise(entry, toolArguments, at, context);
  return compact({
    kind: "custom",
    name,
    danger,
    raise,
    warning,
    arguments: toolArguments,
    secretArguments: toolArguments.filter(holdsSecret).map((argument) => argument.name),
    catalog: buildCatalogTool({ name, entry, raise, arguments: toolArguments, offersFields: false }, at, context),
  });
}
