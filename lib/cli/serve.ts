import { setFlagsFromString } from "node:v8";
import { serveNext } from "@/lib/server/main/next-pages";
import { startSite } from "@/lib/server/main/site";
import { listensEverywhere, networkOrigins, originOf } from "@/lib/server/platform/addresses";
import { openDatabase } from "@/lib/server/platform/db/database";
import { secureRandom } from "@/lib/server/platform/ids";
import { createLog } from "@/lib/server/platform/log";
import { readSettings, type Settings } from "@/lib/server/platform/settings";
import { describeData } from "./data-settings";
import { readEnvironment } from "./environment";

const LONGEST_STOP_MS = 15_000;

export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly dataDir?: string;
  readonly dev?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  // On a machine with much memory, V8 lets garbage grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=100");
  const env = readEnvironment();
  const settings = readSettings({
    ...env,
    PORT: flags.port ?? env.PORT,
    HOST: flags.host ?? env.HOST,
    DATA_DIR: flags.dataDir ?? env.DATA_DIR,
  });
  const log = createLog();
  const site = await startSite({
    openDatabase,
    settings,
    clock: Date.now,
    random: secureRandom,
    log,
    servePages: (services) => serveNext(services, flags.dev ?? false),
  });

  // `on`, not `once`: npm passes on a Ctrl-C that the terminal has already delivered.
  const stopRequested = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  const { port, publicUrl, jsonOnly } = site.services.settings;
  if (jsonOnly) log.info({ port, publicUrl }, "Battleship is ready.");
  else console.log(banner(site.services.settings));
  await stopRequested;
  setTimeout(() => {
    console.error("The database is not answering, so the site stops without it. No move is lost.");
    process.exit(1);
  }, LONGEST_STOP_MS);
  await site.close();
  process.exit(0);
}

function banner(settings: Settings): string {
  const { host, port, publicUrl } = settings;
  return [
    "",
    "  Battleship is ready.",
    "",
    `  Local:    ${originOf(listensEverywhere(host) ? "localhost" : host, port)}`,
    ...networkOrigins(settings).map((origin) => `  Network:  ${origin}`),
    ...(publicUrl ? [`  Public:   ${publicUrl}`] : []),
    `  Data:     ${describeData(settings)}`,
    "",
  ].join("\n");
}
