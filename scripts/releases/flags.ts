import { execFileSync } from "node:child_process";

/** Every command of a built program, alone and with each flag and choice that its help lists. */
export function flagsOf(program: string): string[] {
  const help = (...words: string[]): string =>
    execFileSync(process.execPath, [program, ...words, "--help"], { encoding: "utf8" });
  const [, listing = ""] = help().split("Commands:");
  const commands = [...listing.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name = ""]) => name);
  return commands.flatMap((command) => {
    const words = help(command).match(/--[\w-]+( <)?|"\w+"/g) ?? [];
    return [command, ...words.map((word) => `${command} ${word}`)];
  });
}
