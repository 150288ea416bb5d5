/** The Worker's entry point, without its extension: beside the `bin`, and in `src/` if the package has its own. */
export const WORKER_ENTRY = "cloudflare-worker";
