import { createRequire } from "node:module";
import type {
  ExportAssignmentStructure,
  ImportDeclarationStructure,
  Project,
  StatementStructures,
  TypeAliasDeclarationStructure,
  VariableStatementStructure,
  WriterFunction,
} from "ts-morph";
import { commentText } from "./literal.ts";

// Loaded on first use, and with `require`: importing CommonJS first scans all of it for exports, which doubles the time.
const require = createRequire(import.meta.url);
const loadTsMorph = (): typeof import("ts-morph") => require("ts-morph");

export type Import = Omit<ImportDeclarationStructure, "kind">;

/** A declaration, or the text of an expression that stands as a statement. */
export type Statement = StatementStructures | string;

export interface SourceFile {
  /** What the file's first line says that it was generated from. */
  origin: string;
  /** In the order that Biome wants. One that names nothing is left out. */
  imports: Import[];
  /** Groups of statements, which blank lines part. */
  sections: Statement[][];
}

export const IMPORT_ZOD: Import = { namespaceImport: "z", moduleSpecifier: "zod" };

export function importNames(moduleSpecifier: string, values: readonly string[], types: readonly string[] = []): Import {
  const isTypeOnly = values.length === 0;
  const namedImports = [
    ...values.map((name) => ({ name })),
    ...types.map((name) => ({ name, isTypeOnly: !isTypeOnly })),
  ].sort((a, b) => a.name.localeCompare(b.name, "en"));
  return { moduleSpecifier, namedImports, isTypeOnly };
}

export function importJson(defaultImport: string, moduleSpecifier: string): Import {
  return { defaultImport, moduleSpecifier, attributes: [{ name: "type", value: "json" }] };
}

interface Constant {
  name: string;
  type?: string;
  /** Left out, the constant is only declared. */
  initializer?: string;
  isExported?: boolean;
}

export function declareConstant({ isExported = false, ...declaration }: Constant): VariableStatementStructure {
  const { StructureKind, VariableDeclarationKind } = loadTsMorph();
  return {
    kind: StructureKind.VariableStatement,
    declarationKind: VariableDeclarationKind.Const,
    isExported,
    hasDeclareKeyword: declaration.initializer === undefined,
    declarations: [declaration],
  };
}

export function declareType(alias: Omit<TypeAliasDeclarationStructure, "kind">): TypeAliasDeclarationStructure {
  return { kind: loadTsMorph().StructureKind.TypeAlias, ...alias };
}

export function exportDefault(expression: string): ExportAssignmentStructure {
  return { kind: loadTsMorph().StructureKind.ExportAssignment, isExportEquals: false, expression };
}

export function exportNothing(): StatementStructures {
  return { kind: loadTsMorph().StructureKind.ExportDeclaration, namedExports: [] };
}

function namesNothing({ namedImports }: Import): boolean {
  return Array.isArray(namedImports) && namedImports.length === 0;
}

let project: Project | undefined;

/** A TypeScript file, not yet formatted. It is printed from one structure, since each `add…` call would parse it again. */
export function printSourceFile({ origin, imports, sections }: SourceFile): string {
  const { Project, StructureKind } = loadTsMorph();
  const statements: (Statement | WriterFunction)[] = [`// Generated from ${commentText(origin)}. Do not edit.`];
  for (const declaration of imports) {
    if (!namesNothing(declaration)) statements.push({ kind: StructureKind.ImportDeclaration, ...declaration });
  }
  for (const section of sections) statements.push((writer) => writer.blankLineIfLastNot(), ...section);

  project ??= new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  const file = project.createSourceFile("generated.ts", { statements }, { overwrite: true });
  const text = file.getFullText();
  project.removeSourceFile(file);
  return text;
}
