/** GitHub's document, among the largest in use, is about 12 MB in one file with no aliases. */
export const LIMITS = {
  /** Of all a document's files together. */
  bytes: 100_000_000,
  files: 10_000,
  depth: 200,
  /** In a chain of schemas that each refer to the next. */
  references: 2_000,
  /** The same, with no property or item between. */
  composedReferences: 200,
  /** Values that YAML aliases add to a file when they are written out. */
  aliasedValues: 2_000_000,
  downloadSeconds: 60,
} as const;
