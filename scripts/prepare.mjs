// npm runs this when it installs the repository from its git URL, and has no other moment to build it.
// Under pnpm the build stays a step of its own, so that code that does not compile cannot fail an install.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) await import("./build.mjs");
