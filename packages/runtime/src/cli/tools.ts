import { LOCAL_CALLER } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { createNodeHost } from "../host/node/index.ts";
import { firstSentence, shorten } from "../search/summary.ts";
import { createService } from "../service/index.ts";
import { readConfig } from "../settings/read.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { forCommands, type Server } from "./server.ts";
import { columns } from "./table.ts";
import { print, remark } from "./terminal.ts";

const MAX_MATCHES = 10;

/** The tools that the settings leave, or all of them while the settings do not work. */
function listRunnable({ api, extension }: Server): readonly CatalogTool[] {
  // Listing sends nothing, so it needs no URL.
  const anywhere = { ...forCommands(api, process.env), server: "http://unset.invalid" };
  try {
    const config = readConfig(anywhere, extension, process.env);
    const host = createNodeHost(anywhere, config.settings, config.env);
    return createService(anywhere, extension, config, host).tools(LOCAL_CALLER);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    remark(`All tools are listed, since the settings are not usable:\n${error.message}`);
    return api.catalog;
  }
}

export const summarizeTool = ({ description }: CatalogTool): string => shorten(firstSentence(description), 80);

async function findTools(server: Server, words: readonly string[]): Promise<readonly CatalogTool[]> {
  const runnable = listRunnable(server);
  if (words.length === 0) return runnable;
  const { createSearch } = await import("../search/index.ts");
  const search = createSearch(runnable, server.api.toolsets);
  return search(words.join(" ")).slice(0, MAX_MATCHES);
}

function toJsonEntry({ name, toolset, danger, route, description, inputSchema }: CatalogTool): JsonObject {
  return { name, toolset, danger, route, description, inputSchema };
}

export async function listTools(server: Server, words: readonly string[], isJson: boolean): Promise<void> {
  const tools = await findTools(server, words);
  if (isJson) {
    print(toJson(tools.map(toJsonEntry)));
  } else if (tools.length) {
    const rows = tools.map((tool) => [tool.name, tool.toolset, tool.danger, summarizeTool(tool)]);
    print(columns([["tool", "toolset", "danger", "description"], ...rows]));
  } else {
    remark("No tool matches.");
  }
}
