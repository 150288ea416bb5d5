import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadOverlay } from "../../../generator/src/overlay/load.ts";
import { Problems } from "../../../generator/src/util/problems.ts";

export const OVERLAY = join(import.meta.dirname, "../../../../specs/gotify/gotify.overlay.yaml");

const { overlay, specFile } = await loadOverlay(OVERLAY, new Problems());
const isSwagger = "swagger" in JSON.parse(readFileSync(specFile, "utf8"));

/** Whether `pull` has replaced our own description of 3.1.1, from the overlay's first source or from another. */
export const isPulled = isSwagger || !overlay.source.endsWith("/master/docs/spec.json");
if (isPulled) console.warn("Skipping the tests of our own description of Gotify: the document in use was pulled.");
