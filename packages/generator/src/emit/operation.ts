import { hasTypedMethod } from "../model/proofs.ts";
import { objectOfArguments } from "../model/secrets/fields.ts";
import { type HandWrittenTool, type OperationTool, PARTS, type Part } from "../model/types.ts";
import { type Identifiers, pascalCase } from "./identifiers.ts";
import { lines, literal, member, printMembers, quoted } from "./literal.ts";
import { sourceFile } from "./source-file.ts";
import { ZodWriter } from "./zod.ts";

/** Written one entry a line. */
const TABLES = new Set(["arguments", "authWith"]);

const writerFor = (identifiers: Identifiers): ZodWriter => new ZodWriter((name) => `schemas.${identifiers.get(name)}`);

function specialOf(tool: OperationTool, zod: ZodWriter): string[] {
  const members = tool.arguments.flatMap(({ name, schema, required, place, added }) =>
    added
      ? member(name, lines([member("schema", zod.write(schema, required)), ...printMembers({ to: place, ...added })]))
      : [],
  );
  return members.length > 0 ? [member("special", lines(members))] : [];
}

function inputOf({ request, arguments: all }: OperationTool, parts: Part[]): string {
  const members = parts.map((part): string => (request[part]?.required ? part : `${part}: ${part}.optional()`));
  if (all.some(({ place }) => place?.[0] === "basic")) {
    members.push("basic: z.object({ username: z.string(), password: z.string() }).partial().optional()");
  }
  return `z.object({ ${members.join(", ")} })`;
}

function sendOf({ endpoint }: OperationTool, parts: Part[]): string {
  const parameters = parts.filter((part) => part !== "body");
  const init = [parameters.length > 0 && `params: { ${parameters.join(", ")} }`, parts.includes("body") && "body"];
  const [given, passed] =
    parts.length > 0 ? [`, { ${parts.join(", ")} }`, `, { ${init.filter(Boolean).join(", ")} }`] : ["", ""];
  return `(api${given}) => api.${endpoint.method}(${quoted(endpoint.path)}${passed})`;
}

export function operationFile(tool: OperationTool, typeKey: string, identifiers: Identifiers): string {
  const { endpoint, request, proved, keep } = tool;
  const zod = writerFor(identifiers);
  const parts = PARTS.filter((part) => request[part]);
  const constants = PARTS.flatMap((part) => {
    const schema = request[part]?.schema;
    const proof = `\ntrue satisfies Same<typeof ${part}, ${pascalCase(part)}<${quoted(typeKey)}>>;`;
    return schema ? `const ${part} = ${zod.write(schema)};${proved.includes(part) ? proof : ""}` : [];
  });
  const source = lines([
    ...Object.entries(tool.route).map(([key, value]) =>
      member(key, TABLES.has(key) && typeof value === "object" ? lines(printMembers(value)) : literal(value)),
    ),
    ...specialOf(tool, zod),
    ...(keep ? [`keep: { ${["from: current", ...printMembers({ ...keep, from: undefined })].join(", ")} }`] : []),
    `input: ${inputOf(tool, parts)}`,
    ...(hasTypedMethod(endpoint.method) ? [`send: ${sendOf(tool, parts)}`] : []),
  ]);
  const typeOf = (part: Part): string | false => proved.includes(part) && `type ${pascalCase(part)}`;
  const helpers = [typeOf("body"), typeOf("cookie"), typeOf("header"), "operation", typeOf("path"), typeOf("query")];
  return sourceFile(
    `${endpoint.method} ${endpoint.path}`,
    [
      [zod.runtimeImports, "opmint/runtime"],
      ["* as z", "zod"],
      [[...helpers, proved.length > 0 && "type Same"], "../api.ts"],
      [zod.usesNamedSchemas && "* as schemas", "../schemas.ts"],
      [keep !== undefined && "current", `./${keep?.from}.ts`],
    ],
    [...constants, `export default operation(${source});`],
  );
}

export function toolFile(tool: HandWrittenTool, identifiers: Identifiers): string {
  const { name, danger, raise, warning, secretArguments } = tool;
  const zod = writerFor(identifiers);
  const input = zod.write({ ...objectOfArguments(tool.arguments), additional: { kind: "never" } });
  const members = printMembers({
    name,
    danger,
    raise,
    warning,
    secretArguments: secretArguments.length > 0 ? secretArguments : undefined,
  });
  return sourceFile(
    `the overlay's tool ${name}`,
    [
      [[...zod.runtimeImports, "tool"], "opmint/runtime"],
      ["* as z", "zod"],
      [zod.usesNamedSchemas && "* as schemas", "../schemas.ts"],
    ],
    [
      `const input = ${input};`,
      "export type Args = z.output<typeof input>;",
      `export const implement = tool(${lines([...members, "input"])});`,
    ],
  );
}
