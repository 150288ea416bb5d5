import { createHandler } from "opmint/runtime";
import extension from "./custom/index.ts";
import api from "./generated/index.ts";

// The type is spelled out because the package's declarations come from this file alone.
/** The server as a web-standard handler. It reads its settings from the environment at the first request. */
const handler: { fetch(request: Request): Promise<Response>; close(): Promise<void> } = createHandler(api, extension);

export default handler;
