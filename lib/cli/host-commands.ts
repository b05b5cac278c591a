import { commandRunningSite } from "@/lib/server/main/host-channel";
import { HOST_COMMANDS, type HostCommand } from "@/lib/server/main/host-commands";
import { openDatabase } from "@/lib/server/platform/db/database";
import { FolderInUse } from "@/lib/server/platform/db/folder-lock";
import { createLog } from "@/lib/server/platform/log";
import { type DataFlags, dataSettings } from "./data-settings";

/** On the database itself, or through the site that has it open. */
export async function runHostCommand(
  command: HostCommand,
  name: string,
  flags: DataFlags,
): Promise<void> {
  const settings = dataSettings(flags, "existing");
  try {
    const { prisma, close } = await openDatabase(settings, createLog());
    console.log(await HOST_COMMANDS[command](prisma, name, settings).finally(close));
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    console.log(await commandRunningSite(settings.dataDir, command, name));
  }
}
