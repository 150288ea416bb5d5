// Generated from the overlay. Do not edit.
import type { ReplyShapes } from "opmint/runtime";

declare const value: ReplyShapes;
export default value;
