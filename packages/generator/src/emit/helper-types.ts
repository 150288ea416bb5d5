// `api.ts`: what the operations and hand-written code use to name the document's types.

import {
  declareConstant,
  declareType,
  IMPORT_ZOD,
  importNames,
  printSourceFile,
  type Statement,
} from "./source-file.ts";

const BY_OPERATION = [{ name: "Name", constraint: "Operations" }];

function declareLookups(): Statement[] {
  return [
    declareType({ name: "Operations", type: "keyof operations" }),
    declareType({ name: "Params", typeParameters: BY_OPERATION, type: 'operations[Name]["parameters"]' }),
    declareType({
      name: "Content",
      typeParameters: ["Request"],
      type: "Request extends { content: infer Media } ? Media[keyof Media] : never",
    }),
  ];
}

function declareRequestParts(): Statement[] {
  const types = {
    Path: 'NonNullable<Params<Name>["path"]>',
    Query: 'NonNullable<Params<Name>["query"]>',
    Header: 'NonNullable<Params<Name>["header"]>',
    Cookie: 'NonNullable<Params<Name>["cookie"]>',
    Body: 'Content<operations[Name]["requestBody"]>',
  };
  return Object.entries(types).map(([name, type]) =>
    declareType({ name, type, typeParameters: BY_OPERATION, isExported: true }),
  );
}

function declareSchema(): Statement {
  return declareType({
    docs: ["A named schema as replies hold it. With `Input` after its name, as requests take it."],
    name: "Schema",
    typeParameters: [{ name: "Name", constraint: 'keyof components["schemas"]' }],
    type: 'components["schemas"][Name]',
    isExported: true,
  });
}

function declareComparisons(): Statement[] {
  return [
    declareType({
      name: "Filled",
      typeParameters: ["T"],
      type: "T extends object ? { [K in keyof T]-?: Filled<T[K]> } : T",
    }),
    declareType({ name: "Mutual", typeParameters: ["A", "B"], type: "[A, B] extends [B, A] ? true : false" }),
  ];
}

function declareSame(): Statement {
  return declareType({
    docs: ["True only if the schema and the type have the same values and, at every depth, the same optional keys."],
    name: "Same",
    typeParameters: [{ name: "S", constraint: "z.core.$ZodType" }, "T"],
    type: "Mutual<z.output<S>, T> extends true ? Mutual<Filled<z.output<S>>, Filled<T>> : false",
    isExported: true,
  });
}

export function printApiFile(): string {
  return printSourceFile({
    origin: "the document",
    imports: [
      importNames("opmint/runtime", ["operationsOf"]),
      { ...IMPORT_ZOD, isTypeOnly: true },
      importNames("./types.ts", [], ["components", "operations", "paths"]),
    ],
    sections: [
      [declareConstant({ name: "operation", initializer: "operationsOf<paths>()", isExported: true })],
      declareLookups(),
      declareRequestParts(),
      [declareSchema()],
      declareComparisons(),
      [declareSame()],
    ],
  });
}
