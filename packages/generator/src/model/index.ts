import { type Document, listOperations } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { refsIn } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import type { Path, Problems } from "../util/problems.ts";
import { groupBy } from "../util/values.ts";
import { buildApi } from "./api.ts";
import { resolveKeep } from "./arguments/keep.ts";
import { buildCredentials } from "./auth/credentials.ts";
import { authFinder } from "./auth/requirements.ts";
import { type Context, createReaders } from "./context.ts";
import { buildCustomTool } from "./custom-tools.ts";
import type { Guesser } from "./guesser.ts";
import { type Listed, matchOverlayEntries } from "./listing.ts";
import { buildOperationTools, type Shared } from "./operation-tools.ts";
import { createOverlapFinder } from "./overlaps.ts";
import { Classifier } from "./secrets/classifier.ts";
import { resolveServerUrl } from "./servers.ts";
import type { Model, OperationTool } from "./types.ts";

/** An internal operation may share its name with the hand-written tool that replaces it. */
function checkToolNames(exposures: Listed["exposures"], { overlay, problems }: Context): void {
  const report = (at: Path, name: string, fix: string): void =>
    problems.overlay(at, `two tools are named \`${name}\``, fix);
  for (const [name, sharing] of groupBy(exposures, (exposure) => exposure.name)) {
    for (const { at } of sharing.slice(1)) report([...at, "name"], name, "Give one of them another `name`.");
    if (Object.hasOwn(overlay.tools, name) && sharing.some(({ entry }) => !entry.internal)) {
      report(["tools", name], name, "To replace the operation's tool, mark the operation `internal: true`.");
    }
  }
}

function usedBy(roots: Schema[], named: NamedSchemas): NamedSchemas {
  const used = refsIn(roots, named);
  return new Map([...named].filter(([name]) => used.has(name)).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Makes every decision about a server. Faults go to `problems`, and the model then covers what is listed and valid. */
export function buildModel(document: Document, overlay: Overlay, problems: Problems, guesser: Guesser): Model {
  const context: Context = { ...createReaders(document, problems), overlay };
  const operations = listOperations(document);
  const shared: Shared = {
    ...context,
    credentials: buildCredentials(context),
    classifier: new Classifier(context, guesser.looksSecret),
    server: overlay.settings.specServers ? resolveServerUrl(document.servers) : undefined,
    authOf: authFinder(context),
    shadowsOf: createOverlapFinder(operations),
  };

  const { listed, skipped, unlisted } = matchOverlayEntries(operations, context);
  const exposures = listed.flatMap((one) => one.exposures);
  checkToolNames(exposures, context);
  const toolNames = exposures.map(({ name }) => name);
  for (const { operation, yaml } of guesser.suggestEntries(unlisted, toolNames, context)) {
    const message = `${operation.method} ${operation.path} is not listed`;
    const fix = `Review this entry and paste it under \`operations\`, or give \`skip: <why>\`:\n${yaml}`;
    problems.overlay(["operations", operation.key], message, fix);
  }

  const drafts = listed.flatMap((one) => buildOperationTools(one, shared));
  const generated = drafts.map((tool, index): OperationTool => {
    const { entry, at = [] } = exposures[index] ?? {};
    return entry?.keep ? { ...tool, keep: resolveKeep(entry.keep, tool, drafts, [...at, "keep"], context) } : tool;
  });
  const custom = Object.entries(overlay.tools).map(([name, entry]) =>
    buildCustomTool(name, entry, shared.classifier, context),
  );
  const tools = [...generated, ...custom];
  shared.classifier.report([...skipped, ...unlisted].map(({ key }) => key));

  const wires = generated.flatMap(({ request, endpoint }) => [
    ...Object.values(request),
    ...Object.values(endpoint.request),
  ]);
  const requested = [...wires, ...tools.flatMap((tool) => tool.arguments)].map(({ schema }) => schema);
  const replied = generated.flatMap(({ endpoint }) => endpoint.replies.flatMap(({ schema }) => schema ?? []));
  return compact({
    api: buildApi(tools, shared),
    description: overlay.description,
    documentServer: document.servers[0]?.url,
    customSettings: overlay.settings.custom ?? {},
    tools,
    skipped,
    requestSchemas: usedBy(requested, context.requests.named),
    replySchemas: usedBy(replied, context.replies.named),
    unproved: generated
      .filter(({ proved, request }) => proved.length < Object.keys(request).length)
      .map(({ name }) => name),
  });
}
