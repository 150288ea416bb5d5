import type { Model } from "../model/types.ts";
import { lines, literal, member, printMembers } from "./literal.ts";
import { sourceFile } from "./source-file.ts";

const TABLES = new Set(["defaults", "rename", "credentials", "toolsets"]);

export function indexFile({ api, tools }: Model): string {
  const loaders = tools
    .filter(({ catalog }) => catalog)
    .map(({ kind, name }) => {
      const file = kind === "custom" ? `../custom/tools/${name}.ts` : `./operations/${name}.ts`;
      return member(name, `() => import(${literal(file)})`);
    });
  const members = [
    ...Object.entries(api).map(([key, value]) =>
      member(key, TABLES.has(key) && typeof value === "object" ? lines(printMembers(value)) : literal(value)),
    ),
    "version: manifest.version",
    "catalog",
    'replyShapes: () => import("./reply-shapes.json", { with: { type: "json" } })',
    `tools: ${lines(loaders)}`,
  ];
  return sourceFile(
    "the overlay",
    [
      [["type Api"], "opmint/runtime"],
      ["manifest", "../../package.json"],
      ["catalog", "./catalog.json"],
    ],
    [`const api: Api = ${lines(members)};`, "export default api;"],
  );
}

/** Spares the compiler from inferring a type for each tool in a large JSON file. */
export function jsonDeclaration(type: string): string {
  return sourceFile(
    "the overlay",
    [[[`type ${type}`], "opmint/runtime"]],
    [`declare const value: ${type};\nexport default value;`],
  );
}

const HELPERS = `type Operations = keyof operations;
type Params<Name extends Operations> = operations[Name]["parameters"];
type Content<Request> = Request extends { content: infer Media } ? Media[keyof Media] : never;

export type Path<Name extends Operations> = NonNullable<Params<Name>["path"]>;
export type Query<Name extends Operations> = NonNullable<Params<Name>["query"]>;
export type Header<Name extends Operations> = NonNullable<Params<Name>["header"]>;
export type Cookie<Name extends Operations> = NonNullable<Params<Name>["cookie"]>;
export type Body<Name extends Operations> = Content<operations[Name]["requestBody"]>;

/** A named schema as replies hold it. With \`Input\` after its name, as requests take it. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];`;

const SAME = `type Filled<T> = T extends object ? { [K in keyof T]-?: Filled<T[K]> } : T;
type Mutual<A, B> = [A, B] extends [B, A] ? true : false;

/** True only if the schema and the type have the same values and, at every depth, the same optional keys. */
export type Same<S extends z.core.$ZodType, T> =
  Mutual<z.output<S>, T> extends true ? Mutual<Filled<z.output<S>>, Filled<T>> : false;`;

export function apiFile(): string {
  return sourceFile(
    "the document",
    [
      [["operationsOf"], "opmint/runtime"],
      ["type * as z", "zod"],
      [["type components", "type operations", "type paths"], "./types.ts"],
    ],
    ["export const operation = operationsOf<paths>();", HELPERS, SAME],
  );
}
