import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import swagger2openapi from "swagger2openapi";
import { startGitea } from "../../examples/gitea/test/gitea.ts";
import { findProgram } from "../../test/support/programs.ts";
import { bench, root, workDir } from "./tools.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Converted once, because not every peer reads Swagger 2.0. */
async function gitea() {
  const program = findProgram("GITEA_BIN", "gitea");
  if (!program) return undefined;
  const server = await startGitea(program);
  const swagger = await (await fetch(`${server.url}/swagger.v1.json`)).json().finally(server.stop);
  return (await swagger2openapi.convertObj(swagger, { patch: true, warnOnly: true })).openapi;
}

const SOURCES = {
  Gotify: () => readJson(join(root, "specs/gotify/gotify.openapi.json")),
  Gitea: gitea,
  GitHub: () => readJson(join(bench, "node_modules/@octokit/openapi/generated/api.github.com.json")),
};

export const DOCUMENT_NAMES = Object.keys(SOURCES);

/** Writes a document for every contender to read, with the loopback upstream as its only server. */
export function stage(name, document, url) {
  const operations = Object.values(document.paths).flatMap((item) =>
    Object.values(item).filter((entry) => entry.responses),
  );
  for (const holder of [...Object.values(document.paths), ...operations]) delete holder.servers;
  const file = join(workDir(name), "openapi.json");
  writeFileSync(file, JSON.stringify({ ...document, servers: [{ url }] }));
  return { name, file, url, operations: operations.length };
}

export async function loadDocument(name, url) {
  const document = await SOURCES[name]();
  return document && stage(name, document, url);
}

/** Gotify's document with its paths repeated under `count` prefixes. */
export function multiplied(count, url) {
  const document = SOURCES.Gotify();
  const copies = Array.from({ length: count }, (_, copy) =>
    Object.entries(document.paths).map(([path, item]) => [
      `/v${copy}${path}`,
      JSON.parse(JSON.stringify(item).replace(/"operationId":"/g, `$&v${copy}_`)),
    ]),
  );
  return stage(`Gotify-x${count}`, { ...document, paths: Object.fromEntries(copies.flat()) }, url);
}
