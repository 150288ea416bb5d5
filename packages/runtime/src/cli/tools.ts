import { LOCAL_CALLER } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { createNodeHost } from "../host/node/index.ts";
import { firstSentence, shorten } from "../search/summary.ts";
import { createService } from "../service/index.ts";
import { readConfig } from "../settings/read.ts";
import { toJson } from "../util/json.ts";
import { forCommands, type Server } from "./server.ts";
import { columns } from "./table.ts";
import { print, remark } from "./terminal.ts";

const MAX_MATCHES = 10;

/** The tools that the settings leave, or all of them while the settings do not work. */
function runnable({ api, extension }: Server): readonly CatalogTool[] {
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

export async function listTools(server: Server, words: readonly string[], isJson: boolean): Promise<void> {
  const all = runnable(server);
  const tools = words.length
    ? (await import("../search/rank.ts")).createSearch(all, server.api.toolsets)(words.join(" ")).slice(0, MAX_MATCHES)
    : all;
  if (isJson) {
    print(
      toJson(
        tools.map(({ name, toolset, danger, route, description, inputSchema }) => ({
          name,
          toolset,
          danger,
          route,
          description,
          inputSchema,
        })),
      ),
    );
  } else if (tools.length) {
    const rows = tools.map((tool) => [tool.name, tool.toolset, tool.danger, summarizeTool(tool)]);
    print(columns([["tool", "toolset", "danger", "description"], ...rows]));
  } else {
    remark("No tool matches.");
  }
}
