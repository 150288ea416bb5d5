import type { FieldPath } from "../util/paths.ts";

/** How to tell that a target is what one of the server's own credentials stands for. */
export interface Ownership<Read> {
  credentials: readonly string[];
  /** The target's field that holds the credential, or its last characters. */
  holds?: FieldPath;
  /** A read that says who is calling. Its `field` is the `id` of the target. */
  from?: Read;
  field?: FieldPath;
  warning: string;
}

/** How to read what a call acts on, so that a question can name it. `Read` is an operation, or its name. */
export interface Target<Read> {
  /** It gets this call's path values. */
  from: Read;
  /** When that read gives a list: the path value that picks the item. */
  match?: string;
  /** The item's fields that may equal that value; the one of the same name unless given. */
  by?: readonly string[];
  /** The list starts at the item when its cursor is that value plus this. */
  cursorOffset?: number;
  /** The fields that name it. */
  name?: readonly FieldPath[];
  /** The call creates the target if it does not exist. */
  creates?: boolean;
  own?: Ownership<Read>;
}
