import type { Route } from "../../contract/operation.ts";
import type { HttpReply } from "../../host/transport.ts";
import { valueAt } from "../../util/paths.ts";
import { decodePayload } from "./payload.ts";

/** Some APIs answer 200 to everything, and tell a failure by a field of the body. */
export function reportsFailure({ failsWhen }: Route, reply: HttpReply): boolean {
  if (!failsWhen) return false;
  const payload = decodePayload(reply);
  if (payload.kind !== "json") return false;
  const flag = valueAt(payload.value, failsWhen.field);
  return failsWhen.is.some((value) => value === flag);
}
