// What is said of a reply that is too large to show.
import { Failure } from "../../contract/failure.ts";
import type { ReplyHeaders } from "../../host/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import { toJson } from "../../util/json.ts";
import type { Call } from "../invoked.ts";
import type { Accepted } from "../reply/payload.ts";
import type { Scope } from "../scope.ts";
import { readFileName } from "./file-name.ts";

/** As base64, the most that all common clients take in one result. */
const MAX_INLINE_LENGTH = 1_000_000;

export function adviseSaving({ runtime, redactor, name, interrupt }: Scope, headers: ReplyHeaders): string {
  const path = toJson(redactor.text(readFileName(headers) ?? name));
  // Only the command line can interrupt a call.
  if (interrupt) return `To save it, add --output ${path}.`;
  if (runtime.openFolder) return `To save it, call again with "_save": ${path}.`;
  const variable = getVariableName(runtime.api, "FILES_DIR");
  return `To save it, the person who runs this server must set ${variable}; then call again with "_save": ${path}.`;
}

/** A model can look at an image, but has no use for other bytes that could go to a file. */
function findInlineLimit({ runtime: { settings, openFolder } }: Scope, isImage: boolean): number {
  if (openFolder && !isImage) return settings.MAX_RESULT_BYTES;
  return Math.max(settings.MAX_RESULT_BYTES, MAX_INLINE_LENGTH);
}

/** A write's reply is never refused, since it cannot be had again. */
export function refuseLargeBinary(scope: Scope, { route }: Call, { payload, headers, status }: Accepted): void {
  if (payload.kind !== "bytes" || route.danger !== "read") return;
  const { bytes, mediaType } = payload;
  const base64Length = (bytes.length * 4) / 3;
  if (base64Length <= findInlineLimit(scope, mediaType.startsWith("image/"))) return;
  const problem = `The reply is a file of ${bytes.length} bytes (${mediaType}), too large to show.`;
  throw new Failure("too-large", `${problem} ${adviseSaving(scope, headers)}`, status);
}
