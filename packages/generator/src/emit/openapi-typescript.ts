import { createRequire } from "node:module";
import { join } from "node:path";
import type { astToString, GlobalContext, transformSchema } from "openapi-typescript";
import { generatorRoot } from "../util/installation.ts";
import { fingerprint } from "../util/values.ts";
import { importNames, printSourceFile } from "./source-file.ts";

const require = createRequire(import.meta.url);

type Options = Omit<GlobalContext, "redoc">;

/** The part of openapi-typescript that `scripts/build.mjs` bundles. */
interface Library {
  transform(view: object, options: Options): ReturnType<typeof transformSchema>;
  astToString: typeof astToString;
}

function createOptions(): Options {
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

/** The library percent-decodes every name that it passes and throws on a bare `%`, so such names go through masked. */
function maskPercentSigns(view: object): { view: object; unmask(code: string): string } {
  const originals = new Map<string, string>();
  const text = JSON.stringify(view).replace(/"(?:[^"\\]|\\.)*"/g, (string) => {
    if (!string.includes("%")) return string;
    const mask = `"mask ${fingerprint(string, 32)}"`;
    originals.set(mask, string);
    return mask;
  });
  const unmask = (code: string): string => code.replace(/"mask \w{32}"/g, (mask) => originals.get(mask) ?? mask);
  return { view: originals.size > 0 ? JSON.parse(text) : view, unmask };
}

/** The only place that calls openapi-typescript. `runtimeTypes` are the names that the view takes from the runtime. */
export function printTypesFile(given: object, runtimeTypes: readonly string[]): string {
  const { view, unmask } = maskPercentSigns(given);
  const library: Library = require(join(generatorRoot, "dist", "openapi-typescript", "index.cjs"));
  const code = library.astToString(library.transform(view, createOptions()), {
    formatOptions: { removeComments: true },
  });
  const imports = [importNames("opmint/runtime", [], runtimeTypes)];
  const head = printSourceFile({ origin: "the document", imports, sections: [] });
  return `${head}\n${unmask(code)}`;
}
