import type { Runtime } from "../../call/scope.ts";
import { buildLocalUrl } from "../../consent/page/address.ts";
import { getVariableName } from "../../settings/variables.ts";
import { isLoopback } from "../../util/loopback.ts";
import type { Finding } from "./finding.ts";

const check = "approval";

const isLocal = (url: string): boolean => isLoopback(URL.parse(url)?.hostname ?? "");

function describeClientWays({ api, settings }: Runtime): Finding {
  const asked = "The person is asked by their client's form or card, or on the terminal.";
  if (settings.CONFIRM === "human") {
    return { status: "ok", check, message: `${asked} Where there is none, the call is declined.` };
  }
  const message = `${asked} Where there is none, nobody is: the model's own confirm stands in.`;
  if (!settings.ALLOW_WRITES) return { status: "ok", check, message };
  const fix = `Set ${getVariableName(api, "CONFIRM")}=human and ${getVariableName(api, "APPROVAL_VIA")}=browser.`;
  return { status: "warn", check, message, fix };
}

function describePush({ api, settings }: Runtime, via: string): Finding {
  const name = (setting: string): string => getVariableName(api, setting);
  const asked = `Whoever gets the link that is sent to ${new URL(via).host} is asked.`;
  const page = settings.APPROVAL_URL ?? settings.MCP_URL ?? buildLocalUrl(settings.APPROVAL_HOST, 0);
  if (isLocal(page)) {
    const fix = `For a phone, set ${name("APPROVAL_HOST")} to this machine's address, or ${name("APPROVAL_URL")} to a proxy's.`;
    return { status: "warn", check, message: `${asked} The link opens only on this machine.`, fix };
  }
  const message = `${asked} The link leads to ${new URL(page).hostname}.`;
  if (!settings.APPROVAL_URL || settings.APPROVAL_PORT !== 0) return { status: "ok", check, message };
  const fix = `Except under \`http\`, set ${name("APPROVAL_PORT")} to the port that ${name("APPROVAL_URL")} leads to.`;
  return { status: "warn", check, message: `${message} The page takes a new port at each start.`, fix };
}

/** Says who would be asked before a delete. It asks nobody. */
export function checkApproval(runtime: Runtime): Finding {
  const { CONFIRM, APPROVAL_VIA, READ_ONLY } = runtime.settings;
  if (CONFIRM === "off") {
    const fix = `Unless this server is meant to run unattended, unset ${getVariableName(runtime.api, "CONFIRM")}.`;
    const message = "Nobody is asked.";
    return READ_ONLY ? { status: "ok", check, message } : { status: "warn", check, message, fix };
  }
  if (!APPROVAL_VIA) return describeClientWays(runtime);
  if (APPROVAL_VIA !== "browser") return describePush(runtime, APPROVAL_VIA);
  return { status: "ok", check, message: "The person at this machine is asked, on a page in their browser." };
}
