#!/usr/bin/env node
import { run } from "opmint/runtime";
import extension from "./custom/index.ts";
import api from "./generated/index.ts";

await run(api, extension);
