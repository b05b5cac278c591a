#!/usr/bin/env node
import { randomInt } from "node:crypto";
import { Command, CommanderError, Option } from "commander";
import { LAYOUT_KINDS, PRIOR_NAMES } from "@/lib/ai/priors";
import { LEVELS } from "@/lib/protocol/levels";
import { PRESETS } from "@/lib/rules";
import { codeAtEndOf } from "@/lib/server/platform/ids";
import { StartError } from "@/lib/server/platform/start-error";
import manifest from "@/package.json";
import type { ArenaFlags } from "./arena/arena";
import { arena } from "./arena/arena";
import {
  EXTRAS_FOR_TWO,
  parseCommand,
  parseContestant,
  parseExtras,
  parseLevel,
  parseLevels,
  parseOrigin,
  parsePreset,
  parseRules,
  parseSeconds,
  wholeNumberIn,
} from "./arguments";
import type { DataFlags } from "./data-settings";
import { layouts } from "./layouts";
import { whyNotThisNode } from "./node-version.mjs";
import { connect } from "./online/connect";
import { trial } from "./online/trial";
import type { SelfplayFlags } from "./selfplay";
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

const programToRun = (): Option =>
  new Option(
    "--program <command>",
    "a program that reads and writes one line of JSON for each move",
  ).argParser(parseCommand);
const against = new Option("--against <rival>", "a level, or another program's command").argParser(
  parseContestant,
);
const timeout = new Option("--timeout <seconds>", "how long a program has for each answer")
  .argParser(parseSeconds)
  .default(10);
const json = new Option("--json", "print the figures as JSON");

const program = new Command("battleship")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({
    outputError: (text, write) =>
      write(
        text.includes("too many arguments")
          ? `${text}Put double quotes around a value that has spaces, as in --program "python3 hunter.py".\n`
          : text,
      ),
  })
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
  .description("play a whole game between levels or programs, and print it")
  .addOption(rules)
  .addOption(
    new Option("--levels <a,b>", `two to six of ${LEVELS.join(", ")}`)
      .argParser(parseLevels)
      .default(["captain", "captain"], "captain,captain"),
  )
  .addOption(programToRun().conflicts("levels"))
  .addOption(against)
  .option(
    "--games <number>",
    "play this many, and print only who won",
    wholeNumberIn(1, 1_000_000),
    1,
  )
  .option("--save <folder>", "save each game there as a game file")
  .addOption(timeout)
  .addOption(seed)
  .action((flags: SelfplayFlags) => {
    if (flags.against && !flags.program)
      program.error("error: --against needs --program. For two levels, use --levels.");
    return selfplay(flags);
  });

program
  .command("arena")
  .description("measure how many shots and turns a level or a program needs to sink a fleet")
  .option("--level <level>", `one of ${LEVELS.join(", ")}`, parseLevel)
  .addOption(programToRun().conflicts("level"))
  .addOption(against)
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
  // With one, the program and the referee would each wait half the time for the other.
  .option("--jobs <number>", "how many copies of a program run at once", wholeNumberIn(1, 64), 2)
  .addOption(timeout)
  .option("--only <game>", "play and print only this game of the run", wholeNumberIn(1, 10_000_000))
  .option("--worst <number>", "print this many of the longest games", wholeNumberIn(0, 100))
  .option("--save <folder>", "save those games, or the 3 longest, there as game files")
  .addOption(json)
  .action(({ level, program: command, ...flags }: ArenaFlags) => {
    if (level) return arena({ level }, flags);
    if (command) return arena({ program: command }, flags);
    return program.error("error: give --level or --program.");
  });

program
  .command("connect")
  .description("play a site's challenges and tournaments, as the bot of BATTLESHIP_TOKEN")
  .argument("<url>", "the site's address", parseOrigin)
  .addOption(programToRun().makeOptionMandatory())
  .option(
    "--tournament <code>",
    "enter this one, by its code or link (may be repeated)",
    (text, earlier: string[] = []) => [...earlier, codeAtEndOf(text)],
  )
  .addOption(
    new Option(
      "--plays <extras>",
      "the rules that the program knows, beyond straight ships on open water",
    )
      .argParser(parseExtras)
      .default(EXTRAS_FOR_TWO, EXTRAS_FOR_TWO.join()),
  )
  .addOption(timeout)
  .action(connect);

program
  .command("trial")
  .description("hunt a site's fleets for its ladder, as the bot of BATTLESHIP_TOKEN")
  .argument("<url>", "the site's address", parseOrigin)
  .addOption(programToRun().makeOptionMandatory())
  .option("--rules <preset>", "which ladder", parsePreset, "classic")
  .addOption(games)
  .addOption(timeout)
  .addOption(json)
  .action(trial);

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
