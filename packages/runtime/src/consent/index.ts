// Puts the gate's question to a person: its text, its signed state, and the ways of asking.
import type { Runtime } from "../call/scope.ts";
import type { Settings } from "../contract/settings/table.ts";
import { valueAt } from "../util/paths.ts";
import { CARD_TYPE } from "./card/names.ts";
import { createForms, elicitsForms, type StartRound } from "./elicitation.ts";
import type { Page, PageOptions } from "./page/index.ts";

export type Way = "page" | "form" | "card";

/** What asking needs for as long as a server lives. */
export interface Consent {
  startRound: StartRound;
  loadPage(): Promise<Page>;
  /** Ends the calls that wait for the page, so that a shutdown need not wait for a person. */
  stopWaiting(): void;
}

function showsCards(capabilities: unknown): boolean {
  const types = valueAt(capabilities, ["extensions", "io.modelcontextprotocol/ui", "mimeTypes"]);
  return Array.isArray(types) && types.includes(CARD_TYPE);
}

/** How the person behind a client with these capabilities is asked, if at all. */
export function chooseWay(settings: Settings, capabilities: unknown): Way | undefined {
  if (settings.CONFIRM === "off") return undefined;
  if (settings.APPROVAL_VIA) return "page";
  if (elicitsForms(capabilities)) return "form";
  return showsCards(capabilities) ? "card" : undefined;
}

export function createConsent(runtime: Runtime, findEndpointUrl?: PageOptions["findEndpointUrl"]): Consent {
  const stop = new AbortController();
  let page: Promise<Page> | undefined;

  async function startPage(): Promise<Page> {
    const { createPage } = await import("./page/index.ts");
    return createPage(runtime, { findEndpointUrl, stopping: stop.signal });
  }

  return {
    startRound: createForms(runtime.store, runtime.settings.MCP_CONSENT_KEY),
    loadPage() {
      page ??= startPage();
      return page;
    },
    stopWaiting: () => stop.abort(),
  };
}
