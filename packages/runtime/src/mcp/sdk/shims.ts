// The bundle puts this in place of the SDK's own platform module, which loads Ajv on every start.

const { process } = globalThis;

export { process };

/** The SDK validates JSON Schema only in `elicitInput` and `fromJsonSchema`, and the runtime calls neither. */
export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("This bundle has no JSON Schema validator.");
  }
}
