import { PRESETS } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { AIMS, FLEET } from "./script";

const SHOTS = AIMS.join(" ");
const SHOT_EVENT = JSON.stringify({
  type: "fired",
  seat: 0,
  shots: [{ cell: "B7", result: "miss" }],
  turn: { seat: 1, shots: 1, deadline: null },
});

/** Finished games among 1,000 players, of whom player-0 is in every tenth. Their logs have the size of real ones, and do not replay. */
export async function addGames(
  prisma: Prisma,
  from: number,
  to: number,
  events = 5,
): Promise<void> {
  await prisma.$executeRaw`
    INSERT INTO "User" (id, kind, name, handle, "handleKey", "createdAt")
    SELECT 'player-' || n, 'account', 'player-' || n, 'player-' || n, 'player-' || n, now()
    FROM generate_series(0, 1000) AS n ON CONFLICT DO NOTHING`;
  await prisma.$executeRaw`
    INSERT INTO "Game" (id, version, phase, awaiting, "movedAt", rules, mode, listed, rated, paced, origin, "createdAt")
    SELECT 'g' || n, ${events}::int, 'over', 0, 0, ${JSON.stringify(PRESETS.classic)}::text::jsonb, 'classic', true, true, false, 'invite',
           now() - n * interval '1 minute'
    FROM generate_series(${from}::int, ${to}::int - 1) AS n`;
  await prisma.$executeRaw`
    INSERT INTO "Event" ("gameId", version, "commandKey", at, data)
    SELECT 'g' || n, version, left(md5(random()::text), 15), 1.8e12 + floor(random() * 1e9), ${SHOT_EVENT}::text::jsonb
    FROM generate_series(${from}::int, ${to}::int - 1) AS n, generate_series(1, ${events}::int) AS version`;
  await prisma.$executeRaw`
    INSERT INTO "Seat" ("gameId", seat, "userId", "opponentId", result, reason, "endedAt", fleet, shots,
                        mode, "shotCount", "hitCount")
    SELECT 'g' || n, seat, 'player-' || players[seat + 1], 'player-' || players[2 - seat],
           (CASE WHEN (n % 7 < 4) = (seat = 0) THEN 'won' ELSE 'lost' END)::"SeatResult", 'sunk',
           now() - n * interval '1 minute', ${FLEET}, ${SHOTS}, 'classic', 45, 17
    FROM generate_series(${from}::int, ${to}::int - 1) AS n, generate_series(0, 1) AS seat,
         LATERAL (SELECT CASE WHEN n % 5 = 1 THEN ARRAY[1 + n % 99, 501 + n % 97]
           ELSE ARRAY[CASE WHEN n % 10 = 0 THEN 0 ELSE 1 + n % 499 END, 501 + n % 491] END AS players) AS pair`;
  await prisma.$executeRaw`
    INSERT INTO "RatingChange" SELECT "gameId", "userId", "opponentId", mode, 1500 + length("gameId"), 5, false, "endedAt"
    FROM "Seat" ON CONFLICT DO NOTHING`;
  await prisma.$executeRaw`INSERT INTO "ShotQuality" SELECT "gameId", seat, 0.8 FROM "Seat" ON CONFLICT DO NOTHING`;
  await prisma.$executeRaw`
    INSERT INTO "Acquaintance" SELECT "userId", "opponentId", max("endedAt") FROM "Seat" GROUP BY 1, 2 ON CONFLICT DO NOTHING`;
}

/** What grows beside the games: everyone is rated, 100 hunt each day, and there is a tournament for every 100 games. */
export async function addSidelines(prisma: Prisma, games: number): Promise<void> {
  const rules = JSON.stringify(PRESETS.classic);
  await prisma.$executeRaw`
    INSERT INTO "Rating" SELECT 'player-' || n, 'classic', 1200 + n % 700, 60, 0.06, 1000, now()
    FROM generate_series(0, 1000) AS n`;
  await prisma.$executeRaw`
    INSERT INTO "Hunt" (id, "userId", daily, "onTheDay", rules, fleet, par, shots, "shotCount", "commandIds", "createdAt", "endedAt")
    SELECT 'h' || n, 'player-' || (n + 1) % 1000, to_char(at, 'YYYY-MM-DD'), true, ${rules}::text::jsonb, ${FLEET}, 45,
           string_to_array(${SHOTS}, ' '), 35 + n % 30, '{}', at, at
    FROM generate_series(0, ${games}::int / 2 - 1) AS n, LATERAL (SELECT now() - n / 100 * interval '1 day' AS at) AS day`;
  await prisma.$executeRaw`
    INSERT INTO "Tournament" (id, name, "organiserId", format, rules, games, admits, listed, rated, phase, cancelled, version, "creationKey", "createdAt")
    SELECT 't' || n, 'Cup', 'player-1', 'knockout', ${rules}::text::jsonb, 1, 'people', true, false, 'over', false, 1, 't' || n, now() - n * interval '1 hour'
    FROM generate_series(1, ${games}::int / 100) AS n`;
}

/** A group of 200, which player-0 leads. A fifth of all games are between its members. */
export async function addGroup(prisma: Prisma, id: string): Promise<void> {
  await prisma.group.create({
    data: { id, name: "Club", code: id, chat: "on", timeZone: "UTC", createdAt: new Date() },
  });
  await prisma.$executeRaw`
    INSERT INTO "Member" ("groupId", "userId", role, approved, "joinedAt")
    SELECT ${id}, 'player-' || n, CASE WHEN n = 0 THEN 'leader' ELSE 'member' END, true, now()
    FROM generate_series(0, 600) AS n WHERE n < 100 OR n > 500`;
}
