// Times pages of two production servers in turn, one with 10,000 stored games and one with 100,000.

import { encode } from "next-auth/jwt";
import { allPoints, formatCell } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { openDatabase } from "@/lib/server/platform/db/database";
import { createLog } from "@/lib/server/platform/log";
import { SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";
import type { SiteProcess } from "@/scripts/site-process";
import { compare, makeMany, millisecondsOf, quantile } from "./figures";
import { addGames, addGroup, addSidelines } from "./stored-games";
import { newSite, whileRunning } from "./targets/servers";
import { post } from "./targets/site";

const REQUESTS = 20;
const ENTRANTS = 32;
const GROUP = "club";

type Pages = Record<string, () => Promise<number>>;

/** Gives the cookie of player-0. */
async function fill(site: SiteProcess, games: number): Promise<string> {
  await (await site.start()).stop();
  const dataDir = `${site.environment.DATA_DIR}`;
  const database = await openDatabase({ dataDir, databaseUrl: undefined }, createLog());
  await addGames(database.prisma, 0, games);
  await addSidelines(database.prisma, games);
  await addGroup(database.prisma, GROUP);
  const id = "cookie";
  await database.prisma.credential.create({
    data: { id, kind: "cookie", userId: "player-0", createdAt: new Date() },
  });
  const { secret } = await database.prisma.site.findFirstOrThrow();
  await database.prisma.$executeRaw`VACUUM ANALYZE`;
  await database.close();
  return `${SIGN_IN_COOKIE}=${await encode({ token: { sub: id }, secret })}`;
}

async function pagesOf({ origin }: SiteProcess, cookie: string): Promise<Pages> {
  async function load(path: string, body?: object): Promise<string> {
    const options = {
      method: body ? "POST" : "GET",
      headers: { cookie },
      body: JSON.stringify(body),
    };
    const response = await fetch(origin + path, options);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }
  const send = async <T = { id: string }>(path: string, body: object = {}): Promise<T> =>
    JSON.parse(await load(`/api/v1${path}`, body));
  async function openGame(): Promise<string> {
    const { id } = await send("/games", { opponent: { computer: "cadet" } });
    await send(`/games/${id}/fleet`, { random: true });
    return id;
  }

  const gameId = await openGame();
  let hunt = await send<HuntView>("/hunts", { daily: new Date().toISOString().slice(0, 10) });
  for (const cell of allPoints(hunt.rules).map(formatCell))
    if (!hunt.over) hunt = await send(`/hunts/${hunt.id}/shots`, { cells: [cell] });
  const terms = { name: "Cup", format: "knockout", turnSeconds: null };
  const tournament = `/tournaments/${(await send("/tournaments", terms)).id}`;
  await makeMany(ENTRANTS, async () =>
    post(origin, `${tournament}/join`, (await post<{ token: string }>(origin, "/guests")).token),
  );
  await send(`${tournament}/start`);

  const timed =
    (...paths: string[]) =>
    (): Promise<number> =>
      millisecondsOf(async () => {
        for (const path of paths) await load(path);
      });
  return {
    Lobby: timed("/"),
    Game: timed(`/game/${gameId}`),
    "Own profile, with a tenth of the games": timed("/u/player-0"),
    "The same, just after a game": async () => {
      const id = await openGame();
      await send(`/games/${id}/resign`);
      return timed("/u/player-0")();
    },
    Leaderboard: timed("/leaderboard"),
    "Daily result": timed("/daily", "/api/v1/daily"),
    Tournament: timed(tournament),
    "A group's table": timed(`/groups/${GROUP}`),
    "A group's progress": timed(`/groups/${GROUP}?tab=progress`),
  };
}

async function medianOf(measure: Pages[string] | undefined): Promise<number> {
  const times: number[] = [];
  while (measure && times.length < REQUESTS) times.push(await measure());
  return quantile(times, 0.5);
}

const [small, large] = [newSite(), newSite()];
const [smallCookie, largeCookie] = [await fill(small, 10_000), await fill(large, 100_000)];
await whileRunning([small, large], async () => {
  const [few, many] = [await pagesOf(small, smallCookie), await pagesOf(large, largeCookie)];
  for (const name of Object.keys(few).filter((each) => each.includes(process.argv[2] ?? ""))) {
    console.log(name);
    await compare("ms", {
      "10,000 games": () => medianOf(few[name]),
      "100,000 games": () => medianOf(many[name]),
    });
  }
});
