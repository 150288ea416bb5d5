import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { mimes } from "mrmime";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Content, Result } from "../present/result.ts";
import { shorten } from "../search/summary.ts";
import { toJson } from "../util/json.ts";
import { getErrorCode, UsageError } from "./exit.ts";
import { layOut } from "./table.ts";
import { outputWidth, print, remark } from "./terminal.ts";

/** How the person wants the answer. */
export interface OutputOptions {
  tool: CatalogTool;
  isJson: boolean;
  /** `--output`. */
  path: string | undefined;
  /** Fields were picked, so all of them are shown. */
  isPicked: boolean;
  fieldsFlag: string;
}

/** Checked before the call, since a write's answer may not be had twice. */
export function checkOutput(path: string | undefined): void {
  if (path === undefined) return;
  if (path === "-") {
    if (process.stdout.isTTY) throw new UsageError("Raw output is not sent to a terminal. Pipe it, or name a file.");
    return;
  }
  const refusal = (why: string): UsageError => new UsageError(`Cannot write to ${JSON.stringify(path)} (${why}).`);
  if (!path || (existsSync(path) && statSync(path).isDirectory())) throw refusal("name a file");
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw refusal(getErrorCode(error));
  }
}

function extractBinary(content: Exclude<Content, { type: "text" }>): { mimeType: string; content_base64: string } {
  return content.type === "image"
    ? { mimeType: content.mimeType, content_base64: content.data }
    : { mimeType: content.resource.mimeType, content_base64: content.resource.blob };
}

function findUnusedPath(name: string, mimeType: string): string {
  const extension = Object.keys(mimes).find((key) => mimes[key] === mimeType) ?? "bin";
  let path = `${name}.${extension}`;
  for (let count = 2; existsSync(path); count++) path = `${name}-${count}.${extension}`;
  return path;
}

export function reportSaved(path: string, bytes: number): void {
  remark(`Saved ${bytes} bytes to ${path}.`);
}

function save(path: string, bytes: Buffer, { danger }: CatalogTool): boolean {
  try {
    writeFileSync(path, bytes, { mode: danger === "credential" ? 0o600 : 0o666 });
    reportSaved(path, bytes.length);
    return true;
  } catch (error) {
    remark(`The call succeeded, but ${JSON.stringify(path)} cannot be written (${getErrorCode(error)}).`);
    return false;
  }
}

function printTable(data: unknown, { tool, isPicked, fieldsFlag }: OutputOptions): void {
  // A write's answer may hold what is shown only once.
  const isWhole = isPicked || tool.danger !== "read";
  const { text, hiddenColumns, isCut } = layOut(data, isWhole ? Number.POSITIVE_INFINITY : outputWidth());
  print(text);
  const losses: string[] = [];
  if (hiddenColumns.length) losses.push(`Columns not shown: ${shorten(hiddenColumns.join(", "), 160)}.`);
  if (isCut) losses.push("Long values are cut.");
  if (losses.length) remark(`${losses.join(" ")} Use ${fieldsFlag} or --json to see them.`);
}

function deliverBinary(answer: Exclude<Content, { type: "text" }>, { tool, isJson, path }: OutputOptions): boolean {
  const binary = extractBinary(answer);
  const bytes = Buffer.from(binary.content_base64, "base64");
  if (path !== undefined && path !== "-") return save(path, bytes, tool);
  if (path === undefined && isJson) {
    print(toJson(binary));
    return true;
  }
  if (process.stdout.isTTY) return save(findUnusedPath(tool.name, binary.mimeType), bytes, tool);
  process.stdout.write(bytes);
  return true;
}

function deliverText(answer: string, data: unknown, options: OutputOptions): boolean {
  const { tool, isJson, path } = options;
  const text = isJson && data === undefined ? toJson(answer) : answer;
  if (path === "-") {
    process.stdout.write(text);
    return true;
  }
  if (path !== undefined && save(path, Buffer.from(text), tool)) return true;

  // Also when saving has failed, so that the answer is not lost.
  if (isJson || data === undefined) print(text);
  else printTable(data, options);
  return path === undefined;
}

/** Gives a successful call's answer to the person. False if it could not be saved. */
export function deliver({ content: [answer], data }: Result, options: OutputOptions): boolean {
  if (!answer) return true;
  return answer.type === "text" ? deliverText(answer.text, data, options) : deliverBinary(answer, options);
}
