import type { ObjectSchema } from "../contract/catalog.ts";
import type { Route } from "../contract/operation.ts";
import type { Download } from "./files/download.ts";
import { type Arguments, splitBuiltIns } from "./input/built-ins.ts";
import type { Accepted } from "./reply/accepted.ts";

/** What was called, and with what. Hand-written code has only a name and a danger label for a route. */
export interface Call {
  route: Pick<Route, "name" | "danger"> & Partial<Route>;
  schema: ObjectSchema;
  args: Arguments;
  /** Takes the reply, if it is to be saved. */
  download?: Download;
  /** A resource takes no arguments, so nothing can go on where its result was cut. */
  isResource?: boolean;
  /** What the caller must know about how its arguments were read. */
  note?: string | undefined;
}

/** For a result that is shown like a read's, but that no call can continue: a resource, or what a script returns. */
export function createUnrepeatableCall(name: string): Call {
  return {
    route: { name, danger: "read" },
    schema: { type: "object", properties: {} },
    args: splitBuiltIns({}),
    isResource: true,
  };
}

/** A call that ran. Its reply is redacted and whole: no `_fields`, `truncate` or budget has touched it. */
export interface Replied {
  kind: "reply";
  call: Call;
  reply: Accepted;
}

/** A call that the gate held back. */
export interface Previewed {
  kind: "preview";
  text: string;
}

export type Invoked = Replied | Previewed;

/** The bytes that a hand-written tool may return without being cut. Only whoever shows the reply knows. */
export type MeasureRoom = (call: Call) => number;
