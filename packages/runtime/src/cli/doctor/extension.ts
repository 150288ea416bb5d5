import { withContext } from "../../call/run-custom.ts";
import type { Scope } from "../../call/scope.ts";
import type { Extension } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { Finding } from "./finding.ts";

/** What the server's hand-written code finds. */
export async function checkExtension(scope: Scope, { diagnose }: Extension): Promise<Finding[]> {
  if (!diagnose) return [];
  const room = scope.runtime.settings.MAX_RESULT_BYTES;
  try {
    return await withContext(scope, { danger: "read", room }, async (context) =>
      context.redact(await diagnose(context)),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const message = scope.redactor.text(error.message);
    return [{ status: "warn", check: "further checks", message, fix: "Mend that, then run doctor again." }];
  }
}
