#!/usr/bin/env node
import { randomInt } from "node:crypto";
import { Command, CommanderError, Option } from "commander";
import { LAYOUT_KINDS, PRIOR_NAMES } from "@/lib/ai/priors";
import { LEVELS } from "@/lib/protocol/levels";
import { PRESETS } from "@/lib/rules";
import { StartError } from "@/lib/server/platform/start-error";
import manifest from "@/package.json";
import { arena } from "./arena";
import { parseLevel, parseLevels, parseRules, wholeNumberIn } from "./arguments";
import type { DataFlags } from "./data-settings";
import { layouts } from "./layouts";
import { whyNotThisNode } from "./node-version.mjs";
import { selfplay } from "./selfplay";
import type { ServeFlags } from "./serve";

const EXIT_FAILED = 1;
const EXIT_BAD_USAGE = 2;
const LARGEST_SEED = 2 ** 32 - 1;

const dataDir = new Option(
  "--data-dir <folder>",
  "where games are kept (default: DATA_DIR, or battleship-data)",
);
const rules = new Option("--rules <rules>", "a preset's name, or a JSON object of rules")
  .argParser(parseRules)
  .default(PRESETS.classic, "classic");
const seed = new Option("--seed <number>", "the same seed gives the same result")
  .argParser(wholeNumberIn(0, LARGEST_SEED))
  .default(randomInt(1_000_000), "random");

const games = new Option("--games <number>", "how many random layouts")
  .argParser(wholeNumberIn(1, 10_000_000))
  .default(1_000);

const program = new Command("battleship")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

// The commands that need the server load it late, so that the others start at once.
program
  .command("serve", { isDefault: true })
  .description("run the site (the default)")
  .option("--port <number>", "the port to listen on (default: PORT, or 3000)")
  .option("--host <address>", "the address to listen on (default: HOST, or all of them)")
  .addOption(dataDir)
  .addOption(new Option("--dev", "reload pages as their source changes").hideHelp())
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [word] }: Command) => {
    if (word) program.error(`error: unknown command '${word}'. Try battleship --help.`);
    await (await import("./serve")).serve(flags);
  });

program
  .command("selfplay")
  .description("have the computer play itself, and print the game")
  .addOption(rules)
  .addOption(
    new Option("--levels <a,b>", `two of ${LEVELS.join(", ")}`)
      .argParser(parseLevels)
      .default(["captain", "captain"], "captain,captain"),
  )
  .addOption(seed)
  .action(selfplay);

program
  .command("arena")
  .description("measure how many shots and turns a level needs to sink a fleet")
  .requiredOption("--level <level>", `one of ${LEVELS.join(", ")}`, parseLevel)
  .addOption(rules)
  .addOption(games)
  .addOption(
    new Option("--layouts <file>", "play these instead, one fleet a line").conflicts("games"),
  )
  .addOption(
    new Option("--prior <name>", "where Admiral expects ships")
      .choices(PRIOR_NAMES)
      .default("uniform"),
  )
  .option("--learn", "show Admiral each fleet after its game")
  .addOption(seed)
  .option("--json", "print the figures as JSON")
  .action(arena);

program
  .command("layouts")
  .description("print random fleets, one a line")
  .addOption(new Option("--kind <kind>", "how they lean").choices(LAYOUT_KINDS).default("uniform"))
  .addOption(rules)
  .addOption(games)
  .addOption(seed)
  .action(layouts);

program
  .command("recover")
  .description("print a new recovery code for an account")
  .argument("<name>")
  .addOption(dataDir)
  .action(async (name: string, flags: DataFlags) =>
    (await import("./host-commands")).runHostCommand("recover", name, flags),
  );

program
  .command("admin")
  .description("make an account an admin")
  .argument("<name>")
  .option("--remove", "make it an ordinary account again")
  .addOption(dataDir)
  .action(async (name: string, flags: DataFlags & { remove?: boolean }) =>
    (await import("./host-commands")).runHostCommand(
      flags.remove ? "removeAdmin" : "addAdmin",
      name,
      flags,
    ),
  );

program
  .command("invite")
  .description("print a link that lets one person sign up on a site for members")
  .addOption(dataDir)
  .action(async (flags: DataFlags) =>
    (await import("./host-commands")).runHostCommand("invite", "", flags),
  );

program
  .command("backup")
  .description("write the whole site to one file")
  .argument("<file>")
  .addOption(dataDir)
  .action(async (file: string, flags: DataFlags) => (await import("./backup")).backup(file, flags));

program
  .command("restore")
  .description("fill a new data folder or database from a backup")
  .argument("<file>")
  .addOption(dataDir)
  .action(async (file: string, flags: DataFlags) =>
    (await import("./backup")).restore(file, flags),
  );

// A reader such as `head` may stop early, which is no reason to crash.
process.stdout.on("error", () => {});

try {
  const objection = whyNotThisNode(process.versions.node);
  if (objection) throw new StartError(objection);
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode && EXIT_BAD_USAGE);
  console.error(error instanceof StartError ? error.message : error);
  process.exit(EXIT_FAILED);
}
