import type { Model } from "../model/types.ts";
import { DataWriter } from "./data.ts";
import { lines, literal, member } from "./literal.ts";
import { declareConstant, exportDefault, importJson, importNames, printSourceFile } from "./source-file.ts";

const TABLES = ["defaults", "rename", "settingAliases", "reasonCodes", "credentials", "toolsets"];

export function printIndexFile({ api, tools }: Model): string {
  const loaders = tools
    .filter(({ catalog }) => catalog)
    .map(({ kind, name }) => {
      const file = kind === "custom" ? `../custom/tools/${name}.ts` : `./operations/${name}.ts`;
      return member(name, `() => import(${literal(file)})`);
    });
  const data = new DataWriter();
  const members = [
    ...data.writeMembers(api, TABLES),
    "version: manifest.version",
    "catalog",
    'replyShapes: () => import("./reply-shapes.json", { with: { type: "json" } })',
    'replyTypes: () => import("./reply-types.json", { with: { type: "json" } })',
    `tools: ${lines(loaders)}`,
  ];
  return printSourceFile({
    origin: "the overlay",
    imports: [
      importNames("opmint/runtime", [...data.runtimeImports], ["Api"]),
      importJson("manifest", "../../package.json"),
      importJson("catalog", "./catalog.json"),
    ],
    sections: [[declareConstant({ name: "api", type: "Api", initializer: lines(members) })], [exportDefault("api")]],
  });
}

/** Spares the compiler from inferring a type for each tool in a large JSON file. */
export function printJsonDeclaration(type: string): string {
  return printSourceFile({
    origin: "the overlay",
    imports: [importNames("opmint/runtime", [], [type])],
    sections: [[declareConstant({ name: "value", type }), exportDefault("value")]],
  });
}
