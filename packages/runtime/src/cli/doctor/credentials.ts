import { probeCredential } from "../../call/probe.ts";
import type { Scope } from "../../call/scope.ts";
import type { Credential } from "../../contract/api.ts";
import { findVariables } from "../../contract/credentials.ts";
import type { CredentialValue } from "../../contract/extension.ts";
import { withFileTwin } from "../../contract/settings/names.ts";
import { describeCredentialVariables } from "../../settings/credentials.ts";
import { getVariableName, readText } from "../../settings/variables.ts";
import { own } from "../../util/paths.ts";
import type { Finding } from "./finding.ts";
import { tryOnReads } from "./trial.ts";

interface Slot {
  name: string;
  credential: Credential;
  /** The variables that hold it, or would. */
  label: string;
  value: CredentialValue | undefined;
}

function listSlots({ runtime: { api, env }, upstream }: Scope): Slot[] {
  return Object.entries(api.credentials).map(([name, credential]) => {
    const spellings = findVariables(credential, "token").flatMap(withFileTwin);
    const value = own(upstream.credentials, name);
    const source = upstream.credentialsFrom && `${name} in ${upstream.credentialsFrom}`;
    const label =
      source ?? spellings.find((variable) => readText(env, variable)) ?? describeCredentialVariables(credential);
    return { name, credential, label, value };
  });
}

async function isAcceptedAs(
  scope: Scope,
  { name, credential }: Slot,
  value: CredentialValue | undefined,
): Promise<boolean> {
  if (!value || !credential.probes?.length) return false;
  const isPair = typeof value !== "string";
  const wantsPair = credential.type === "basic";
  if (isPair !== wantsPair) return false;
  return (await probeCredential(scope, name, value)).verdict === "good";
}

/** Looks for the credential that a refused value is good as. */
async function explainRefusal(scope: Scope, slot: Slot, others: readonly Slot[], detail: string): Promise<Finding> {
  const { label: check, credential, value } = slot;
  const about = credential.description ? `\n${check}: ${credential.description}` : "";
  for (const other of others) {
    if (!(await isAcceptedAs(scope, other, value))) continue;
    if (await isAcceptedAs(scope, slot, other.value)) {
      const pair = [check, other.label].sort().join(" and ");
      return {
        status: "fail",
        check: pair,
        message: "The two are swapped.",
        fix: "Put each value in the other's variable.",
      };
    }
    const message = `It is the wrong kind of credential: the API accepts it as ${other.label}.`;
    return { status: "fail", check, message, fix: `Move it to ${other.label}.${about}` };
  }
  const fix = `Replace it: it may be mistyped, expired, revoked or for another server.${about}`;
  return { status: "fail", check, message: `The API refused it: ${detail}`, fix };
}

async function checkSlot(scope: Scope, slot: Slot, others: readonly Slot[]): Promise<Finding> {
  const { name, credential, label: check, value } = slot;
  if (!value) return { status: "ok", check, message: "Not set." };
  const found = credential.probes?.length ? await probeCredential(scope, name, value) : await tryOnReads(scope, name);
  if (!found) {
    const fix = "Try a tool that needs it, or give the credential `probes` in the overlay.";
    return { status: "warn", check, message: "Set, but not checked: no plain read showed whether it is good.", fix };
  }
  if (found.verdict === "good") return { status: "ok", check, message: "Accepted." };
  if (found.verdict === "refused") return explainRefusal(scope, slot, others, found.detail);
  const { api } = scope.runtime;
  const fix = `Check that ${getVariableName(api, "URL")} is the base URL of the ${api.title} API, with its path if it has one.`;
  return { status: "fail", check, message: `It could not be checked: ${found.detail}`, fix };
}

export async function checkCredentials(scope: Scope): Promise<Finding[]> {
  const slots = listSlots(scope);
  if (slots.length && !slots.some(({ value }) => value) && scope.runtime.settings.MCP_AUTH !== "forward") {
    const fix = `For the tools that need one, set ${slots.map(({ label }) => label).join(", or ")}.`;
    return [{ status: "warn", check: "credentials", message: "None is set.", fix }];
  }
  // By check, so that a swapped pair is reported once.
  const findings = new Map<string, Finding>();
  for (const slot of slots) {
    const others = slots.filter((other) => other !== slot);
    const finding = await checkSlot(scope, slot, others);
    findings.set(finding.check, finding);
  }
  return [...findings.values()];
}
