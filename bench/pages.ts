// Times pages of the production server with 10,000 and then 100,000 stored games.

import { encode } from "next-auth/jwt";
import { PRESETS } from "@/lib/rules";
import { openDatabase, type Prisma } from "@/lib/server/platform/db/database";
import { createLog } from "@/lib/server/platform/log";
import { SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";
import { scratchFolder } from "@/scripts/scratch-folder";
import { SiteProcess } from "@/scripts/site-process";
import { millisecondsOf, quantile, report } from "./figures";
import { AIMS, FLEET } from "./script";

const REQUESTS = 40;
const SHOTS = AIMS.join(" ");

const dataDir = scratchFolder();
const site = new SiteProcess({ DATA_DIR: dataDir, RATE_LIMITS: "off" });

/** Finished games among 1,000 players, of whom player-0 is in every tenth. Their logs are short. */
async function addGames(prisma: Prisma, from: number, to: number): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "User" (id, kind, name, handle, "handleKey", "createdAt")
    SELECT 'player-' || n, 'account', 'player-' || n, 'player-' || n, 'player-' || n, now()
    FROM generate_series(0, 1000) AS n ON CONFLICT DO NOTHING`;
  await prisma.$executeRaw`
    INSERT INTO "Game" (id, version, phase, awaiting, "movedAt", rules, mode, listed, rated, paced, "createdAt")
    SELECT 'g' || n, 5, 'over', 0, 0, ${JSON.stringify(PRESETS.classic)}::text::jsonb, 'classic', true, true, false, now()
    FROM generate_series(${from}::int, ${to}::int - 1) AS n`;
  await prisma.$executeRaw`
    INSERT INTO "Event" ("gameId", version, data)
    SELECT 'g' || n, version, '{"type": "fired"}'
    FROM generate_series(${from}::int, ${to}::int - 1) AS n, generate_series(1, 5) AS version`;
  await prisma.$executeRaw`
    INSERT INTO "Seat" ("gameId", seat, "userId", "opponentId", result, reason, "endedAt", fleet, shots,
                        mode, "shotCount", "hitCount", rating, "ratingChange")
    SELECT 'g' || n, seat, 'player-' || players[seat + 1], 'player-' || players[2 - seat],
           (CASE WHEN (n % 7 < 4) = (seat = 0) THEN 'won' ELSE 'lost' END)::"SeatResult", 'sunk',
           now() - n * interval '1 minute', ${FLEET}, ${SHOTS}, 'classic', 45, 17, 1500 + n % 90, 5
    FROM generate_series(${from}::int, ${to}::int - 1) AS n, generate_series(0, 1) AS seat,
         LATERAL (SELECT ARRAY[CASE WHEN n % 10 = 0 THEN 0 ELSE 1 + n % 499 END, 501 + n % 491] AS players) AS pair`;
  await prisma.$executeRaw`
    INSERT INTO "Rating" VALUES ('player-0', 'classic', 1550, 60, 0.06, 1000, now()) ON CONFLICT DO NOTHING`;
}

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
