import { addHeldCredentials } from "../../call/authenticate.ts";
import { probeCredential } from "../../call/probe.ts";
import type { Scope } from "../../call/scope.ts";
import { findRefusedRead, judgeCredential, tryOnReads, trySigningIn } from "../../call/trial.ts";
import type { Credential } from "../../contract/api.ts";
import { canSignIn, findVariables } from "../../contract/credentials.ts";
import type { CredentialValue } from "../../contract/extension.ts";
import type { Operation } from "../../contract/operation.ts";
import { withFileTwin } from "../../contract/settings/names.ts";
import { choose, describeLoginCommand, whatToSet } from "../../credentials/choice.ts";
import { describeCredentialVariables } from "../../settings/credentials.ts";
import { getVariableName, readText } from "../../settings/variables.ts";
import { own } from "../../util/paths.ts";
import type { Finding } from "./finding.ts";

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

async function isSignedIn(scope: Scope, { name }: Slot): Promise<boolean> {
  const { held } = await addHeldCredentials(scope, scope.upstream, choose([[name]], scope.upstream));
  return held !== undefined;
}

async function checkSignIn(scope: Scope, { name }: Slot): Promise<Finding> {
  const check = `sign-in (${name})`;
  const found = (await trySigningIn(scope, name)) ?? (await tryOnReads(scope, name));
  if (!found) return { status: "ok", check, message: "Saved." };
  if (found.verdict === "good") return { status: "ok", check, message: "Accepted." };
  return { status: "fail", check, message: found.detail, fix: `Run: ${describeLoginCommand(scope.runtime.api)}` };
}

async function checkSlot(scope: Scope, slot: Slot, others: readonly Slot[]): Promise<Finding> {
  const { label: check, value } = slot;
  if (await isSignedIn(scope, slot)) return checkSignIn(scope, slot);
  if (!value) return { status: "ok", check, message: "Not set." };
  const found = await judgeCredential(scope, slot.name, value);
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

function adviseOnRefusal({ runtime: { api }, upstream }: Scope, operation: Operation): string {
  const variables = whatToSet(api, choose(operation.auth ?? [], upstream));
  if (variables) return `Set ${variables}.`;
  const [name] = Object.keys(api.credentials);
  const rebuild = "Then run `opmint gen` and `opmint build`";
  if (name) return `The document calls it public. Give it \`auth: [${name}]\` in the overlay. ${rebuild}.`;
  return [
    "The document declares no credential. Declare one in the overlay, such as",
    "`credentials: { token: { type: bearer } }`, or run `opmint init` with --auth.",
    `${rebuild}, and set ${api.envPrefix}_TOKEN.`,
  ].join("\n");
}

/** For a server with no credential that is known to be good: a harmless read shows whether it needs one. */
async function checkAccess(scope: Scope): Promise<Finding | undefined> {
  const refused = await findRefusedRead(scope);
  if (!refused) return undefined;
  const { operation, status } = refused;
  const message = `The API refuses a harmless read: GET ${operation.path} answered ${status}.`;
  return { status: "fail", check: "credentials", message, fix: adviseOnRefusal(scope, operation) };
}

function reportNoneSet({ runtime: { api } }: Scope, slots: readonly Slot[]): Finding[] {
  if (!slots.length) return [];
  const ways = slots.map(({ label }) => label);
  if (slots.some(({ credential }) => canSignIn(credential))) ways.push(`run \`${describeLoginCommand(api)}\``);
  const fix = `For the tools that need one, set ${ways.join(", or ")}.`;
  return [{ status: "warn", check: "credentials", message: "None is set.", fix }];
}

export async function checkCredentials(scope: Scope): Promise<Finding[]> {
  const slots = listSlots(scope);
  const callersBringTheirOwn = ["forward", "signin"].includes(scope.runtime.settings.MCP_AUTH ?? "");
  const signIns = await Promise.all(slots.map((slot) => isSignedIn(scope, slot)));
  if (!callersBringTheirOwn && !signIns.includes(true) && !slots.some(({ value }) => value)) {
    const refusal = await checkAccess(scope);
    return refusal ? [refusal] : reportNoneSet(scope, slots);
  }
  // By check, so that a swapped pair is reported once.
  const byCheck = new Map<string, Finding>();
  for (const slot of slots) {
    const others = slots.filter((other) => other !== slot);
    const finding = await checkSlot(scope, slot, others);
    byCheck.set(finding.check, finding);
  }
  const findings = [...byCheck.values()];
  const statuses = findings.map(({ status }) => status);
  const isUndecided = statuses.includes("warn") && !statuses.includes("fail");
  const refusal = isUndecided && !callersBringTheirOwn && (await checkAccess(scope));
  return refusal ? [...findings, refusal] : findings;
}
