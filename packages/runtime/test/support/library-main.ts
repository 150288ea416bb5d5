import { run } from "../../src/index.ts";
import { library } from "./library.ts";

await run(library);
