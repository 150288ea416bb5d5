import type * as z from "zod";

/** Remembers one result for each pair of a schema and a value. Objects count by identity. */
export class Memo<Result> {
  readonly #bySchema = new Map<z.core.$ZodType, Map<unknown, Result>>();

  /** A schema that leads back to itself on the same value gets `meanwhile`, which ends the loop. */
  recall(schema: z.core.$ZodType, value: unknown, meanwhile: Result, compute: () => Result): Result {
    const results = this.#bySchema.get(schema) ?? new Map<unknown, Result>();
    this.#bySchema.set(schema, results);
    const known = results.get(value);
    if (known !== undefined) return known;
    results.set(value, meanwhile);
    const result = compute();
    results.set(value, result);
    return result;
  }
}
