// The `opmint` command: its flags, and what it prints. The work is in commands/ and bundle/.

import { Command, Option } from "commander";
import { FORMATS, printable } from "./changes/render.ts";
import { printReports } from "./commands/print.ts";
import { createTerminalProgress } from "./commands/progress.ts";
import { BuildError } from "./util/build-error.ts";
import { generatorManifest } from "./util/installation.ts";
import { displayPath, ProblemsError } from "./util/problems.ts";

// Each command loads its own code, so that none pays for another's libraries.
const progress = createTerminalProgress(process.stderr);
const onProgress = progress.show;

const format = new Option("--format <format>", "how to print the report").choices(FORMATS).default("text");
const allowHost = new Option("--allow-host <host>", "let a $ref reach this host; may be repeated").argParser(
  (host, hosts: string[] = []) => [...hosts, host],
);
const header = new Option(
  "--header <header>",
  '"Name: value", sent when fetching the document; may be repeated',
).argParser((line, lines: string[] = []) => [...lines, line]);
const OVERLAYS = ["[overlay...]", "overlay files or their folders (default: those of the current project)"] as const;

const program = new Command("opmint")
  .description("Turns an OpenAPI document and an overlay into a typed MCP server package.")
  .version(generatorManifest.version)
  .showHelpAfterError("Run with --help for usage.");

program
  .command("init")
  .description("start a server package from an API document")
  .argument("<spec>", "a file or URL: Swagger 2.0 or OpenAPI 3, JSON or YAML")
  .requiredOption("--name <name>", "names the package and its variables")
  .option("--out <dir>", "a new or empty folder (default: <name>-mcp)")
  .option("--auth <kind>", "add a credential that the document lacks: bearer, basic, header:NAME or query:NAME")
  .addOption(header)
  .addOption(allowHost)
  .action(async (spec, { name, out, auth, header, allowHost }) => {
    // Exiting, unlike dying of the signal, lets `init` take back what it has written.
    process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
    const { init } = await import("./commands/init.ts");
    const report = await init({ spec, name, out, headers: header, auth, allowHosts: allowHost, onProgress }).finally(
      progress.clear,
    );
    printReports([report]);
    console.log(`Review the guessed danger labels and secrets in ${displayPath(report.overlay)}.`);
    console.log(
      `After an edit run \`opmint gen ${displayPath(report.dir)}\`. To build: \`opmint build ${displayPath(report.dir)}\`.`,
    );
  });

program
  .command("gen")
  .description("regenerate, offline, and report what changed for the agent")
  .argument(...OVERLAYS)
  .option("--draft", "first write drafts into the overlay for new operations and secret-looking fields")
  .addOption(format)
  .action(async (overlays, { draft, format }) => {
    const { generate } = await import("./commands/generate.ts");
    printReports(await generate({ overlays, draft, onProgress }).finally(progress.clear), format);
  });

program
  .command("check")
  .description("write nothing; fail if gen would stop or change a file")
  .argument(...OVERLAYS)
  .addOption(format)
  .action(async (overlays, { format }) => {
    const { check } = await import("./commands/generate.ts");
    printReports(await check({ overlays, onProgress }).finally(progress.clear), format);
  });

program
  .command("build")
  .description("bundle a server package into the bin of its package.json")
  .argument("[dir]", "the package's folder", ".")
  .option("--typecheck", "also run the strict compiler, and fail on an error")
  .action(async (dir, { typecheck }) => {
    onProgress(typecheck ? "Type-checking and bundling" : "Bundling");
    const { buildPackage } = await import("./bundle/index.ts");
    const { bin, bytes, warnings } = await buildPackage(dir, { typecheck }).finally(progress.clear);
    for (const warning of warnings) console.error(warning);
    console.log(`Built ${displayPath(bin)} (${Math.round(bytes / 1000)} kB).`);
  });

program
  .command("pull")
  .description("replace the stored API document with a newer one")
  .argument("[overlay]", "the overlay (default: the current project's only one)")
  .option("--from <source>", "a file or URL, which the overlay then records (default: the overlay's source)")
  .addOption(header)
  .addOption(allowHost)
  .action(async (overlay, { from, header, allowHost }) => {
    const { pull } = await import("./commands/pull.ts");
    const { file, source, changed } = await pull({
      overlay,
      from,
      headers: header,
      allowHosts: allowHost,
      onProgress,
    }).finally(progress.clear);
    const next = "Run `opmint gen` to see what changed.";
    console.log(
      changed
        ? `Replaced ${displayPath(file)} from ${source}. ${next}`
        : `${displayPath(file)} is the same as ${source}.`,
    );
  });

program
  .command("semver")
  .description("fail if the tools changed since the last release and neither the version nor a changeset covers it")
  .argument(...OVERLAYS)
  .option("--record", "record the present tools as those of the version in package.json")
  .addOption(format)
  .action(async (overlays, { record, format }) => {
    const { checkVersion } = await import("./commands/semver.ts");
    printReports(await checkVersion({ overlays, record, onProgress }).finally(progress.clear), format);
  });

try {
  await program.parseAsync();
} catch (error) {
  // The system's own errors, such as a full disk, name the file and the cause. Any other is a bug and keeps its stack.
  const isExpected =
    error instanceof ProblemsError || error instanceof BuildError || (error instanceof Error && "syscall" in error);
  if (!isExpected) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
