import { hasTypedMethod } from "../model/proofs.ts";
import { buildArgumentsSchema } from "../model/secrets/fields.ts";
import { type HandWrittenTool, type OperationTool, PARTS, type Part } from "../model/types.ts";
import { DataWriter } from "./data.ts";
import { type Identifiers, pascalCase } from "./identifiers.ts";
import { lines, member, printMembers, quoted } from "./literal.ts";
import {
  declareConstant,
  declareType,
  exportDefault,
  IMPORT_ZOD,
  type Import,
  importNames,
  printSourceFile,
  type Statement,
} from "./source-file.ts";
import { writeTarget } from "./target.ts";
import { ZodWriter } from "./zod.ts";

const TABLES = ["arguments", "authWith"];
const IMPORT_SCHEMAS: Import = { namespaceImport: "schemas", moduleSpecifier: "../schemas.ts" };

function createZodWriter(identifiers: Identifiers): ZodWriter {
  return new ZodWriter((name) => `schemas.${identifiers.get(name)}`);
}

/** The arguments that the overlay added, each with its own schema. */
function writeAddedArguments(tool: OperationTool, zod: ZodWriter): string[] {
  const members: string[] = [];
  for (const { name, schema, required, place, added } of tool.arguments) {
    if (!added) continue;
    const fields = [member("schema", zod.write(schema, required)), ...printMembers({ to: place, ...added })];
    members.push(member(name, lines(fields)));
  }
  return members;
}

function writeInput(tool: OperationTool, parts: Part[]): string {
  const members = parts.map((part): string => (tool.request[part]?.required ? part : `${part}: ${part}.optional()`));
  if (tool.arguments.some(({ place }) => place?.[0] === "basic")) {
    members.push("basic: z.object({ username: z.string(), password: z.string() }).partial().optional()");
  }
  return `z.object({ ${members.join(", ")} })`;
}

function writeSend({ endpoint: { method, path } }: OperationTool, parts: Part[]): string {
  if (parts.length === 0) return `(api) => api.${method}(${quoted(path)})`;
  const parameters = parts.filter((part) => part !== "body");
  const options: string[] = [];
  if (parameters.length > 0) options.push(`params: { ${parameters.join(", ")} }`);
  if (parts.includes("body")) options.push("body");
  return `(api, { ${parts.join(", ")} }) => api.${method}(${quoted(path)}, { ${options.join(", ")} })`;
}

/** A constant for each part of the request, with the line that has the compiler compare it with its type. */
function declareParts({ request, proved }: OperationTool, typeKey: string, zod: ZodWriter): Statement[][] {
  const sections: Statement[][] = [];
  for (const part of PARTS) {
    const schema = request[part]?.schema;
    if (!schema) continue;
    const section: Statement[] = [declareConstant({ name: part, initializer: zod.write(schema) })];
    if (proved.includes(part)) {
      section.push(`true satisfies Same<typeof ${part}, ${pascalCase(part)}<${quoted(typeKey)}>>;`);
    }
    sections.push(section);
  }
  return sections;
}

export function printOperationFile(tool: OperationTool, typeKey: string, identifiers: Identifiers): string {
  const { endpoint, request, proved, keep } = tool;
  const zod = createZodWriter(identifiers);
  const data = new DataWriter();
  const parts = PARTS.filter((part) => request[part]);
  const constants = declareParts(tool, typeKey, zod);

  const members = data.writeMembers(tool.route, TABLES);
  const added = writeAddedArguments(tool, zod);
  if (added.length > 0) members.push(member("special", lines(added)));
  if (keep) members.push(`keep: { ${["from: current", ...printMembers({ ...keep, from: undefined })].join(", ")} }`);
  if (tool.target) members.push(writeTarget(tool.target));
  members.push(`input: ${writeInput(tool, parts)}`);
  if (hasTypedMethod(endpoint.method)) members.push(`send: ${writeSend(tool, parts)}`);

  const types = proved.map(pascalCase);
  if (proved.length > 0) types.push("Same");
  const imports = [
    importNames("opmint/runtime", [...zod.runtimeImports, ...data.runtimeImports]),
    IMPORT_ZOD,
    importNames("../api.ts", ["operation"], types),
  ];
  if (zod.usesNamedSchemas) imports.push(IMPORT_SCHEMAS);
  if (keep) imports.push({ defaultImport: "current", moduleSpecifier: `./${keep.from}.ts` });

  return printSourceFile({
    origin: `${endpoint.method} ${endpoint.path}`,
    imports,
    sections: [...constants, [exportDefault(`operation(${lines(members)})`)]],
  });
}

export function printToolFile(tool: HandWrittenTool, identifiers: Identifiers): string {
  const { name, danger, raise, warning, secretArguments } = tool;
  const zod = createZodWriter(identifiers);
  const input = zod.write({ ...buildArgumentsSchema(tool.arguments), additional: { kind: "never" } });
  const members = printMembers({
    name,
    danger,
    raise,
    warning,
    secretArguments: secretArguments.length > 0 ? secretArguments : undefined,
  });
  const imports = [importNames("opmint/runtime", [...zod.runtimeImports, "tool"]), IMPORT_ZOD];
  if (zod.usesNamedSchemas) imports.push(IMPORT_SCHEMAS);
  return printSourceFile({
    origin: `the overlay's tool ${name}`,
    imports,
    sections: [
      [declareConstant({ name: "input", initializer: input })],
      [declareType({ name: "Args", type: "z.output<typeof input>", isExported: true })],
      [declareConstant({ name: "implement", initializer: `tool(${lines([...members, "input"])})`, isExported: true })],
    ],
  });
}
