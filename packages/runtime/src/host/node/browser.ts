import { spawn } from "node:child_process";
import type { Env } from "../../contract/extension.ts";
import { valueAt } from "../../util/paths.ts";

/** An opener may run for as long as the browser does, so one that has not failed by then has worked. */
const SETTLE_MS = 2000;

/** No shell is involved, so nothing in a URL needs quoting. */
function chooseOpener(env: Env): [command: string, ...args: string[]] {
  const chosen = env.BROWSER?.trim();
  if (chosen) return [chosen];
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  return ["xdg-open"];
}

/** Opens a URL in the program that `BROWSER` names, or else the default browser. The error says why not, without the URL. */
export function openBrowser(url: string, env: Env): Promise<void> {
  const [command, ...args] = chooseOpener(env);
  return new Promise((resolve, reject) => {
    const opener = spawn(command, [...args, url], { env, stdio: "ignore", detached: true });
    opener.unref();
    const timer = setTimeout(resolve, SETTLE_MS);
    opener.once("error", (error) => {
      clearTimeout(timer);
      reject(new Error(`the program that opens a browser cannot be started (${valueAt(error, ["code"])})`));
    });
    opener.once("exit", (code, signal) => {
      clearTimeout(timer);
      if (code === 0) resolve();
      else reject(new Error(`the program that opens a browser ended with ${code ?? signal}`));
    });
  });
}
