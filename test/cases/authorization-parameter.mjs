// The document has no security scheme, only a required Authorization header. The drafted server must have some way to send it.
import { readFileSync } from "node:fs";
import { doc, repro, responses, S } from "../runner/repro.mjs";

await repro({
  spec: doc({
    "/shifts": {
      get: {
        operationId: "listShifts",
        parameters: [{ name: "Authorization", in: "header", required: true, schema: S }],
        responses,
      },
    },
  }),
  async check({ server, start, requests, out }) {
    // Any route will do: an argument, or a variable that the package documents.
    const [{ inputSchema }] = await server.listTools();
    const args = Object.fromEntries(
      Object.keys(inputSchema.properties)
        .filter((name) => /auth/i.test(name))
        .map((name) => [name, "Bearer dummy-key"]),
    );
    const names =
      readFileSync(`${out}/.env.example`, "utf8").match(/\bAPI_\w*(AUTHORIZATION|BEARER|TOKEN|KEY)\b/g) ?? [];
    const keyed = await start(
      Object.fromEntries(names.filter((name) => !/HTTP|MCP/.test(name)).map((name) => [name, "Bearer dummy-key"])),
    );
    const result = await keyed.call("list_shifts", args);
    if (!requests[0]?.headers.authorization?.includes("dummy-key"))
      return `no argument or variable sets Authorization (variables tried: ${names}). ${result.text}`;
  },
  answer: ({ headers }) => [headers.authorization ? 200 : 401],
});
