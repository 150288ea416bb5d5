import { DANGER_RULES, type Danger } from "../contract/dangers.ts";
import { Failure } from "../contract/failure.ts";
import { getVariableName } from "../settings/variables.ts";
import { findReadOnlyRefusal } from "./offer.ts";
import type { Scope } from "./scope.ts";

export interface Attempt {
  danger: Danger;
  confirmed: boolean;
  warning?: string | undefined;
  /** Why the person is asked although the label alone would not ask. */
  concern?: string | undefined;
  /** What would be sent, a line for each part. */
  describe(): Promise<string[]>;
}

/**
 * The one gate. Gives `undefined` when the call may run, and a preview when it may not yet.
 * It throws when the person declines or cannot be asked.
 */
export async function passGate(
  scope: Scope,
  { danger, confirmed, warning, concern, describe }: Attempt,
): Promise<string | undefined> {
  if (danger === "read" && !concern) return undefined;
  const { api, settings } = scope.runtime;
  const { ALLOW_WRITES, CONFIRM } = settings;
  const refusal = findReadOnlyRefusal(scope.runtime, scope.caller, `${scope.name} with these arguments`, danger);
  if (refusal) throw refusal();
  const rule = DANGER_RULES[danger];
  const isLight = !rule.needsConfirm;
  const needsConsent = CONFIRM !== "off" && (rule.needsConsent || concern !== undefined);
  const isAllowed = danger === "read" || (isLight ? ALLOW_WRITES !== false : ALLOW_WRITES === true);
  // Where nobody can be asked, `confirm` stands in for consent.
  const needsConfirm = CONFIRM !== "off" && (!isLight || (needsConsent && !scope.ask && CONFIRM === "auto"));
  const isReady = isAllowed && (confirmed || !needsConfirm);
  const mustAsk = needsConsent && (scope.ask !== undefined || CONFIRM === "human");
  if (isReady && !mustAsk) return undefined;

  const details = [...(await describe()), ...[warning, concern].filter(Boolean).map((text) => `Warning: ${text}`)];
  const preview = (steps: string[]): string =>
    ["[preview] Nothing was sent.", ...details, `To run it: ${steps.join(", then ")}.`].join("\n");
  const consent = "the person must agree when asked";
  if (!isReady) {
    return preview([
      ...(isAllowed ? [] : [`the person who runs this server must set ${getVariableName(api, "ALLOW_WRITES")}=true`]),
      ...(needsConfirm ? ["call again with confirm: true"] : []),
      ...(mustAsk ? [consent] : []),
    ]);
  }
  if (!scope.ask) {
    const setting = `${getVariableName(api, "CONFIRM")}=human`;
    throw new Failure(
      "declined",
      `Nothing was sent. ${setting} requires the person's consent, and this client cannot ask for it (elicitation). Use one that can.`,
    );
  }
  const answer = await scope.ask([`Allow ${scope.name} on ${api.title}?`, ...details].join("\n"));
  if (answer === "no")
    throw new Failure("declined", "Nothing was sent. The person did not agree; do not try again unless they ask.");
  return answer === "yes" ? undefined : preview([consent]);
}
