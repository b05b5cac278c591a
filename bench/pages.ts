// Times pages of the production server with 10,000 and then 100,000 stored games.

import { encode } from "next-auth/jwt";
import { openDatabase } from "@/lib/server/platform/db/database";
import { createLog } from "@/lib/server/platform/log";
import { SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";
import { scratchFolder } from "@/scripts/scratch-folder";
import { SiteProcess } from "@/scripts/site-process";
import { millisecondsOf, quantile, report } from "./figures";
import { addGames } from "./stored-games";

const REQUESTS = 40;

const dataDir = scratchFolder();
const site = new SiteProcess({ DATA_DIR: dataDir, RATE_LIMITS: "off" });

/** Gives the cookie of player-0. */
async function grow(from: number, to: number): Promise<string> {
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, createLog());
  await addGames(database.prisma, from, to);
  const credential = {
    id: `cookie-${to}`,
    kind: "cookie",
    userId: "player-0",
    createdAt: new Date(),
  } as const;
  await database.prisma.credential.create({ data: credential });
  const { secret } = await database.prisma.site.findFirstOrThrow();
  await database.maintain();
  await database.close();
  return `${SIGN_IN_COOKIE}=${await encode({ token: { sub: credential.id }, secret })}`;
}

async function measure(games: number, cookie: string): Promise<void> {
  async function load(path: string, body?: object): Promise<string> {
    const options = {
      method: body ? "POST" : "GET",
      headers: { cookie },
      body: JSON.stringify(body),
    };
    const response = await fetch(site.origin + path, options);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }
  const { id } = JSON.parse(await load("/api/v1/games", { opponent: { computer: "cadet" } }));
  await load(`/api/v1/games/${id}/fleet`, { random: true });
  const pages = {
    Lobby: "/",
    "Game page": `/game/${id}`,
    [`Own profile of ${games / 10} games`]: "/u/player-0",
    "The same, filtered, on page 20": "/u/player-0?result=won&mode=classic&page=20",
  };
  for (const [name, path] of Object.entries(pages)) {
    const times: number[] = [];
    for (let request = 0; request < REQUESTS; request++)
      times.push(await millisecondsOf(() => load(path)));
    report(`${games} games: ${name}, median`, quantile(times, 0.5), "ms");
  }
}

await (await site.start()).stop();
for (const [from, to] of [
  [0, 10_000],
  [10_000, 100_000],
] as const) {
  const cookie = await grow(from, to);
  await site.start();
  await measure(to, cookie).finally(() => site.stop());
}
