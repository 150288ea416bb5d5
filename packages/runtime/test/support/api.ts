import * as z from "zod";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { operationsOf } from "../../src/contract/define.ts";
import { startService } from "../../src/service/start.ts";
import { startUpstream } from "./upstream.ts";

/** An operation as the generator would write it: `GET /items`, taking anything, unless told otherwise. */
export function operation({ name = "op", method = "GET", path = "/items", ...rest } = {}) {
  return operationsOf()({
    name,
    method,
    path,
    danger: method === "GET" ? "read" : "write",
    input: z.looseObject({}),
    send: (api, { body, ...params }) => api[method](path, { params, body }),
    ...rest,
  });
}

/** An API named `api` of operations and hand-written tools. A tool's `listed` adds to its catalog entry. */
export function apiOf(tools, overrides = {}) {
  const catalog = tools.map((tool) => {
    const names = Object.keys(tool.run ? tool.input.shape : { ...tool.arguments, ...tool.special });
    const properties = Object.fromEntries(names.map((name) => [name, {}]));
    const { name, danger } = tool;
    return {
      name,
      danger,
      toolset: "main",
      description: `Does ${name}.`,
      inputSchema: { type: "object", properties },
      ...tool.listed,
    };
  });
  return {
    name: "api",
    title: "Library",
    version: "1.0.0",
    envPrefix: "API",
    credentials: {},
    toolsets: Object.fromEntries(catalog.map(({ toolset }) => [toolset, `The ${toolset} tools.`])),
    catalog,
    replyShapes: async () => ({ default: {} }),
    tools: Object.fromEntries(tools.map((tool) => [tool.name, async () => ({ default: tool })])),
    ...overrides,
  };
}

/** Every call is sent, and sent once. */
const OPEN = { API_ALLOW_WRITES: "true", API_CONFIRM: "off", API_MAX_RETRIES: "0", API_LOG_LEVEL: "off" };

/** A service in this process over a loopback upstream. `call(args, options)` calls the first tool unless `options.tool` names another. */
export async function serve(tools, { answer, env, api, extension = {} } = {}) {
  const upstream = await startUpstream(answer);
  const all = [tools].flat();
  const service = await startService(apiOf(all, api), extension, { API_URL: upstream.url, ...OPEN, ...env });
  const call = async (args = {}, { tool = all[0].name, ...options } = {}) => {
    const result = await service.call(tool, args, { caller: LOCAL_CALLER, ...options });
    return {
      ...result,
      text: result.content[0].text,
      note: result.content[1]?.text,
      all: JSON.stringify(result.content),
    };
  };
  return { ...upstream, service, call };
}
