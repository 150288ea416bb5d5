// The two tools, as they are listed. Unlike the rest of this folder, this loads at the start.
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { findHighestDanger } from "../contract/dangers.ts";

export const READ_SCRIPT = "run_read_script";
export const WRITE_SCRIPT = "run_script";

const CODE: PortableSchema = { type: "string", description: "The body of an async function." };
const RESUME: PortableSchema = { type: "string", description: "In place of code: a paused script's handle." };
const CONFIRM: PortableSchema = { type: "boolean", description: "true carries out the writes." };

const READ_DESCRIPTION = `Runs JavaScript or TypeScript that calls the read tools, to count, sum, filter or poll in one call. Gives what it returns. Example, with a made-up tool:
let total = 0;
for await (const order of api.list_orders.items({ paid: true })) total += order.amount;
return total;
await api.<tool>(args) gives the whole reply or throws {reason, status}. .items(args) yields the items of all pages, and .describe() gives the types. Also: sleep(ms), console.log, files.read(path).`;

const WRITE_DESCRIPTION = `Like ${READ_SCRIPT}, with every tool and files.write(path, text), for many writes in one call. Without confirm it previews them. The person is asked once for a whole loop.`;

/** The script tools for a caller who is offered these tools. A tool of the API keeps its name. */
export function listScriptTools(catalog: readonly CatalogTool[], offered: readonly CatalogTool[]): CatalogTool[] {
  if (!offered.some(({ danger }) => danger === "read")) return [];
  const tools: CatalogTool[] = [
    {
      name: READ_SCRIPT,
      toolset: "scripts",
      danger: "read",
      description: READ_DESCRIPTION,
      inputSchema: { type: "object", properties: { code: CODE, resume: RESUME } },
    },
  ];
  if (offered.some(({ danger }) => danger !== "read")) {
    tools.push({
      name: WRITE_SCRIPT,
      toolset: "scripts",
      danger: findHighestDanger(...offered),
      overwrites: offered.some((tool) => tool.overwrites),
      description: WRITE_DESCRIPTION,
      inputSchema: { type: "object", properties: { code: CODE, resume: RESUME, confirm: CONFIRM } },
    });
  }
  return tools.filter(({ name }) => !catalog.some((tool) => tool.name === name));
}
