import { SchemaReader } from "../document/schemas.ts";
import type { Document, Schema as RawSchema } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { Normaliser } from "../schema/normaliser.ts";
import { Composition } from "../schema/parts.ts";
import { regexFault } from "../schema/patterns.ts";
import { type Path, Problems } from "../util/problems.ts";
import { didYouMean } from "../util/suggest.ts";

/** Reads a document's schemas. Requests and replies each have a normaliser, because they hold different properties. */
export interface Readers {
  requests: Normaliser;
  replies: Normaliser;
  problems: Problems;
}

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

/** Whether `name` is among the `known` ones. If not, the entry is reported with the nearest name or the choices. */
export function checkKnown(problems: Problems, at: Path, what: string, name: string, known: Iterable<string>): boolean {
  const names = [...known];
  if (names.includes(name)) return true;
  problems.overlay(at, `\`${name}\` is not ${what}`, suggestKnownName(name, names));
  return false;
}

function suggestKnownName(name: string, known: string[]): string {
  const suggestion = didYouMean(name, known);
  if (suggestion) return suggestion;
  if (known.length > 0 && known.length <= CHOICES_SHOWN) return `Use one of: ${known.join(", ")}.`;
  return "Correct it or remove it.";
}

export function checkRegexes(problems: Problems, at: Path, sources: readonly string[] = []): void {
  for (const [index, source] of sources.entries()) {
    let fault = regexFault(source);
    if (!fault && new RegExp(source).test("")) fault = "it matches empty text";
    if (fault) problems.overlay([...at, index], fault, "Write a JavaScript regular expression, without slashes.");
  }
}

/** Reads a JSON Schema written in the overlay. What would be a warning in a document is an error here. */
export function readOverlaySchema({ document, problems }: Context, at: Path, written: unknown): RawSchema {
  const schemaProblems = new Problems();
  const raw = new SchemaReader(document.components.schemas, schemaProblems).read(written, "the overlay");
  for (const { message, subjects } of schemaProblems.warnings) {
    problems.overlay(at, `${message}: ${subjects.join(", ")}`);
  }
  return raw;
}
