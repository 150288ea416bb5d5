/** A fault in the package being built. Its message is for the user. */
export class BuildError extends Error {}
