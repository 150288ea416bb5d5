// What the Gotify server has beyond its generated tools: resources and prompts. Hand-written tools are in tools/.
import type { Extension } from "opmint/runtime";
import { prompts } from "./prompts.ts";
import { resources } from "./resources.ts";

const extension: Extension = { resources, prompts };

export default extension;
