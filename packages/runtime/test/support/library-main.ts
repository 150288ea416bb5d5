import { run } from "opmint/runtime";
import { library } from "./library.ts";

await run(library);
