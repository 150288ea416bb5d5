import { type GetPromptResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Prompt } from "../contract/extension.ts";
import { createReword, type Reword } from "../tool-modes/prefix.ts";
import { type Connection, filterOffered, handleList, handleRequest } from "./requests.ts";

function fillPrompt(prompt: Prompt, given: Record<string, string>, reword: Reword): GetPromptResult {
  const missing = prompt.arguments?.find((argument) => argument.required && !given[argument.name]);
  if (missing) {
    const message = `The prompt ${prompt.name} needs the argument ${missing.name}.`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  }
  return {
    description: reword(prompt.description),
    messages: [{ role: "user", content: { type: "text", text: reword(prompt.text(given)) } }],
  };
}

export function servePrompts(connection: Connection): void {
  const { server, service, caller } = connection;
  const reword: Reword = (text) => createReword(service.runtime, service.tools(caller))(text);
  const listOffered = (): Prompt[] => filterOffered(connection, service.extension.prompts);

  server.setRequestHandler("prompts/list", ({ params }, context) =>
    handleList(connection, context, params, () => {
      const prompts = listOffered().map((prompt) => ({
        name: prompt.name,
        description: reword(prompt.description),
        arguments: [...(prompt.arguments ?? [])],
      }));
      return { prompts };
    }),
  );

  server.setRequestHandler("prompts/get", ({ params: { name, arguments: given = {} } }, context) => {
    const prompt = listOffered().find((candidate) => candidate.name === name);
    return handleRequest(connection, context, { prompt: prompt?.name }, async () => {
      if (prompt) return fillPrompt(prompt, given, reword);
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt named ${JSON.stringify(name)}.`);
    });
  });
}
