/** Confines paths to one folder. */
import { lstat, mkdir, realpath, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { Failure } from "../../contract/failure.ts";
import { cutText } from "../../util/text.ts";
import type { Files, NewFile, StoredFile } from "../files.ts";
import { createFile, explainFileError, findFile, type Place } from "./files.ts";

/** As it was configured, and with its links resolved. An absolute path may be written from either. */
interface Folder {
  given: string;
  real: string;
}

const MAX_PATH_LENGTH = 1024;

function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

function refuseOutside(path: string): never {
  const problem = `The path ${JSON.stringify(path)} leads outside the folder for files.`;
  throw new Failure("forbidden", `${problem} Give one inside it, such as "out/report.pdf".`);
}

const exists = (path: string): Promise<boolean> => lstat(path).then(Boolean, () => false);

/** Resolves the links in as much of a path as exists. */
export async function resolvePlace(absolute: string, shown: string): Promise<Place> {
  let existing = absolute;
  const missing: string[] = [];
  while (existing !== dirname(existing) && !(await exists(existing))) {
    missing.unshift(basename(existing));
    existing = dirname(existing);
  }
  const real = await realpath(existing).catch(() => {
    throw explainFileError(shown, { code: "ELOOP" });
  });
  return { real: join(real, ...missing), existingFolder: missing.length ? real : dirname(real), shown };
}

async function locate(folder: Folder, path: string): Promise<Place> {
  if (path.length > MAX_PATH_LENGTH || !path.trim() || /\p{Cc}/u.test(path)) {
    throw new Failure("invalid", `${JSON.stringify(cutText(path, 100))} is not a usable path.`);
  }
  // Judged by its spelling first, so that no answer tells what exists outside.
  const absolute = resolve(folder.given, path);
  const base = [folder.given, folder.real].find((one) => isInside(one, absolute)) ?? refuseOutside(path);
  const steps = relative(base, absolute);
  if (!steps || path.endsWith("/")) throw new Failure("invalid", `${JSON.stringify(path)} names a folder, not a file.`);

  const place = await resolvePlace(join(folder.real, steps), steps.replaceAll(sep, "/"));
  if (!isInside(folder.real, place.real)) refuseOutside(path);
  return place;
}

async function createIn(folder: Folder, path: string, options = {}): Promise<NewFile> {
  const place = await locate(folder, path);
  // Any other error would come again at `keep`, when a write has been sent.
  const error: unknown = await lstat(place.real).then(
    () => ({ code: "EEXIST" }),
    (found) => (found.code === "ENOENT" ? undefined : found),
  );
  if (error) throw error;
  return createFile(place, options, async () => {
    // A link may have been put in the way during a long download.
    const { real } = await locate(folder, path);
    if (real !== place.real) refuseOutside(path);
    await writeFile(real, "", { flag: "wx" });
  });
}

/** Words whatever goes wrong with one path. */
function explainErrors<Value extends StoredFile | NewFile>(path: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw explainFileError(path, error);
  });
}

export async function openFolder(root: string, subfolder = ""): Promise<Files> {
  const given = join(root, subfolder);
  if (subfolder) await mkdir(given, { recursive: true, mode: 0o700 });
  const folder = { given, real: await realpath(given) };
  return {
    find: (path) => explainErrors(path, locate(folder, path).then(findFile)),
    create: (path, options) => explainErrors(path, createIn(folder, path, options)),
  };
}
