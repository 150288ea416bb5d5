import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startGitea } from "../../examples/gitea/test/gitea.ts";
import { findProgram } from "../../test/support/programs.ts";
import { requireCached } from "./cache.mjs";
import { root, workDir } from "./tools.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const readGotifyDocument = () => readJson(join(root, "specs/gotify/gotify.openapi.json"));

/** Converted once, because not every peer reads Swagger 2.0. */
export async function fetchGiteaDocument(url) {
  const swagger = await (await fetch(`${url}/swagger.v1.json`)).json();
  return (await requireCached("swagger2openapi").convertObj(swagger, { patch: true, warnOnly: true })).openapi;
}

async function gitea() {
  const program = findProgram("GITEA_BIN", "gitea");
  if (!program) return undefined;
  const server = await startGitea(program);
  return fetchGiteaDocument(server.url).finally(server.stop);
}

const SOURCES = {
  Gotify: readGotifyDocument,
  Gitea: gitea,
  GitHub: () => readJson(requireCached.resolve("@octokit/openapi/generated/api.github.com.json")),
};

/** For each document, a tool without arguments under any contender's name for it, and a part of the upstream's reply. */
export const PROBES = {
  Gotify: { tool: /^(list_applications|(v0_)?get[-_]?apps)$/i, shows: "Application 0" },
  Gitea: { tool: /^get[-_]?ver(sion)?$/i, shows: "1.25.0" },
  GitHub: { tool: /^(emojis[-_/]?get|get_emojis)$/i, shows: "1f44d" },
};

export const DOCUMENT_NAMES = Object.keys(SOURCES);

/** Writes a document for every contender to read, with `url` as its only server. */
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
