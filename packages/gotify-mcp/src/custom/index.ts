// What the Gotify server has beyond its generated tools: searching and waiting for messages, resources and prompts.
import type { Extension } from "opmint/runtime";
import { prompts } from "./prompts.ts";
import { resources } from "./resources.ts";

const extension: Extension = { resources, prompts };

export default extension;
