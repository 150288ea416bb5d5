import { type Context, Failure, type Integer } from "opmint/runtime";
import listApplications from "../../generated/operations/list_applications.ts";

/** The id of the application with this name, in any letter case. An id is given back: Gotify refuses a wrong one. */
export async function findApplication(
  wanted: string | Integer | undefined,
  context: Context,
): Promise<number | undefined> {
  if (wanted === undefined) return undefined;
  if (typeof wanted !== "string") return Number(wanted);
  const { data } = await context.call(listApplications, {});
  const text = wanted.trim().toLowerCase();
  const ids = data.filter(({ name }) => name.trim().toLowerCase() === text).map(({ id }) => id);

  if (ids.length > 1) {
    const problem = `Several applications are named ${JSON.stringify(wanted)}.`;
    throw new Failure("invalid", `${problem} Give an id: ${ids.join(", ")}.`);
  }
  if (ids.length === 0 && !/^\d+$/.test(text)) {
    throw new Failure("not-found", `No application is named ${JSON.stringify(wanted)}. list_applications shows them.`);
  }
  return Number(ids[0] ?? text);
}
