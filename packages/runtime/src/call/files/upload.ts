import { listPathFiles, type PathFile, type StoredFile } from "../../contract/path-file.ts";
import type { Scope } from "../scope.ts";
import { beforeSending, openFiles, readWhole, refuseLargeFile } from "./folder.ts";

async function locate(scope: Scope, path: string): Promise<StoredFile> {
  const files = await openFiles(scope);
  const stored = await files.find(path);
  if (stored.size <= scope.runtime.settings.MAX_FILE_BYTES) return stored;
  throw refuseLargeFile(scope, `The file ${JSON.stringify(stored.path)}`);
}

/** Finds each file that `value` names by path. One that was found earlier stays the version that it was. */
export async function findUploads(scope: Scope, value: unknown): Promise<PathFile[]> {
  const files = listPathFiles(value);
  for (const file of files) {
    if (!file.stored) file.attach(await beforeSending(locate(scope, file.path)));
  }
  return files;
}

/** Hand-written code may look inside its files, so it gets the content of as many as a reply's size allows. */
export async function loadUploads(scope: Scope, value: unknown): Promise<void> {
  // A command's own files come already found, and a tool may read those whatever their size.
  const fromCommand = listPathFiles(value).filter(({ stored }) => stored);
  let room = scope.runtime.settings.MAX_RESPONSE_BYTES;
  for (const file of await findUploads(scope, value)) {
    const stored = file.requireStored();
    if (stored.size > room && !fromCommand.includes(file)) continue;
    room -= stored.size;
    file.hold(await beforeSending(readWhole(stored)));
  }
}

/** Refuses a file that has changed since it was shown, before any byte of the request leaves. */
export async function checkUploads(scope: Scope, value: unknown): Promise<void> {
  for (const file of await findUploads(scope, value)) {
    const chunks = file.requireStored().read()[Symbol.asyncIterator]();
    await beforeSending(chunks.next());
    await chunks.return?.();
  }
}
