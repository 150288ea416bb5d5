// The bundle gives the SDK this in place of zod. The SDK builds hundreds of schemas before it answers, and a
// connection uses few of them. Here each is built when it is first used.
import * as z from "zod";

/** Methods that only derive one schema from another, and so can wait too. */
const DERIVING = new Set<PropertyKey>([
  ...["optional", "nullable", "default", "catch", "array", "or", "and", "pipe", "transform"],
  ...["extend", "merge", "omit", "pick", "partial", "strict", "loose", "passthrough", "catchall"],
  ...["int", "min", "max", "nonnegative", "regex", "refine", "superRefine", "check"],
  ...["url", "startsWith", "overwrite", "describe", "meta"],
]);

function deferred(build: () => object): object {
  let built: object | undefined;
  const real = (): object => (built ??= build());
  const traps: ProxyHandler<object> = {
    has: (_, key) => key in real(),
    get(_, key): unknown {
      if (DERIVING.has(key))
        return (...args: unknown[]) => deferred(() => Reflect.get(real(), key).apply(real(), args));
      const member: unknown = Reflect.get(real(), key);
      const value = typeof member === "function" ? member.bind(real()) : member;
      Object.defineProperty(facade, key, { value });
      return value;
    },
  };
  // The proxy is only the prototype, so a member that was read once costs no trap on any later message.
  const facade: object = Object.create(new Proxy({}, traps));
  return facade;
}

function deferring<Args extends unknown[]>(factory: (...args: Args) => object): (...args: Args) => object {
  return (...args) => deferred(() => factory(...args));
}

// An SDK that uses a name missing here fails the build.
export const any = deferring(z.any);
export const array = deferring(z.array);
export const boolean = deferring(z.boolean);
export const discriminatedUnion = deferring(z.discriminatedUnion);
export const email = deferring(z.email);
export const intersection = deferring(z.intersection);
export const lazy = deferring(z.lazy);
export const literal = deferring(z.literal);
export const looseObject = deferring(z.looseObject);
export const number = deferring(z.number);
export const object = deferring(z.object);
export const optional = deferring(z.optional);
export const preprocess = deferring(z.preprocess);
export const record = deferring(z.record);
export const string = deferring(z.string);
export const union = deferring(z.union);
export const unknown = deferring(z.unknown);
export const url = deferring(z.url);
export const iso = { date: deferring(z.iso.date), datetime: deferring(z.iso.datetime) };
const enumeration = deferring(z.enum);
const nothing = deferring(z.null);

export { clone, coerce, NEVER, safeParse, toJSONSchema, ZodIssueCode } from "zod";
export { enumeration as enum, nothing as null };
