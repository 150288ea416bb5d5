import { SchemaReader } from "../document/schemas.ts";
import type { Document, Schema as Raw } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { Normaliser } from "../schema/normaliser.ts";
import { Composition } from "../schema/parts.ts";
import { regexFault } from "../schema/patterns.ts";
import { type Path, Problems } from "../util/problems.ts";
import { didYouMean } from "../util/suggest.ts";
import type { Readers } from "./endpoint.ts";

export interface DocumentReaders extends Readers {
  document: Document;
  composition: Composition;
}

/** What every step of building the model reads from. */
export interface Context extends DocumentReaders {
  overlay: Overlay;
}

export function createReaders(document: Document, problems: Problems): DocumentReaders {
  const composition = new Composition(document);
  return {
    document,
    composition,
    problems,
    requests: new Normaliser(composition, "request", problems),
    replies: new Normaliser(composition, "reply", problems),
  };
}

const CHOICES_SHOWN = 12;

/** Reports an entry that names something which does not exist, and says whether it does. */
export function checkKnown(problems: Problems, at: Path, what: string, name: string, known: Iterable<string>): boolean {
  const names = [...known];
  if (names.includes(name)) return true;
  const listed = names.length > 0 && names.length <= CHOICES_SHOWN ? `Use one of: ${names.join(", ")}.` : undefined;
  problems.overlay(at, `\`${name}\` is not ${what}`, didYouMean(name, names) ?? listed ?? "Correct it or remove it.");
  return false;
}

export function checkRegexes(problems: Problems, at: Path, sources: readonly string[] = []): void {
  for (const [index, source] of sources.entries()) {
    const fault = regexFault(source) ?? (new RegExp(source).test("") ? "it matches empty text" : undefined);
    if (fault) problems.overlay([...at, index], fault, "Write a JavaScript regular expression, without slashes.");
  }
}

/** A JSON Schema written in the overlay. What would be a warning in a document is an error here. */
export function overlaySchemaAt({ document, problems }: Context, at: Path, written: unknown): Raw {
  const own = new Problems();
  const raw = new SchemaReader(document.components.schemas, own).read(written, "the overlay");
  for (const { message, subjects } of own.warnings) problems.overlay(at, `${message}: ${subjects.join(", ")}`);
  return raw;
}
