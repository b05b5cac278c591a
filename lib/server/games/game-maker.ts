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
import type { GameKeys, GameRepository } from "./game-repository";
import type { GameEvents, GameHooks, GameTerms } from "./hooks";
import type { LiveGames } from "./live-games";
import { appendAndIndex, foldLog, type StoredGame } from "./stored-game";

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

  /** Stores nothing. A hook may search for a while, so call it before the transaction if one can. */
  async draft(asked: GameTerms): Promise<StoredGame> {
    const terms = this.hooks
      .for(asked)
      .reduce((given, hook) => hook.adjustTerms?.(given) ?? given, asked);
    const { origin, occupants, listed, rated, rules, turnSeconds, allPresent } = terms;
    const seating = seatingTerms(occupants.length, terms.teams, terms.handicap);
    const isFull = !occupants.includes(null);
    const commands: Command[] = isFull ? occupants.slice(1).map(() => ({ type: "join" })) : [];
    for (const seat of occupants.keys()) {
      const placements = await this.hooks.fleetFor(terms, rules, seat);
      if (placements) commands.push({ type: "place", seat, placements });
    }

    const first =
      terms.first === "random" ? randomBelow(this.random, occupants.length) : terms.first;
    const now = this.clock.now();
    const opening = foldLog({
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
      movedAt: now,
      entries: [
        { event: { type: "created", rules, first, turnSeconds, ...seating }, commandKey: null },
      ],
    });
    return commands.reduce((stored, command) => {
      const event = accepted(decide(stored.game, command, { now, allPresent }));
      return appendAndIndex(stored, { event, commandKey: null }, now);
    }, opening);
  }

  /** The game's room on the disk counts against `askedBy`: its players, unless someone else arranged it. */
  async create(
    { queries, afterCommit }: Transaction,
    draft: StoredGame,
    { askedBy = playerIdsIn(draft), ...keys }: GameKeys & { askedBy?: string[] } = {},
  ): Promise<void> {
    await this.repository.insert(queries, draft, keys);
    for (const hook of this.hooks.for(draft)) await hook.created?.(queries, draft);
    const { rows, columns } = draft.game.rules;
    const share = Math.ceil(
      (rows * columns * draft.occupants.length * BYTES_FOR_EACH_CELL) / askedBy.length,
    );
    for (const userId of askedBy) await this.disk.count(this.disk.addressOf(userId), share);
    afterCommit(() => {
      // A draft has no notes, so a game that gets some is read from the database.
      if (!this.hooks.addNotesTo(draft)) this.live.adopt(draft);
      this.events.emit("committed", draft);
      if (draft.game.full) this.events.emit("seated", draft);
    });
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
