import type { PlayerCommand } from "@/lib/protocol/commands";
import type { PlayerKind } from "@/lib/protocol/players";
import type { Command, Placement, Seat } from "@/lib/rules";
import { HOST, isRefusal, isTable, LIMITS, moveOf, seatsIn } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { newGameId } from "@/lib/server/platform/ids";
import { refused, refusedByRules } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { computerUser } from "@/lib/server/platform/users";
import type { FleetSearcher } from "./fleet-searches";
import type { GamePresence } from "./game-presence";
import { checkLogQuota } from "./quotas";
import type { Proposal, Proposer } from "./referee";
import { rematchRoleOf } from "./seat-rows";
import { requireGameExistsFor, requireStillTogether } from "./shelter";
import type { StoredGame } from "./stored-game";
import { livePlayersIn, seatOf, versionMadeBy } from "./stored-game";

type HostCommand = Extract<PlayerCommand, { type: "add_computer" | "change_seat" | "empty_seat" }>;

/** Turns what a player sent into a command for the rules, with what only the site knows. */
export class Proposals {
  constructor(
    private readonly prisma: Prisma,
    private readonly gamePresence: GamePresence,
    private readonly fleets: FleetSearcher,
  ) {}

  async for(stored: StoredGame, user: User, sent: PlayerCommand): Promise<Proposal | null> {
    const seat = seatOf(stored, user.id);
    // A running game has all its players in one group, or it would have been called off.
    if (seat === null || stored.game.outcome) await requireGameExistsFor(this.prisma, stored, user);
    if (seat === null) throw refused("not_your_game", {});
    if (sent.type === "rematch") await requireStillTogether(this.prisma, stored);
    // Until a table is full its seats change hands, and the next holder may use the same ids.
    const commandKey = stored.game.full || seat === HOST ? commandKeyOf(seat, sent) : null;
    if (versionMadeBy(stored, commandKey) !== null) return null;

    if (sent.type === "place") {
      if (stored.game.players[seat]?.left) throw refused("you_have_left", {});
      const placements = sent.ships ?? (await this.#randomFleet(stored, seat, user));
      return { command: { type: "place", seat, placements }, commandKey };
    }
    if (sent.type === "add_computer" || sent.type === "change_seat" || sent.type === "empty_seat")
      return { ...hostProposal(stored, seat, sent), commandKey };
    if (sent.type === "claim") await this.gamePresence.askElsewhere(stored);
    const command = this.#commandFor(stored, seat, sent);
    return command && { command, commandKey };
  }

  /** No fleet is drawn for a command that will be refused whatever the fleet. */
  async #randomFleet(stored: StoredGame, seat: Seat, user: User): Promise<Placement[]> {
    const { phase, rules } = stored.game;
    if (phase === "battle" || phase === "over") return [];
    checkLogQuota(stored, { type: "place", seat, placements: [] });
    return this.fleets.run(user.id, "drawFleet", rules);
  }

  #commandFor(
    stored: StoredGame,
    seat: Seat,
    sent: Exclude<PlayerCommand, HostCommand | { type: "place" }>,
  ): Command | null {
    const { game } = stored;
    const { version, phase } = game;
    switch (sent.type) {
      case "fire": {
        if (sent.version !== undefined && sent.version !== version) {
          throw refused("stale_version", { version, sent: sent.version });
        }
        const move = moveOf(sent);
        if (isRefusal(move)) throw refusedByRules(move);
        return { type: "fire", seat, move, target: sent.target ?? undefined };
      }
      case "resign": {
        if (sent.abortOnly && phase === "battle")
          throw refused("battle_started", { why: "too_late_to_abort" });
        const leavesOnlyComputers =
          phase === "placing" && isTable(game) && `${livePlayersIn(stored)}` === `${seat}`;
        return leavesOnlyComputers ? { type: "call_off" } : { type: "resign", seat };
      }
      case "claim":
        return {
          type: "claim",
          seat,
          gone: seatsIn(game).filter((each) => this.gamePresence.hasLeft(stored, each)),
        };
      case "rematch":
        return rematchRequest(stored, seat);
      case "start":
        if (seat !== HOST) throw refused("host_only", {});
        return { type: "start" };
      default:
        return { type: sent.type, seat };
    }
  }
}

export function commandKeyOf(seat: Seat | null, { commandId }: PlayerCommand): string | null {
  return commandId === undefined ? null : `${seat}:${commandId}`;
}

/** What must follow a command before its sender is answered. */
export function sequelTo(sent: PlayerCommand): Proposer | null {
  // The referee places the computers' fleets before it asks for anything.
  if (sent.type === "add_computer" || sent.type === "start") return () => null;
  if (sent.type !== "rematch" && sent.type !== "decline_rematch") return null;
  return (stored) => agreedRematch(stored, sent.type === "rematch" && Boolean(sent.now));
}

function hostProposal(stored: StoredGame, seat: Seat, sent: HostCommand): Proposal {
  if (seat !== HOST) throw refused("host_only", {});
  if (sent.type === "empty_seat")
    return { command: { type: "change_seat", change: { seat: sent.seat, empty: true } } };
  if (sent.type === "change_seat") return { command: { type: "change_seat", change: sent } };
  if (stored.game.full || stored.invited) throw refused("seats_fixed", {});
  return { command: { type: "join" }, joiner: computerUser(sent.level) };
}

function rematchRequest({ origin, game, occupants }: StoredGame, seat: Seat): Command | null {
  if (origin === "tournament") throw refused("no_rematch", { why: "tournament" });
  if (rematchRoleOf(game, seat) === "offering" || game.rematch.gameId !== null) return null;
  const isAlone = occupants.every((user, other) => other === seat || user?.kind === "deleted");
  if (game.phase === "over" && isAlone) throw refused("no_rematch", { why: "opponent_deleted" });
  return { type: "rematch", seat, gameId: newGameId() };
}

/** A computer always accepts. A table's rematch begins once everyone else has answered, or with `now` at once. */
function agreedRematch({ game, occupants }: StoredGame, now: boolean): Proposal | null {
  if (game.rematch.offeredBy === null || game.rematch.gameId) return null;
  const kindAt = (seat: Seat): PlayerKind | undefined => occupants[seat]?.kind;
  if (!isTable(game)) {
    const seat = seatsIn(game).find((each) => kindAt(each) === "computer");
    return seat === undefined ? null : { command: { type: "rematch", seat, gameId: newGameId() } };
  }
  const living = seatsIn(game).filter((seat) => kindAt(seat) !== "deleted");
  const seats = living.filter(
    (seat) => kindAt(seat) === "computer" || rematchRoleOf(game, seat) === "offering",
  );
  const isUnanswered = living.some(
    (seat) => !seats.includes(seat) && rematchRoleOf(game, seat) === "asked",
  );
  if ((isUnanswered && !now) || seats.length < LIMITS.seats.min) return null;
  return { command: { type: "start_rematch", seats, gameId: newGameId() } };
}
