import { Command, Option } from "commander";
import { StartError } from "@/lib/server/site/start-error";
import manifest from "@/package.json";
import type { ServeFlags } from "./serve";
import type { DataFlags } from "./with-database";

const program = new Command("battleship")
  .description(manifest.description)
  .version(manifest.version);

program
  .command("serve", { isDefault: true })
  .description("run the site")
  .option("--port <number>", "the port to listen on (default: PORT, or 3000)")
  .option("--host <address>", "the address to listen on (default: HOST, or all of them)")
  .addOption(dataDirOption())
  .addOption(new Option("--dev", "reload pages as their source changes").hideHelp())
  .action(async (flags: ServeFlags) => (await import("./serve")).serve(flags));

program
  .command("recover")
  .description("print a new recovery code for an account")
  .argument("<name>")
  .addOption(dataDirOption())
  .action(async (name: string, flags: DataFlags) =>
    (await import("./recover")).recover(name, flags),
  );

function dataDirOption(): Option {
  return new Option(
    "--data-dir <folder>",
    "where games are kept (default: DATA_DIR, or battleship-data)",
  );
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}
