import * as z from "zod";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { tool } from "../../src/contract/define.ts";
import { getToolMode } from "../../src/tool-modes/index.ts";
import { operation, serve } from "../support/api.ts";

const inBody = (...names) => Object.fromEntries(names.map((name) => [name, ["body", name]]));

const TOOLS = [
  operation({
    name: "list_books",
    path: "/books",
    arguments: { limit: ["query", "limit"] },
    listed: { toolset: "books", description: "List the books.", route: "GET /books" },
  }),
  operation({
    name: "delete_book",
    method: "DELETE",
    path: "/books/{id}",
    danger: "destructive",
    arguments: { id: ["path", "id"] },
    listed: {
      toolset: "books",
      description: `Delete a book. ${"It is a long story. ".repeat(80)}Warning: Its loans go too.`,
      warning: "Its loans go too.",
      inputSchema: {
        type: "object",
        properties: { id: { type: "integer", description: "Which book." }, confirm: { type: "boolean" } },
        required: ["id"],
      },
    },
  }),
  operation({
    name: "start_job",
    method: "POST",
    path: "/jobs",
    body: { format: "json", contentType: "application/json" },
    arguments: inBody("action", "name", "arguments", "token"),
    listed: { toolset: "jobs", description: "Start a job." },
  }),
  {
    ...tool({ name: "count_shelves", danger: "read", input: z.object({}) })({ run: () => ({ shelves: 3 }) }),
    listed: { toolset: "shelves", description: "Count the shelves." },
  },
];

/** As many tools as the largest public APIs have, with long names and descriptions. */
export function manyTools(count, toolsets) {
  return Array.from({ length: count }, (_, index) => {
    const names = Array.from({ length: 12 }, (_, place) => `argument_${index}_${place}`);
    return operation({
      name: `update_the_settings_of_an_organisation_thing_number_${index}`,
      method: ["GET", "POST", "DELETE"][index % 3],
      danger: ["read", "write", "destructive"][index % 3],
      arguments: inBody(...names),
      listed: {
        toolset: `a_toolset_with_a_long_name_${index % toolsets}`,
        description: "Words and more. ".repeat(120),
      },
    });
  });
}

/** The view that a client would get, with the gate closed to all but confirmed writes. */
export async function viewOf(mode, { tools = TOOLS, env = {}, caller = LOCAL_CALLER, api = {} } = {}) {
  const answer = () => ({ json: [{ id: 1, title: "Emma" }] });
  const { service, requests } = await serve(tools, {
    answer,
    api,
    env: { API_CONFIRM: "auto", API_TOOL_MODE: mode, ...env },
  });
  const view = await getToolMode(service, caller);
  async function call(name, args) {
    const result = await view.call(name, args, { caller });
    return { ...result, text: result.content[0].text, note: result.content[1]?.text };
  }
  return { tools: view.tools, names: view.tools.map(({ name }) => name), call, requests };
}
