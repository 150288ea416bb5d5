/** Settings under which a server named `api` lists every operation and sends each call exactly once. */
export const openSettings = (url) => ({
  API_URL: url,
  API_ALLOW_WRITES: "true",
  API_CONFIRM: "off",
  API_TOOLSETS: "all",
  API_TOOL_MODE: "operations",
  API_MAX_RETRIES: "0",
});
