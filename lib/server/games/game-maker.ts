import { NO_NOTES } from "@/lib/protocol/view";
import {
  accepted,
  atSeat,
  type Command,
  decide,
  type Random,
  randomBelow,
  rematchSetup,
  seatingTerms,
  seriesAfter,
} from "@/lib/rules";
import type { Transaction } from "@/lib/server/platform/db/transaction";
import type { DiskAllowance } from "@/lib/server/platform/disk-allowance";
import { newGameId, newInviteCode } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { GameRepository, NewGame } from "./game-repository";
import type { GameEvents, GameHooks, GameTerms } from "./hooks";
import type { LiveGames } from "./live-games";
import type { StoredGame } from "./stored-game";
import { storedGameOf, withEntry } from "./stored-game";

/** A game's log and its review take less than this for each cell of each player's board. */
const BYTES_FOR_EACH_CELL = 500;

/** The one way that a game is made, whatever its origin. */
export class GameMaker {
  constructor(
    private readonly repository: GameRepository,
    private readonly live: LiveGames,
    private readonly hooks: GameHooks,
    private readonly events: GameEvents,
    private readonly clock: PlayClock,
    private readonly random: Random,
    private readonly disk: DiskAllowance,
  ) {}

  /**
   * Stores nothing. A computer's fleet can take a long search, so inside a transaction ask for no
   * `fleets`, and the referee places them afterwards.
   */
  async draft(asked: GameTerms, { fleets } = { fleets: true }): Promise<StoredGame> {
    const terms = this.hooks
      .for(asked)
      .reduce((given, hook) => hook.adjustTerms?.(given) ?? given, asked);
    const { origin, occupants, listed, rated, rules, turnSeconds, allPresent } = terms;
    const seating = seatingTerms(occupants.length, terms.teams, terms.handicap);
    const isFull = !occupants.includes(null);
    const commands: Command[] = isFull ? occupants.slice(1).map(() => ({ type: "join" })) : [];
    for (const seat of fleets ? occupants.keys() : []) {
      const placements = await this.hooks.fleetFor(terms, rules, seat);
      if (placements) commands.push({ type: "place", seat, placements });
    }

    const first =
      terms.first === "random" ? randomBelow(this.random, occupants.length) : terms.first;
    const now = this.clock.now();
    const created = withEntry(undefined, {
      event: { type: "created", rules, first, turnSeconds, ...seating },
      commandKey: null,
    });
    const logged = commands.reduce((before, command) => {
      const event = accepted(decide(before.game, command, { now, allPresent }));
      return withEntry(before, { event, commandKey: null });
    }, created);
    const meta = {
      id: terms.id ?? newGameId(),
      origin,
      occupants,
      listed,
      rated,
      inviteCode: isFull ? null : newInviteCode(),
      invited: terms.invited ?? null,
      askedIds: [],
      paced: terms.paced ?? false,
      series: terms.series ?? null,
      revision: 0,
      notes: NO_NOTES,
    };
    return storedGameOf(meta, logged, now);
  }

  async create({ queries, afterCommit }: Transaction, games: readonly NewGame[]): Promise<void> {
    if (games.length === 0) return;
    await this.repository.insert(queries, games);
    for (const { draft, askedBy = playerIdsIn(draft) } of games) {
      for (const hook of this.hooks.for(draft)) await hook.created?.(queries, draft);
      const { rows, columns } = draft.game.rules;
      const share = Math.ceil(
        (rows * columns * draft.occupants.length * BYTES_FOR_EACH_CELL) / askedBy.length,
      );
      afterCommit(() => {
        for (const userId of askedBy) void this.disk.count(this.disk.addressOf(userId), share);
        // A draft has no notes, so a game that gets some is read from the database.
        if (!this.hooks.addNotesTo(draft)) this.live.adopt(draft);
        this.events.emit("committed", draft);
        if (draft.game.full) this.events.emit("seated", draft);
      });
    }
  }
}

function playerIdsIn({ occupants }: StoredGame): string[] {
  return occupants.flatMap((user) => (user && user.kind !== "computer" ? user.id : []));
}

export function rematchTerms(earlier: StoredGame, id: string, allPresent: boolean): GameTerms {
  const { game, occupants, listed, rated, paced } = earlier;
  const wins = seriesAfter(earlier.series, game);
  const { setup, from } = rematchSetup(game);
  const series = from.map((seat) => atSeat(wins, seat));
  return {
    ...setup,
    id,
    origin: "rematch",
    occupants: from.map((seat) => occupants[seat] ?? null),
    listed,
    rated,
    paced,
    series,
    allPresent,
  };
}
