import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import type { Person } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { mapSides } from "@/lib/server/features/tournaments/protocol";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import type { Player } from "./player";
import type { Tables } from "./tables";

const LOOK_MS = 200;

const FIELDS = [
  { format: "knockout", bots: 64 },
  { format: "round-robin", bots: 5, games: 2 },
  { format: "arena", bots: 6, minutes: 1 },
] as const;

/** On a busy machine its minute can end before any game does, so each bot's last game may be void. */
function auditArena(pairings: TournamentView["pairings"], bots: number): void {
  assert.ok(pairings.length >= bots / 2, "An arena did not pair all of its bots.");
  for (const [index, { players, verdict }] of pairings.entries()) {
    const later = pairings.slice(index + 1).flatMap((pairing) => pairing.players);
    const isLast = players.every((handle) => !later.includes(handle));
    assert.ok(verdict === "played" || isLast, "An arena did not count a game that ended in time.");
  }
}

/** Three tournaments of bots at a time, which must reach their ends whatever happens to the servers. */
export class Tournaments {
  readonly #running: Promise<void>[] = [];
  readonly #events: {
    readonly path: string;
    readonly organiser: Player;
    readonly bots: readonly Player[];
  }[] = [];

  constructor(private readonly tables: Tables) {}

  async open(): Promise<void> {
    for (const { bots: count, ...terms } of FIELDS) {
      const organiser = await this.tables.newPlayer();
      const bots = new Map<string, Player>();
      while (bots.size < count) {
        const bot = await this.tables.newPlayer({ bot: true });
        bots.set((await bot.request<{ user: Person }>("GET", "/me")).user.handle, bot);
      }
      this.#running.push(this.#holdAgainAndAgain(terms, organiser, bots));
    }
  }

  async finish(): Promise<void> {
    await Promise.all(this.#running);
  }

  /** Holds each tournament against its games. */
  async audit(): Promise<string> {
    let games = 0;
    const formatsPlayed = new Set<string>();
    for (const { path, organiser, bots } of this.#events) {
      const { format, pairings } = await organiser.request<TournamentView>("GET", path);
      const expected = {
        knockout: bots.length - 1,
        "round-robin": (bots.length * (bots.length - 1)) / 2,
        arena: pairings.length,
      }[format];
      assert.equal(pairings.length, expected, `The ${format} has the wrong number of pairings.`);
      if (format === "arena") auditArena(pairings, bots.length);
      if (pairings.some(({ verdict }) => verdict === "played")) formatsPlayed.add(format);
      for (const { gameIds, wins, verdict } of pairings.filter(
        (each) => format !== "arena" || each.verdict !== "void",
      )) {
        const views = await Promise.all(
          gameIds.map((id) => organiser.request<View>("GET", `/games/${id}`)),
        );
        assert.deepEqual(
          [verdict, wins],
          [
            "played",
            mapSides((side) => views.filter((view) => view.outcome?.winner === side).length),
          ],
        );
        games += views.length;
      }
      for (const bot of bots) {
        assert.deepEqual(
          await bot.request("GET", "/me/games"),
          { games: [] },
          "A game was made that no pairing holds.",
        );
      }
    }

    for (const { format } of FIELDS)
      assert.ok(formatsPlayed.has(format), `Nothing was played in any ${format}.`);
    return `${games} games in ${this.#events.length} tournaments`;
  }

  async #holdAgainAndAgain(
    terms: { readonly format: string },
    organiser: Player,
    bots: ReadonlyMap<string, Player>,
  ): Promise<void> {
    // With a clock, deadlines in the log would move with each outage, and not match what was heard.
    const request = {
      ...terms,
      name: terms.format,
      entrants: "bots",
      rules: "skirmish",
      turnSeconds: null,
    };
    do {
      const path = `/tournaments/${(await organiser.request<TournamentView>("POST", "/tournaments", request)).id}`;
      await Promise.all([...bots.values()].map((bot) => bot.request("POST", `${path}/join`, {})));
      await organiser.request("POST", `${path}/start`, {});
      this.#events.push({ path, organiser, bots: [...bots.values()] });
      await this.#run(path, organiser, bots);
    } while (!this.tables.isLastRound);
  }

  /** Sets each bot to each of its games, one after another. */
  async #run(path: string, organiser: Player, bots: ReadonlyMap<string, Player>): Promise<void> {
    const known = new Set<string>();
    const latest = new Map<Player, Promise<void>>();
    for (let isOver = false; !isOver; await pause(LOOK_MS)) {
      const { phase, pairings } = await organiser.request<TournamentView>("GET", path);
      isOver = phase === "over";
      for (const { players, gameIds } of pairings) {
        for (const id of gameIds.filter((each) => !known.has(each))) {
          known.add(id);
          for (const bot of players.flatMap((handle) => bots.get(`${handle}`) ?? [])) {
            const play = async (): Promise<void> =>
              bot.play(await bot.request<View>("GET", `/games/${id}`), () =>
                this.tables.countShot(),
              );
            latest.set(bot, (latest.get(bot) ?? Promise.resolve()).then(play));
          }
        }
      }
    }
    await Promise.all(latest.values());
  }
}
