// This folder makes every decision about a server, from its document and overlay. Emitters only write the result down.

import { type Document, type ListedOperation, listOperations } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { refsIn } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { groupBy } from "../util/values.ts";
import { buildApi } from "./api.ts";
import { resolveKeep } from "./arguments/keep.ts";
import { buildCredentials } from "./auth/credentials.ts";
import { createAuthFinder } from "./auth/requirements.ts";
import { type Context, createReaders } from "./context.ts";
import { markSpanningValues } from "./endpoint/path-values.ts";
import { createRivalFinder } from "./endpoint/rivals.ts";
import { resolveServerUrl } from "./endpoint/servers.ts";
import { describeShape } from "./endpoint/shape.ts";
import type { Guesser } from "./guesser.ts";
import { Classifier } from "./secrets/index.ts";
import { buildCustomTool } from "./tools/custom.ts";
import { buildOperationTools, type ToolContext } from "./tools/index.ts";
import { type DeclaredTool, type ExposedOperation, matchOverlayEntries } from "./tools/listing.ts";
import { addQuestionKeys } from "./tools/target.ts";
import type { Model, OperationTool, Tool } from "./types.ts";

/** Faults go to `problems`. The model then covers the operations that are listed and valid. */
export function buildModel(document: Document, overlay: Overlay, problems: Problems, guesser: Guesser): Model {
  const operations = listOperations(document).map((operation) => markSpanningValues(operation, document));
  const context = createToolContext({ ...createReaders(document, problems), overlay }, operations, guesser);

  const { listed, skipped, unlisted } = matchOverlayEntries(operations, context);
  const declared = listed.flatMap(({ tools }) => tools);
  checkToolNames(declared, context);
  reportUnlisted(unlisted, listed, guesser, context);

  const generated = buildGeneratedTools(listed, context);
  const handWritten = Object.entries(overlay.tools).map(([name, entry]) =>
    buildCustomTool(name, entry, context.classifier, context),
  );
  const tools = [...generated, ...handWritten];
  context.classifier.report([...skipped, ...unlisted].map(({ key }) => key));

  return compact({
    api: buildApi(tools, context),
    description: overlay.description,
    documentServer: document.servers[0]?.url,
    customSettings: overlay.settings.custom ?? {},
    tools,
    skipped,
    requestSchemas: pickUsedSchemas(tools.flatMap(listRequestSchemas), context.requests.named),
    replySchemas: pickUsedSchemas(generated.flatMap(listDeclaredReplies), context.replies.named),
    unproved: generated.filter(hasUnprovedPart).map(({ name }) => name),
  });
}

function createToolContext(context: Context, operations: ListedOperation[], guesser: Guesser): ToolContext {
  const { document, overlay } = context;
  return {
    ...context,
    credentials: buildCredentials(context),
    classifier: new Classifier(context, guesser),
    server: overlay.settings.specServers ? resolveServerUrl(document.servers) : undefined,
    findAuth: createAuthFinder(context),
    findRivals: createRivalFinder(operations.map(describeShape)),
  };
}

function checkToolNames(declared: DeclaredTool[], { overlay, problems }: Context): void {
  for (const [name, namesakes] of groupBy(declared, (tool) => tool.name)) {
    const message = `two tools are named \`${name}\``;
    for (const { at } of namesakes.slice(1)) {
      problems.overlay([...at, "name"], message, "Give one of them another `name`.");
    }
    // An internal operation may share its name with the hand-written tool that replaces it.
    const isOffered = namesakes.some(({ entry }) => !entry.internal);
    if (isOffered && Object.hasOwn(overlay.tools, name)) {
      problems.overlay(
        ["tools", name],
        message,
        "To replace the operation's tool, mark the operation `internal: true`.",
      );
    }
  }
}

function reportUnlisted(
  unlisted: ListedOperation[],
  listed: ExposedOperation[],
  guesser: Guesser,
  context: Context,
): void {
  for (const { operation, yaml } of guesser.suggestEntries(unlisted, listed, context)) {
    // Release 0.1 did not read these, and its overlays must still generate.
    if (operation.isOverload) {
      context.problems.warn("An operation under `x-ms-paths` is no tool until it is listed", operation.key);
      continue;
    }
    const message = `${operation.method} ${operation.path} is not listed`;
    const fix = `Run \`opmint gen --draft\`, skip it with a rule or \`skip: <why>\`, or review this entry and paste it under \`operations\`:\n${yaml}`;
    context.problems.overlay(["operations", operation.key], message, fix);
  }
}

function buildGeneratedTools(listed: ExposedOperation[], context: ToolContext): OperationTool[] {
  const tools = listed.flatMap((exposed) => buildOperationTools(exposed, context));
  // `keep` and `target` name other tools, so they are resolved once all are built. Both lists have the same order.
  const declared = listed.flatMap(({ operation, tools }) => tools.map((tool) => ({ ...tool, operation })));
  return tools.map((built, index) => {
    const declaration = declared[index];
    if (!declaration) return built;
    const tool = addQuestionKeys({ tool: built, tools }, declaration, declaration.operation, context);
    const { entry, at } = declaration;
    if (!entry.keep) return tool;
    return { ...tool, keep: resolveKeep(entry.keep, tool, tools, [...at, "keep"], context) };
  });
}

function listRequestSchemas(tool: Tool): Schema[] {
  const schemas = tool.arguments.map(({ schema }) => schema);
  if (tool.kind === "custom") return schemas;
  const parts = [...Object.values(tool.request), ...Object.values(tool.endpoint.request)];
  return [...parts.map(({ schema }) => schema), ...schemas];
}

function listDeclaredReplies({ endpoint }: OperationTool): Schema[] {
  return endpoint.replies.flatMap(({ schema }) => schema ?? []);
}

/** Picks the named schemas that the roots refer to, sorted by name. */
function pickUsedSchemas(roots: Schema[], named: NamedSchemas): NamedSchemas {
  const usedNames = refsIn(roots, named);
  const used = [...named].filter(([name]) => usedNames.has(name));
  return new Map(used.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function hasUnprovedPart({ proved, request }: OperationTool): boolean {
  return proved.length < Object.keys(request).length;
}
