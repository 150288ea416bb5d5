import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import * as escapes from "../util/escapes.ts";
import { generatorRoot } from "../util/installation.ts";

const helpers = { ...escapes };

/**
 * Renders each path's template from `templates/<folder>/`. Nothing is escaped for HTML: a template names the escape
 * that each place needs. A missing value is an error.
 */
export function render(folder: string, paths: readonly string[], values: object): [path: string, text: string][] {
  return paths.map((path) => {
    // npm gives some dot files a meaning when it packs, so a template's name has no leading dot.
    const template = join(generatorRoot, "dist", "templates", folder, `${path.replace(/^\./, "")}.hbs`);
    const source = readFileSync(template, "utf8");
    return [path, Handlebars.compile(source, { noEscape: true, strict: true })(values, { helpers })];
  });
}
