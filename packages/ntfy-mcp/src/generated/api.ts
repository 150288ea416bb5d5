// Generated from the document. Do not edit.
import { operationsOf } from "opmint/runtime";
import type * as z from "zod";
import type { components, operations, paths } from "./types.ts";

export const operation = operationsOf<paths>();

type Operations = keyof operations;
type Params<Name extends Operations> = operations[Name]["parameters"];
type Content<Request> = Request extends { content: infer Media } ? Media[keyof Media] : never;

export type Path<Name extends Operations> = NonNullable<Params<Name>["path"]>;
export type Query<Name extends Operations> = NonNullable<Params<Name>["query"]>;
export type Header<Name extends Operations> = NonNullable<Params<Name>["header"]>;
export type Cookie<Name extends Operations> = NonNullable<Params<Name>["cookie"]>;
export type Body<Name extends Operations> = Content<operations[Name]["requestBody"]>;

/** A named schema as replies hold it. With `Input` after its name, as requests take it. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

type Filled<T> = T extends object ? { [K in keyof T]-?: Filled<T[K]> } : T;
type Mutual<A, B> = [A, B] extends [B, A] ? true : false;

/** True only if the schema and the type have the same values and, at every depth, the same optional keys. */
export type Same<S extends z.core.$ZodType, T> =
  Mutual<z.output<S>, T> extends true ? Mutual<Filled<z.output<S>>, Filled<T>> : false;
