import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { generatorRoot } from "../build/installation.ts";

const helpers = { json: (value: unknown): string => JSON.stringify(value) };

/** Nothing is escaped for HTML: a template names the escape that each place needs. A missing value is an error. */
export function render(template: string, values: object): string {
  const source = readFileSync(join(generatorRoot, "dist", "templates", `${template}.hbs`), "utf8");
  return Handlebars.compile(source, { noEscape: true, strict: true })(values, { helpers });
}
