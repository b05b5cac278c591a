import { identityOf } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { extrasIn } from "@/lib/rules";
import type { GamePresence } from "@/lib/server/games/game-presence";
import type { Proposal, Referee } from "@/lib/server/games/referee";
import { gameExistsFor } from "@/lib/server/games/shelter";
import { type StoredGame, seatOf, viewFor } from "@/lib/server/games/stored-game";
import type { Prisma } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { requireCanPlay } from "@/lib/server/platform/plays";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { Invite } from "./protocol";

/** An invite is a game's empty seat, with a code of its own. A challenge is one for one player. */
export class Invites {
  constructor(
    private readonly prisma: Prisma,
    private readonly referee: Referee,
    private readonly gamePresence: GamePresence,
    private readonly clock: PlayClock,
  ) {}

  /** Only reads, since chat apps fetch a link to preview it. */
  async describe(code: string, user: User | null): Promise<Invite | null> {
    const gameId = await this.#gameIdFor(code);
    if (!gameId) return null;
    const stored = await this.referee.settleAndRead(gameId, (current) => current);
    const { rules, turnSeconds, full, phase } = stored.game;
    const [host] = stored.occupants;
    if (!host || !(await gameExistsFor(this.prisma, stored, user))) return null;
    const unused = phase === "waiting" ? "open" : "closed";
    const isPlayer = seatOf(stored, user?.id ?? null) !== null;
    return {
      code,
      rules,
      turnSeconds,
      rated: stored.rated,
      host: identityOf(host),
      invited: stored.invited && identityOf(stored.invited),
      state: full ? "taken" : unused,
      isPlayer,
      gameId: isPlayer || full ? gameId : null,
    };
  }

  accept(code: string, user: User): Promise<View> {
    return this.#answer(code, user, takeSeat);
  }

  decline(code: string, user: User): Promise<View> {
    return this.#answer(code, user, turnDown);
  }

  async declineAll(user: User): Promise<void> {
    const where = { invitedId: user.id, phase: "waiting" };
    for (const { id } of await this.prisma.game.findMany({ where, select: { id: true } })) {
      await this.referee.run(id, (stored) => (stored.game.full ? null : turnDown(stored, user)));
    }
  }

  async #answer(
    code: string,
    user: User,
    propose: (stored: StoredGame, user: User) => Proposal | null,
  ): Promise<View> {
    const gameId = await this.#gameIdFor(code);
    if (!gameId) throw refused("unknown_invite", {});
    this.gamePresence.noteRequest(gameId, user.id);
    const stored = await this.referee.run(gameId, async (current) => {
      if (!(await gameExistsFor(this.prisma, current, user))) throw refused("unknown_invite", {});
      const proposal = propose(current, user);
      if (proposal?.joiner) await requireCanPlay(this.prisma, user, extrasIn(current.game.rules));
      return proposal;
    });
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }

  async #gameIdFor(code: string): Promise<string | undefined> {
    if (!looksLikeId(code)) return undefined;
    const where = { inviteCode: code.toLowerCase() };
    return (await this.prisma.game.findUnique({ where, select: { id: true } }))?.id;
  }
}

function takeSeat(stored: StoredGame, user: User): Proposal | null {
  const { full, phase } = stored.game;
  const seat = seatOf(stored, user.id);
  if (seat === 1) return null;
  if (seat === 0) throw refused("own_invite", {});
  if (full) throw refused("seat_taken", { why: "by_another" });
  if (phase === "over") throw refused("invite_closed", {});
  if (stored.invited && stored.invited.id !== user.id) {
    throw refused("not_your_invite", { why: "for_another", name: stored.invited.name });
  }

  return { command: { type: "join" }, joiner: user };
}

function turnDown({ game, invited }: StoredGame, user: User): Proposal | null {
  if (invited?.id !== user.id) throw refused("not_your_invite", { why: "not_challenged" });
  if (game.full) throw refused("seat_taken", { why: "by_you" });
  return game.phase === "over" ? null : { command: { type: "abandon" } };
}
