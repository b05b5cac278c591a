import type { SiteProcess } from "@/scripts/site-process";
import { realClient } from "../connection";
import { compare, millisecondsOf, processorMs, reportRounds } from "../figures";
import type { Table } from "../script";
import { SHOTS_IN_A_GAME } from "../script";
import { playFlatOut, withDealt } from "../tables";
import { boardgameTable, newPeer } from "../targets/baselines";
import { newSite, whileRunning } from "../targets/servers";
import { siteTable } from "../targets/site";

const GAMES = 500;

interface Contender {
  readonly server: SiteProcess;
  open(): Promise<Table>;
}

async function againstThePeer(
  unit: string,
  measure: (contender: Contender) => Promise<number>,
): Promise<void> {
  const [peer, site] = [await newPeer(), newSite()];
  await whileRunning([peer, site], () =>
    compare(unit, {
      "boardgame.io": () => measure({ server: peer, open: () => boardgameTable(peer.origin) }),
      "This site": () => measure({ server: site, open: () => siteTable(site.origin, realClient) }),
    }),
  );
}

export function throughput(): Promise<void> {
  return againstThePeer(`shots/s in ${GAMES} games flat out`, ({ open }) =>
    withDealt(GAMES, open, async (tables) => {
      const ms = await millisecondsOf(() => Promise.all(tables.map(playFlatOut)));
      return (1000 * GAMES * SHOTS_IN_A_GAME) / ms;
    }),
  );
}

/** The server's processor time for a whole game, from two new players' arrival. */
export async function cost(): Promise<void> {
  const beforeFirstShot = new Map<SiteProcess, number[]>();
  await againstThePeer("ms of processor time a game", ({ server, open }) => {
    const atStart = processorMs(server.pid);
    const spent = (): number => (processorMs(server.pid) - atStart) / GAMES;
    return withDealt(GAMES, open, async (tables) => {
      beforeFirstShot.set(server, [...(beforeFirstShot.get(server) ?? []), spent()]);
      await Promise.all(tables.map(playFlatOut));
      return spent();
    });
  });
  const [ofPeer = [], ofSite = []] = beforeFirstShot.values();
  reportRounds("boardgame.io, before the first shot", ofPeer, "ms", 1);
  reportRounds("This site, before the first shot", ofSite, "ms", 1);
}
