import type { Auth, Credential, Place } from "@opmint/runtime/contract";
import type { ListedOperation } from "../document/types.ts";
import { compact } from "../util/json.ts";
import { ifAny, recordIfAny } from "../util/values.ts";
import { shapeArguments } from "./arguments/index.ts";
import { listKeyPlaces, writtenAuth } from "./auth/requirements.ts";
import { buildCatalogTool } from "./catalog/tool.ts";
import { type Context, checkKnown, checkRegexes } from "./context.ts";
import { type DescribedEndpoint, describeEndpoint } from "./endpoint.ts";
import type { Listed } from "./listing.ts";
import { stripMediaParameters } from "./media.ts";
import { provedParts } from "./proofs.ts";
import { resolveRaise } from "./raise.ts";
import { resolvePaging, resolveReveal } from "./replies/entries.ts";
import { buildReplyShape, gainsFromFields } from "./replies/schemas.ts";
import type { Classifier } from "./secrets/classifier.ts";
import { collectFields } from "./secrets/fields.ts";
import { resolveServerUrl } from "./servers.ts";
import type { OperationTool } from "./types.ts";

/** What is worked out once for all operations. */
export interface Shared extends Context {
  credentials: Record<string, Credential>;
  classifier: Classifier;
  server: string | undefined;
  authOf(operation: ListedOperation): Auth;
  shadowsOf(operation: ListedOperation): string[];
}

type Exposed = Listed["exposures"][number];

function toolOf(described: DescribedEndpoint, { name, entry, at }: Exposed, auth: Auth, shared: Shared): OperationTool {
  const { problems, classifier, replies, overlay } = shared;
  const { operation, endpoint } = described;
  const { danger, warning } = entry;
  const shaped = shapeArguments(described, entry, at, shared);
  const raise = resolveRaise(entry, shaped.arguments, at, shared);
  const places = shaped.arguments.flatMap((one): [string, Place][] =>
    one.place && !one.added ? [[one.name, one.place]] : [],
  );
  const authWith = Object.entries(entry.arguments ?? {}).flatMap(([key, argument]): [string, Auth][] =>
    argument.auth
      ? [[shaped.names.get(key) ?? key, writtenAuth(argument.auth, [...at, "arguments", key, "auth"], shared)]]
      : [],
  );
  checkRegexes(problems, [...at, "secretText"], entry.secretText);
  const server = overlay.settings.specServers ? resolveServerUrl(operation.servers, shared.server) : undefined;
  const { secrets, truncate } = classifier.classify(collectFields(endpoint, shared), endpoint.key);

  const route = compact({
    name,
    method: endpoint.method,
    path: endpoint.path,
    danger,
    raise,
    warning,
    server: server === shared.server ? undefined : server,
    shadowedBy: ifAny(shared.shadowsOf(operation)),
    auth: ifAny([...auth]),
    authWith: recordIfAny(authWith),
    arguments: recordIfAny(places),
    fixed: ifAny(shaped.fixed),
    ...described.route,
    body:
      described.route.body &&
      compact({ ...described.route.body, required: shaped.request.body?.required || undefined }),
    secrets,
    secretText: entry.secretText,
    reveal: entry.reveal && resolveReveal(entry.reveal, endpoint, classifier, [...at, "reveal"], shared),
    revealCookie: entry.revealCookie,
    truncate,
    paging: entry.paging && resolvePaging(entry.paging, endpoint, shaped, [...at, "paging"], shared),
    errors: entry.errors,
    cache: entry.cache,
  });
  const { request } = shaped;
  const proved = provedParts(request, endpoint, shared.requests.named);
  const tool: OperationTool = {
    kind: "operation",
    name,
    danger,
    raise,
    warning,
    arguments: shaped.arguments,
    endpoint,
    request,
    proved,
    route,
  };
  if (entry.internal) return compact(tool);

  const offersFields = danger === "read" && gainsFromFields(endpoint, replies.named);
  const catalog = buildCatalogTool(
    { name, entry, raise, arguments: shaped.arguments, operation, offersFields },
    at,
    shared,
  );
  return compact({ ...tool, catalog, replyShape: buildReplyShape(endpoint, replies.named) });
}

/** One tool for each of the operation's exposures, in their order. */
export function buildOperationTools({ operation, exposures }: Listed, shared: Shared): OperationTool[] {
  const auths = exposures.map(({ entry, at }) =>
    entry.auth ? writtenAuth(entry.auth, [...at, "auth"], shared) : shared.authOf(operation),
  );
  const keys = listKeyPlaces(auths.flat(), shared);
  const first = describeEndpoint(operation, { keys, contentType: exposures[0]?.entry.contentType }, shared);
  return exposures.map((exposed, index) => {
    const { contentType } = exposed.entry;
    if (contentType) {
      const known = first.contentTypes.map(stripMediaParameters);
      checkKnown(
        shared.problems,
        [...exposed.at, "contentType"],
        "a media type of the body",
        stripMediaParameters(contentType),
        known,
      );
    }
    const isSame = contentType === exposures[0]?.entry.contentType;
    const described = isSame ? first : describeEndpoint(operation, { keys, contentType }, shared);
    return toolOf(described, exposed, auths[index] ?? [], shared);
  });
}
