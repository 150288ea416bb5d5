import { createRequire } from "node:module";
import { commentText } from "./literal.ts";

// Loaded on first use, and with `require`: importing CommonJS first scans all of it for exports, which doubles the time.
const require = createRequire(import.meta.url);

/** Names by module, already in the order that Biome wants. `* as z` imports the whole module. */
export type Imports = [names: (string | false)[] | string | false, from: string][];

function importOf([names, from]: Imports[number]): string | undefined {
  const attributes = from.endsWith(".json") ? ' with { type: "json" }' : "";
  if (!Array.isArray(names)) return names ? `import ${names} from "${from}"${attributes};` : undefined;
  const used = names.filter((name) => typeof name === "string");
  if (used.length === 0) return undefined;
  if (!used.every((name) => name.startsWith("type "))) return `import { ${used.join(", ")} } from "${from}";`;
  return `import type { ${used.map((name) => name.slice("type ".length)).join(", ")} } from "${from}";`;
}

/** A TypeScript file, not yet formatted. Its paragraphs are code, and blank lines part them. */
export function sourceFile(origin: string, imports: Imports, paragraphs: readonly string[]): string {
  const { CodeBlockWriter }: typeof import("ts-morph") = require("ts-morph");
  const writer = new CodeBlockWriter({ indentNumberOfSpaces: 2 });
  writer.writeLine(`// Generated from ${commentText(origin)}. Do not edit.`);
  for (const line of imports.map(importOf)) writer.conditionalWriteLine(line !== undefined, line ?? "");
  for (const paragraph of paragraphs) writer.blankLine().writeLine(paragraph);
  return writer.toString();
}
