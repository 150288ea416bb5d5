import { Client as Client2, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";

/** `2.x` is @modelcontextprotocol/client on protocol 2026-07-28; `1.x` is @modelcontextprotocol/sdk on 2025's. */
export const SDKS = ["2.x", "1.x"] as const;
export type Sdk = (typeof SDKS)[number];

/** A script for Node to run over stdio, or a URL. Of the test's own variables the script gets only PATH, HOME and such. */
export type Target =
  | { bin: string; args?: string[]; env?: Record<string, string>; cwd?: string }
  | { url: string; headers?: Record<string, string> };

export interface Question {
  message: string;
  requestedSchema?: { properties?: Record<string, { type?: string }> };
}
export type Answer = { action: "accept" | "decline" | "cancel"; content?: Record<string, string | number | boolean> };

export interface ConnectOptions {
  /** Without it the client cannot elicit. */
  elicit?: (question: Question) => Answer | Promise<Answer>;
}

export interface CallOptions {
  signal?: AbortSignal;
  onprogress?: (progress: { progress: number; total?: number; message?: string }) => void;
}

export type ToolResult = Awaited<ReturnType<Client2["callTool"]>> & {
  isError: boolean;
  /** Its text blocks, a line each. */
  text: string;
  /** Its first text block, parsed. */
  json(): ReturnType<typeof JSON.parse>;
};

export interface Connection {
  /** The SDK's own client. Both have `readResource`, `listPrompts`, `getPrompt`, `getInstructions` and so on. */
  client: Client1 | Client2;
  tools(): Promise<Awaited<ReturnType<Client2["listTools"]>>["tools"]>;
  call(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<ToolResult>;
  /** The message of each question so far. */
  questions: string[];
  /** What a stdio server has logged. */
  stderr(): string;
  close(): Promise<void>;
}

/** Says yes, and ticks every box of the form. */
export function agree({ requestedSchema }: Question): Answer {
  const boxes = Object.entries(requestedSchema?.properties ?? {}).filter(([, field]) => field.type === "boolean");
  return { action: "accept", content: Object.fromEntries(boxes.map(([name]) => [name, true])) };
}

export function decline(): Answer {
  return { action: "decline" };
}

/** The SDK starts a second process to ask for the protocol version, except with a subclass. */
class Stdio2 extends StdioClientTransport {}

function transportTo(sdk: Sdk, target: Target) {
  if ("url" in target) {
    return new (sdk === "2.x" ? Http2 : Http1)(new URL(target.url), { requestInit: { headers: target.headers ?? {} } });
  }
  const { bin, args = [], env, cwd } = target;
  return new (sdk === "2.x" ? Stdio2 : Stdio1)({
    command: process.execPath,
    args: [bin, ...args],
    env,
    cwd,
    stderr: "pipe",
  });
}

export async function connect(sdk: Sdk, target: Target, { elicit }: ConnectOptions = {}): Promise<Connection> {
  const info = { name: "opmint-tests", version: "0.0.0" };
  const capabilities = elicit ? { elicitation: { form: {} } } : {};
  const client =
    sdk === "2.x"
      ? new Client2(info, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } })
      : new Client1(info, { capabilities });

  const questions: string[] = [];
  if (elicit) {
    const answer = ({ params }: { params: Question }) => {
      questions.push(params.message);
      return elicit(params);
    };
    if (client instanceof Client2) client.setRequestHandler("elicitation/create", answer);
    else client.setRequestHandler(ElicitRequestSchema, answer);
  }

  const transport = transportTo(sdk, target);
  let stderr = "";
  if ("stderr" in transport) {
    transport.stderr?.on("data", (chunk) => {
      stderr += chunk;
    });
  }
  await client.connect(transport).catch(async (error) => {
    await transport.close();
    throw stderr ? new Error(`${error.message}\nThe server said:\n${stderr}`, { cause: error }) : error;
  });

  return {
    client,
    questions,
    stderr: () => stderr,
    close: () => client.close(),
    tools: async () => (await client.listTools()).tools,
    async call(name, args = {}, options = {}) {
      const params = { name, arguments: args };
      const result = await (client instanceof Client2
        ? client.callTool(params, options)
        : client.callTool(params, undefined, options));
      const texts = result.content.filter(({ type }) => type === "text").map(({ text }) => text);
      return { ...result, isError: result.isError === true, text: texts.join("\n"), json: () => JSON.parse(texts[0]) };
    },
  };
}
