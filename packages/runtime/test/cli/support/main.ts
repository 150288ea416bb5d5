// The server that the command-line tests run.
import * as z from "zod";
import { file, integer } from "../../../src/contract/schemas.ts";
import { run } from "../../../src/run.ts";
import { apiOf, operation } from "../../support/api.ts";

const text = { type: "string" };
const upload = { type: "object", properties: { filename: text, content_base64: text } };

function taking(location, properties, required = []) {
  return {
    arguments: Object.fromEntries(Object.keys(properties).map((name) => [name, [location, name]])),
    listed: { inputSchema: { type: "object", properties, required } },
  };
}

const tools = [
  operation({
    name: "list_books",
    path: "/books",
    paging: { by: "cursor", arg: "after", from: ["next"] },
    input: z.object({ query: z.object({ limit: integer().optional(), after: z.string().optional() }) }),
    ...taking("query", { limit: { type: "integer", description: "How many \u001b[2Jbooks." }, after: text }),
  }),
  operation({
    name: "add_book",
    method: "POST",
    path: "/books",
    danger: "routine",
    body: { format: "json", contentType: "application/json" },
    ...taking("body", {
      title: text,
      shelfId: { type: "integer" },
      price: { type: "number" },
      on_loan: { type: "boolean" },
      no_cache: { type: "boolean" },
      tags: { type: "array", items: text },
      years: { type: "array", items: { type: "integer" } },
      author: { type: "object", properties: { name: text } },
      format: { type: "string", enum: ["paper", "audio"] },
      ...Object.fromEntries(
        ["json", "help", "fields", "output", "version", "constructor", "env_file"].map((name) => [name, text]),
      ),
    }),
  }),
  operation({
    name: "delete_book",
    method: "DELETE",
    path: "/books/{id}",
    danger: "destructive",
    warning: "Its loans go too.",
    ...taking("path", { id: { type: "integer" } }, ["id"]),
  }),
  operation({
    name: "put_cover",
    method: "PUT",
    path: "/cover",
    danger: "routine",
    body: { format: "bytes", contentType: "image/png" },
    input: z.object({ body: file() }),
    ...taking("body", { body: upload }),
    arguments: { body: ["body"] },
  }),
  operation({ name: "get_me", path: "/me", auth: [["plain"]], listed: { route: "GET /me" } }),
  ...["http", "tools", "doctor", "help", "call"].map((name) => operation({ name, path: `/${name}` })),
];

const key = (variable, probes) => ({ type: "key", in: "header", name: "X-Key", env: [variable], probes });
const credentials = {
  reader: key("API_READER_KEY", [{ method: "GET", path: "/reader", status: [200] }]),
  writer: key("API_WRITER_KEY", [{ method: "GET", path: "/writer", status: [200] }]),
  plain: key("API_PLAIN_KEY"),
};

await run(apiOf(tools, { credentials, customVariables: ["API_SHELF"] }));
