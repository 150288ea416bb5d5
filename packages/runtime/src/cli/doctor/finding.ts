export type { Finding } from "../../contract/extension.ts";
