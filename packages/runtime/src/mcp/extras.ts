import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type Server,
  UriTemplate,
} from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import type { Service } from "../service/index.ts";

function offeredTo<Item extends { needs?: string }>(
  service: Service,
  caller: Caller,
  items: readonly Item[] = [],
): Item[] {
  // A caller who is held to certain tools gets nothing that does not say which tool it stands for.
  return items.filter(({ needs }) =>
    needs ? service.tools(caller).some(({ name }) => name === needs) : !caller.tools,
  );
}

function variablesIn(template: string, uri: string): Record<string, string> | undefined {
  try {
    const match = new UriTemplate(template).match(uri);
    return match
      ? Object.fromEntries(Object.entries(match).map(([name, value]) => [name, decodeURIComponent(String(value))]))
      : undefined;
  } catch {
    // Too long to match, or not percent-encoded.
    return undefined;
  }
}

export function serveResources(server: Server, service: Service, caller: Caller): void {
  const offered = (isTemplate?: boolean): NonNullable<Service["extension"]["resources"]> =>
    offeredTo(service, caller, service.extension.resources).filter(
      ({ uri }) => isTemplate === undefined || UriTemplate.isTemplate(uri) === isTemplate,
    );
  server.setRequestHandler("resources/list", () => ({
    resources: offered(false).map(({ name, uri, description }) => ({ name, uri, description })),
  }));
  server.setRequestHandler("resources/templates/list", () => ({
    resourceTemplates: offered(true).map(({ name, uri, description }) => ({ name, uriTemplate: uri, description })),
  }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }, { mcpReq: { signal } }) => {
    for (const resource of offered()) {
      const variables = variablesIn(resource.uri, uri);
      if (!variables) continue;
      const { outcome, content, data } = await service.read(resource, variables, { caller, signal });
      const texts = content.flatMap((part) => (part.type === "text" ? part.text : []));
      if (outcome === "not-found") throw new ResourceNotFoundError(uri, texts.join("\n"));
      if (outcome !== "ok")
        throw new ProtocolError(
          outcome === "invalid" ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError,
          texts.join("\n"),
        );
      return {
        contents: texts.map((text, index) => ({
          uri,
          text,
          mimeType: !index && data !== undefined ? "application/json" : "text/plain",
        })),
      };
    }
    throw new ResourceNotFoundError(uri);
  });
}

export function servePrompts(server: Server, service: Service, caller: Caller): void {
  const offered = (): NonNullable<Service["extension"]["prompts"]> =>
    offeredTo(service, caller, service.extension.prompts);
  server.setRequestHandler("prompts/list", () => ({
    prompts: offered().map(({ name, description, arguments: taken = [] }) => ({
      name,
      description,
      arguments: [...taken],
    })),
  }));
  server.setRequestHandler("prompts/get", ({ params: { name, arguments: given = {} } }) => {
    const prompt = offered().find((candidate) => candidate.name === name);
    if (!prompt)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt named ${JSON.stringify(name)}.`);
    const missing = prompt.arguments?.find((argument) => argument.required && !given[argument.name]);
    if (missing)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `The prompt ${name} needs the argument ${missing.name}.`,
      );
    return {
      description: prompt.description,
      messages: [{ role: "user", content: { type: "text", text: prompt.text(given) } }],
    };
  });
}
