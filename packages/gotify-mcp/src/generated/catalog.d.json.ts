// Generated from the overlay. Do not edit.
import type { Catalog } from "opmint/runtime";

declare const value: Catalog;
export default value;
