// The `opmint` command: its flags, and what it prints. The work is in commands/ and bundle/.

import { Command, Option } from "commander";
import { FORMATS, printable } from "./changes/render.ts";
import { printNextSteps, printReports } from "./commands/print.ts";
import { createTerminalProgress } from "./commands/progress.ts";
import { BuildError } from "./util/build-error.ts";
import { generatorManifest } from "./util/installation.ts";
import { displayPath, ProblemsError } from "./util/problems.ts";

// Each command loads its own code, so that none pays for another's libraries.
const progress = createTerminalProgress(process.stderr);
const onProgress = progress.show;

const collect = (value: string, values: string[] = []): string[] => [...values, value];
const format = new Option("--format <format>", "how to print the report").choices(FORMATS).default("text");
const allowHost = new Option("--allow-host <host>", "let a $ref reach this host; may be repeated").argParser(collect);
const header = new Option(
  "--header <header>",
  '"Name: value", sent when fetching the document; may be repeated',
).argParser(collect);
const only = new Option(
  "--only <pattern>",
  "expose only operations whose tag, id or `METHOD /path` matches; * is a wildcard; may be repeated",
).argParser(collect);
const requireReview = new Option("--require-review", "fail if the overlay has a draft that nobody has reviewed");
const OVERLAYS = ["[overlay...]", "overlay files or their folders (default: those of the current project)"] as const;

async function buildAndReport(dir: string, typecheck = false): Promise<void> {
  onProgress(typecheck ? "Type-checking and bundling" : "Bundling");
  const { buildPackage } = await import("./bundle/index.ts");
  const { bin, bytes, warnings } = await buildPackage(dir, { typecheck }).finally(progress.clear);
  for (const warning of warnings) console.error(warning);
  console.log(`Built ${displayPath(bin)} (${Math.round(bytes / 1000)} kB).`);
}

const program = new Command("opmint")
  .description("Turns an OpenAPI document and an overlay into a typed MCP server package.")
  .version(generatorManifest.version)
  .showHelpAfterError("Run with --help for usage.");

program
  .command("init")
  .description("start a server package from an API document, and build it")
  .argument("<spec>", "a file or URL: Swagger 2.0 or OpenAPI 3, JSON or YAML")
  .requiredOption("--name <name>", "names the package and its variables")
  .option("--out <dir>", "a new or empty folder (default: <name>-mcp)")
  .option("--auth <kind>", "add a credential that the document lacks: bearer, basic, header:NAME or query:NAME")
  .addOption(only)
  .option("--no-build", "generate the package without building it")
  .addOption(header)
  .addOption(allowHost)
  .action(async (spec, { name, out, auth, only, build, header, allowHost }) => {
    // Exiting, unlike dying of the signal, lets `init` take back what it has written.
    process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
    const { init } = await import("./commands/init.ts");
    const options = { spec, name, out, headers: header, auth, only, allowHosts: allowHost, onProgress };
    const report = await init(options).finally(progress.clear);
    printReports([report]);
    if (build) await buildAndReport(report.dir);
    printNextSteps(report, build);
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
  .command("review")
  .description("list the doubtful guesses, the riskiest first; on a terminal, step through them and edit the overlay")
  .argument(...OVERLAYS)
  .addOption(new Option("--format <format>", "only list them, even on a terminal").choices(["text", "json"]))
  .action(async (overlays, { format }) => {
    const { renderReview, review, stepThrough } = await import("./commands/review.ts");
    if (!format && process.stdin.isTTY && process.stdout.isTTY) {
      const { withTerminal } = await import("./commands/terminal.ts");
      await withTerminal((dialogue) => stepThrough(overlays, dialogue));
      return;
    }
    const reviews = await review({ overlays, onProgress }).finally(progress.clear);
    console.log(format === "json" ? JSON.stringify(reviews, null, 2) : reviews.map(renderReview).join("\n"));
  });

program
  .command("check")
  .description("write nothing; fail if gen would stop or change a file")
  .argument(...OVERLAYS)
  .addOption(requireReview)
  .addOption(format)
  .action(async (overlays, { requireReview, format }) => {
    const { check } = await import("./commands/generate.ts");
    printReports(await check({ overlays, requireReview, onProgress }).finally(progress.clear), format);
  });

program
  .command("build")
  .description("bundle a server package into the bin of its package.json")
  .argument("[dir]", "the package's folder", ".")
  .option("--typecheck", "also run the strict compiler, and fail on an error")
  .action((dir, { typecheck }) => buildAndReport(dir, typecheck));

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
  .addOption(requireReview)
  .addOption(format)
  .action(async (overlays, { record, requireReview, format }) => {
    const { checkVersion } = await import("./commands/semver.ts");
    printReports(await checkVersion({ overlays, record, requireReview, onProgress }).finally(progress.clear), format);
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
