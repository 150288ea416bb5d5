import {
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
  UriTemplate,
} from "@modelcontextprotocol/server";
import { CARD_TYPE, CARD_URI } from "../consent/card/names.ts";
import type { Resource } from "../contract/extension.ts";
import type { Result } from "../present/result.ts";
import { type Connection, filterOffered, handleList, handleRequest } from "./requests.ts";

interface Match {
  resource: Resource;
  variables: Record<string, string>;
}

function matchTemplate(template: string, uri: string): Record<string, string> | undefined {
  try {
    const match = new UriTemplate(template).match(uri);
    if (!match) return undefined;
    return Object.fromEntries(Object.entries(match).map(([name, value]) => [name, decodeURIComponent(String(value))]));
  } catch {
    // Too long to match, or not percent-encoded.
    return undefined;
  }
}

function findResource(resources: readonly Resource[], uri: string): Match | undefined {
  for (const resource of resources) {
    const variables = matchTemplate(resource.uri, uri);
    if (variables) return { resource, variables };
  }
  return undefined;
}

/** A resource has no way to report a failure in its result, so this throws one. */
function toResourceResult(uri: string, { outcome, content, data }: Result): ReadResourceResult {
  const texts = content.filter((part) => part.type === "text").map((part) => part.text);
  if (outcome === "not-found") throw new ResourceNotFoundError(uri, texts.join("\n"));
  if (outcome === "invalid") throw new ProtocolError(ProtocolErrorCode.InvalidParams, texts.join("\n"));
  if (outcome !== "ok") throw new ProtocolError(ProtocolErrorCode.InternalError, texts.join("\n"));

  const contents = texts.map((text, index) => {
    const isJson = index === 0 && data !== undefined;
    return { uri, text, mimeType: isJson ? "application/json" : "text/plain" };
  });
  return { contents };
}

/** It is not listed: a host finds it through the tools that name it. */
async function readCard(): Promise<ReadResourceResult> {
  const { renderCard } = await import("../consent/card/index.ts");
  // The card is empty for a call that asks nothing, and a border would show all the same.
  const _meta = { ui: { prefersBorder: false } };
  return { contents: [{ uri: CARD_URI, mimeType: CARD_TYPE, text: await renderCard(), _meta }] };
}

export function serveResources(connection: Connection): void {
  const { server, service, caller } = connection;
  const listOffered = (): Resource[] => filterOffered(connection, service.extension.resources);

  server.setRequestHandler("resources/list", ({ params }, context) =>
    handleList(connection, context, params, () => {
      const fixed = listOffered().filter(({ uri }) => !UriTemplate.isTemplate(uri));
      return { resources: fixed.map(({ name, uri, description }) => ({ name, uri, description })) };
    }),
  );

  server.setRequestHandler("resources/templates/list", ({ params }, context) =>
    handleList(connection, context, params, () => {
      const templates = listOffered().filter(({ uri }) => UriTemplate.isTemplate(uri));
      return {
        resourceTemplates: templates.map(({ name, uri, description }) => ({ name, uriTemplate: uri, description })),
      };
    }),
  );

  server.setRequestHandler("resources/read", ({ params: { uri } }, context) => {
    const match = findResource(listOffered(), uri);
    return handleRequest(connection, context, { resource: match?.resource }, async (report) => {
      if (uri === CARD_URI) return readCard();
      if (!match) throw new ResourceNotFoundError(uri);
      const result = await service.read(match.resource, match.variables, { caller, signal: context.mcpReq.signal });
      report(result);
      return toResourceResult(uri, result);
    });
  });
}
