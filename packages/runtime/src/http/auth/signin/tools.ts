import type { Api } from "../../../contract/api.ts";
import type { CatalogTool } from "../../../contract/catalog.ts";
import type { Service } from "../../../service/index.ts";
import { own } from "../../../util/paths.ts";

/** `undefined` stands for all that the server offers. */
type Offer = readonly string[] | undefined;

/** A hand-written tool does not say what it needs. */
async function isUsable(api: Api, { name }: CatalogTool, given: readonly string[]): Promise<boolean> {
  const tool = (await own(api.tools, name)?.())?.default;
  if (!tool || "run" in tool || !tool.auth?.length) return true;
  const alternatives = [...tool.auth, ...Object.values(tool.authWith ?? {}).flat()];
  return alternatives.some((needed) => needed.every((credential) => given.includes(credential)));
}

async function listUsableTools(service: Service, given: readonly string[]): Promise<Offer> {
  const { api } = service.runtime;
  if (Object.keys(api.credentials).every((name) => given.includes(name))) return undefined;
  const [first = "", second] = given;
  const toolsets = second ? undefined : own(api.credentials, first)?.toolsetsAlone;

  const offered = service.tools({ id: "signin" });
  const usable: string[] = [];
  for (const tool of offered) {
    if (toolsets && !toolsets.includes(tool.toolset)) continue;
    if (await isUsable(api, tool, given)) usable.push(tool.name);
  }
  return usable.length < offered.length ? usable : undefined;
}

/** Gives a function that narrows the server's tools to those that work with the credentials of these names. */
export function createToolChooser(service: Service): (given: readonly string[]) => Promise<Offer> {
  const offers = new Map<string, Promise<Offer>>();
  return (given) => {
    const key = JSON.stringify(given);
    const offer = offers.get(key) ?? listUsableTools(service, given);
    offers.set(key, offer);
    return offer;
  };
}
