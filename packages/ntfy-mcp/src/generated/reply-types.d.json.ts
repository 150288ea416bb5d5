// Generated from the overlay. Do not edit.
import type { ReplyTypes } from "opmint/runtime";

declare const value: ReplyTypes;
export default value;
