// The two tools, as they are listed. Unlike the rest of this folder, this loads at the start.
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { findHighestDanger } from "../contract/dangers.ts";

export const READ_SCRIPT = "run_read_script";
export const WRITE_SCRIPT = "run_script";

// Worded tightly, since the whole list of `search` mode must stay under 1,000 tokens.
const TEXT: PortableSchema = { type: "string" };

const READ_DESCRIPTION = `Runs code, an async JS/TS function body, over the read tools to count, sum or poll. Example:
let n = 0; for await (const o of api.list_orders.items({paid: true})) n += o.amount; return n
await api.<tool>(args) gives the whole reply, .items(args) all pages' items, .response(args) {status, headers, data}, .describe() the types. Also sleep(ms), console.log, files.read(path).`;

const WRITE_DESCRIPTION = `Like ${READ_SCRIPT}, with all tools and files.write(path, text). Previews writes unless confirm is true. A loop asks the person once.`;

/** The script tools for a caller who is offered these tools. A tool of the API keeps its name. */
export function listScriptTools(catalog: readonly CatalogTool[], offered: readonly CatalogTool[]): CatalogTool[] {
  if (!offered.some(({ danger }) => danger === "read")) return [];
  const tools: CatalogTool[] = [
    {
      name: READ_SCRIPT,
      toolset: "scripts",
      danger: "read",
      description: READ_DESCRIPTION,
      inputSchema: { type: "object", properties: { code: TEXT, resume: TEXT } },
    },
  ];
  if (offered.some(({ danger }) => danger !== "read")) {
    tools.push({
      name: WRITE_SCRIPT,
      toolset: "scripts",
      danger: findHighestDanger(...offered),
      overwrites: offered.some((tool) => tool.overwrites),
      description: WRITE_DESCRIPTION,
      inputSchema: { type: "object", properties: { code: TEXT, resume: TEXT, confirm: { type: "boolean" } } },
    });
  }
  return tools.filter(({ name }) => !catalog.some((tool) => tool.name === name));
}
