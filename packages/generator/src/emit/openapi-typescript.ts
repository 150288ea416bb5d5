import { createRequire } from "node:module";
import type { astToString, GlobalContext, transformSchema } from "openapi-typescript";
import { sourceFile } from "./source-file.ts";

const require = createRequire(import.meta.url);

// The library's entry point validates and bundles with Redocly, which takes longer than the types themselves.
// The view needs neither, so the transform is loaded alone.
type Options = Omit<GlobalContext, "redoc">;
type Transform = (view: object, options: Options) => ReturnType<typeof transformSchema>;

function optionsOf(): Options {
  return {
    additionalProperties: false,
    alphabetize: false,
    arrayLength: false,
    conditionalEnums: false,
    dedupeEnums: false,
    defaultNonNullable: false,
    discriminators: { objects: {}, refsHandled: [] },
    emptyObjectsUnknown: false,
    enum: false,
    enumValues: false,
    excludeDeprecated: false,
    exportType: false,
    generatePathParams: false,
    immutable: false,
    injectFooter: [],
    makePathsEnum: false,
    pathParamsAsTypes: false,
    postTransform: undefined,
    propertiesRequiredByDefault: false,
    readWriteMarkers: false,
    resolve: () => undefined,
    rootTypes: false,
    rootTypesKeepCasing: false,
    rootTypesNoSchemaPrefix: false,
    silent: true,
    transform: undefined,
    transformProperty: undefined,
  };
}

/** The only place that calls openapi-typescript. `runtimeTypes` are the names that the view takes from the runtime. */
export function typesFile(view: object, runtimeTypes: readonly string[]): string {
  const transform: Transform = require("openapi-typescript/dist/transform/index.cjs");
  const printer: { astToString: typeof astToString } = require("openapi-typescript/dist/lib/ts.cjs");
  const code = printer.astToString(transform(view, optionsOf()), { formatOptions: { removeComments: true } });
  const head = sourceFile("the document", [[runtimeTypes.map((name) => `type ${name}`), "opmint/runtime"]], []);
  return `${head}\n${code}`;
}
