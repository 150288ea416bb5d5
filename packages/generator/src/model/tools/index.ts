// This folder builds the tools that the overlay lists: from an operation here, and hand-written ones in custom.ts.

import type { Auth, Credential, Place } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import { compact } from "../../util/json.ts";
import { ifAny, recordIfAny } from "../../util/values.ts";
import { type ShapedArguments, shapeArguments } from "../arguments/index.ts";
import { applyPathKeys } from "../arguments/path-keys.ts";
import { listKeyPlaces, resolveOverlayAuth } from "../auth/requirements.ts";
import { buildCatalogTool } from "../catalog/index.ts";
import { type Context, checkKnown, checkRegexes } from "../context.ts";
import { type DescribedEndpoint, describeEndpoint } from "../endpoint/index.ts";
import { stripMediaParameters } from "../endpoint/media.ts";
import { resolveServerUrl } from "../endpoint/servers.ts";
import { describeShape, type Shape } from "../endpoint/shape.ts";
import { provedParts } from "../proofs.ts";
import { resolveReplyHeaders } from "../replies/headers.ts";
import { resolveFailureFlag, resolvePaging, resolveReveal } from "../replies/index.ts";
import { benefitsFromFieldSelection, buildReplyShape } from "../replies/schemas.ts";
import { formatReplyType } from "../replies/type.ts";
import { collectFields } from "../secrets/fields.ts";
import type { Classifier } from "../secrets/index.ts";
import type { OperationTool } from "../types.ts";
import { type ImpliedArguments, implyConstants, listNeverEmpty } from "./implied.ts";
import type { DeclaredTool, ExposedOperation } from "./listing.ts";
import { resolveRaise } from "./raise.ts";

/** The context, with what is worked out once for all tools. */
export interface ToolContext extends Context {
  credentials: Record<string, Credential>;
  classifier: Classifier;
  server: string | undefined;
  findAuth(operation: ListedOperation): Auth;
  findRivals(own: Shape, asDeclared: Shape): string[];
}

/** Builds one tool for each that the overlay declares on the operation, in their order. */
export function buildOperationTools({ operation, tools }: ExposedOperation, context: ToolContext): OperationTool[] {
  const auths = tools.map(({ entry, at }) => {
    if (entry.auth) return resolveOverlayAuth(entry.auth, [...at, "auth"], context);
    return context.findAuth(operation);
  });
  const keys = listKeyPlaces(auths.flat(), context);
  const firstContentType = tools[0]?.entry.contentType;
  const first = describeEndpoint(operation, { keys, contentType: firstContentType }, context);
  return tools.map((declared, index) => {
    checkContentType(declared, first.contentTypes, context);
    const { contentType } = declared.entry;
    const described =
      contentType === firstContentType ? first : describeEndpoint(operation, { keys, contentType }, context);
    const adjusted = applyPathKeys(described, declared.entry, declared.at, context);
    const tool = buildTool(adjusted, declared, auths[index] ?? [], context);
    const shadowedBy = ifAny(context.findRivals(describeShape(adjusted.operation), describeShape(operation)));
    return { ...tool, route: compact({ ...tool.route, shadowedBy }) };
  });
}

function checkContentType({ entry, at }: DeclaredTool, contentTypes: string[], { problems }: Context): void {
  if (!entry.contentType) return;
  const chosen = stripMediaParameters(entry.contentType);
  const known = contentTypes.map(stripMediaParameters);
  checkKnown(problems, [...at, "contentType"], "a media type of the body", chosen, known);
}

function buildTool(
  described: DescribedEndpoint,
  declared: DeclaredTool,
  auth: Auth,
  context: ToolContext,
): OperationTool {
  const { operation, endpoint } = described;
  const { name, entry, at } = declared;
  const { danger, warning } = entry;
  const shaped = implyConstants(shapeArguments(described, entry, at, context), entry, context.requests.named);
  const route = buildRoute(described, declared, shaped, auth, context);
  const { raise } = route;
  const tool: OperationTool = {
    kind: "operation",
    name,
    danger,
    raise,
    warning,
    arguments: shaped.arguments,
    endpoint,
    request: shaped.request,
    proved: provedParts(shaped.request, endpoint, context.requests.named),
    route,
  };
  if (entry.internal) return compact(tool);

  const { named } = context.replies;
  const offersFields = danger === "read" && benefitsFromFieldSelection(endpoint, named);
  const source = {
    name,
    entry,
    raise,
    arguments: shaped.arguments,
    operation,
    offersFields,
    isOpen: Boolean(route.body?.open),
  };
  return compact({
    ...tool,
    catalog: buildCatalogTool(source, at, context),
    replyShape: buildReplyShape(endpoint, named),
    replyType: formatReplyType(endpoint, named),
  });
}

/** Gathers what the runtime needs to send the request and to treat its reply. */
function buildRoute(
  described: DescribedEndpoint,
  declared: DeclaredTool,
  shaped: ImpliedArguments,
  auth: Auth,
  context: ToolContext,
): OperationTool["route"] {
  const { problems, classifier } = context;
  const { operation, endpoint } = described;
  const { name, entry, at } = declared;
  const { danger, warning } = entry;
  const raise = resolveRaise(entry, shaped.arguments, at, context);
  const authWith = resolveArgumentAuth(declared, shaped, context);
  checkRegexes(problems, [...at, "secretText"], entry.secretText);
  const { secrets, truncate } = classifier.classify(collectFields(endpoint, context), endpoint.key);
  const { body } = described.route;

  return compact({
    name,
    method: endpoint.method,
    path: operation.template ?? endpoint.path,
    pathKey: operation.template && endpoint.path,
    danger,
    raise,
    warning,
    server: findOwnServer(operation, context),
    auth: ifAny([...auth]),
    authWith,
    arguments: mapArgumentPlaces(shaped),
    aliases: shaped.aliases,
    fixed: ifAny(shaped.fixed),
    implied: ifAny(shaped.implied),
    // In a write, an empty date may be how the API clears one.
    neverEmpty: entry.danger === "read" ? ifAny(listNeverEmpty(shaped, context.requests.named)) : undefined,
    ...described.route,
    body: body && compact({ ...body, required: shaped.request.body?.required || undefined }),
    secrets,
    secretText: entry.secretText,
    reveal: entry.reveal && resolveReveal(entry.reveal, endpoint, classifier, [...at, "reveal"], context),
    revealCookie: entry.revealCookie,
    truncate,
    paging: entry.paging && resolvePaging(entry.paging, endpoint, shaped, [...at, "paging"], context),
    replyHeaders: resolveReplyHeaders(entry.replyHeaders, operation),
    failsWhen: resolveFailureFlag(entry.failsWhen, operation, context),
    errors: entry.errors,
    cache: entry.cache,
  });
}

/** Gives the operation's server if it differs from the API's. */
function findOwnServer(operation: ListedOperation, { overlay, server }: ToolContext): string | undefined {
  if (!overlay.settings.specServers) return undefined;
  const own = resolveServerUrl(operation.servers, server);
  return own === server ? undefined : own;
}

/** An added argument is left out, because generated code puts it in its place. */
function mapArgumentPlaces(shaped: ShapedArguments): Record<string, Place> | undefined {
  const places: [string, Place][] = [];
  for (const { name, place, added } of shaped.arguments) {
    if (place && !added) places.push([name, place]);
  }
  return recordIfAny(places);
}

/** Gives, by argument, the credentials that are used when that argument is given. */
function resolveArgumentAuth(
  { entry, at }: DeclaredTool,
  shaped: ShapedArguments,
  context: Context,
): Record<string, Auth> | undefined {
  const auths: [string, Auth][] = [];
  for (const [key, { auth }] of Object.entries(entry.arguments ?? {})) {
    if (!auth) continue;
    const name = shaped.names.get(key) ?? key;
    auths.push([name, resolveOverlayAuth(auth, [...at, "arguments", key, "auth"], context)]);
  }
  return recordIfAny(auths);
}
