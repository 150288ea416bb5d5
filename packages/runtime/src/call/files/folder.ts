// Files by path: a caller's folder, uploads from it, and replies saved in it.
import { Failure } from "../../contract/failure.ts";
import type { Files, StoredFile } from "../../host/files.ts";
import { getVariableName } from "../../settings/variables.ts";
import { sha256 } from "../../util/hash.ts";
import { type Caller, LOCAL_CALLER, type Scope, TOKEN_CALLER } from "../scope.ts";

/** Where there is only one caller, the whole folder is theirs. */
const SOLE_CALLERS = [LOCAL_CALLER.id, TOKEN_CALLER.id];

/** A digest, because an id may hold any character, and a disk may ignore letter case. */
async function nameSubfolder({ id }: Caller): Promise<string | undefined> {
  if (SOLE_CALLERS.includes(id)) return undefined;
  const digest = await sha256(id, "hex");
  return `callers/${digest.slice(0, 32)}`;
}

/** The files that this call may use. */
export async function openFiles({ runtime, caller }: Scope): Promise<Files> {
  if (runtime.openFolder) return runtime.openFolder(await nameSubfolder(caller));
  const variable = getVariableName(runtime.api, "FILES_DIR");
  throw new Failure(
    "forbidden",
    `Files cannot be used by path until the person who runs this server sets ${variable}.`,
  );
}

/** For a step that comes before the request. */
export function beforeSending<Value>(step: Promise<Value>): Promise<Value> {
  return step.catch((error: unknown) => {
    throw error instanceof Failure ? new Failure(error.reason, `Nothing was sent. ${error.message}`) : error;
  });
}

export async function readWhole(file: StoredFile): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of file.read()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** A whole file as UTF-8, without its byte order mark. It may be as large as a reply. */
export async function readTextFile(scope: Scope, path: string): Promise<string> {
  const { api, settings } = scope.runtime;
  const file = await (await openFiles(scope)).find(path);
  const name = `The file ${JSON.stringify(file.path)}`;
  if (file.size > settings.MAX_RESPONSE_BYTES) {
    const limit = `${getVariableName(api, "MAX_RESPONSE_BYTES")} is ${settings.MAX_RESPONSE_BYTES}`;
    throw new Failure("too-large", `${name} has ${file.size} bytes, too many to read as text (${limit}).`);
  }
  const bytes = await readWhole(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Failure("invalid", `${name} is not text in UTF-8.`);
  }
}

export function refuseLargeFile({ runtime: { api, settings } }: Scope, subject: string): Failure {
  const limit = `${settings.MAX_FILE_BYTES} bytes (${getVariableName(api, "MAX_FILE_BYTES")})`;
  return new Failure("too-large", `${subject} is over the limit for files, ${limit}.`);
}

/** Writes a new file, less the secrets that the server knows. */
export async function writeTextFile(
  scope: Scope,
  path: string,
  text: string,
): Promise<{ path: string; bytes: number }> {
  const bytes = Buffer.from(scope.redactor.text(text));
  if (bytes.length > scope.runtime.settings.MAX_FILE_BYTES) throw refuseLargeFile(scope, "The text");
  const file = await (await openFiles(scope)).create(path);
  try {
    await file.write(bytes);
    await file.keep();
    return { path: file.path, bytes: bytes.length };
  } finally {
    await file.discard();
  }
}
