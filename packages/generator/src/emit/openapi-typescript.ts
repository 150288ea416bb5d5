import { createRequire } from "node:module";
import type { OpenAPI3 } from "openapi-typescript";
import { quoted } from "./literal.ts";
import { sourceFile } from "./source-file.ts";
import { RUNTIME_TYPES } from "./type-view.ts";

const require = createRequire(import.meta.url);

/** The only place that calls openapi-typescript. */
export function typesFile(view: OpenAPI3): string {
  const { transformSchema, astToString, NEVER, tsLiteral }: typeof import("openapi-typescript") = require("openapi-typescript");
  return "";
}
