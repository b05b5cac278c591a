import type { Invite } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import type { View } from "@/lib/rules";
import { identityOf, type User } from "../auth/user";
import type { Prisma } from "../db/database";
import { insistOnRated } from "../ratings/eligibility";
import { Refused } from "../refused";
import { looksLikeId } from "../site/ids";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import type { Proposal, Referee } from "./referee";
import { type StoredGame, seatOf, viewFor } from "./stored-game";

/** An invite is a game's empty seat, with a code of its own. A challenge is one for one player. */
export class Invites {
  constructor(
    private readonly prisma: Prisma,
    private readonly referee: Referee,
    private readonly attendance: Attendance,
    private readonly clock: PlayClock,
  ) {}

  /** Only reads, since chat apps fetch a link to preview it. */
  async describe(code: string, user: User | null): Promise<Invite | null> {
    const gameId = await this.#gameIdFor(code);
    if (!gameId) return null;
    const stored = await this.referee.inspect(gameId, (current) => current);
    const { rules, turnSeconds, full, phase } = stored.game;
    const [host] = stored.occupants;
    if (!host) return null;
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
    if (!gameId) throw new Refused("unknown_invite", "There is no such invite.");
    this.attendance.noteRequest(gameId, user.id);
    const stored = await this.referee.run(gameId, (current) => propose(current, user));
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }

  async #gameIdFor(code: string): Promise<string | undefined> {
    if (!looksLikeId(code)) return undefined;
    const where = { inviteCode: code.toLowerCase() };
    return (await this.prisma.game.findUnique({ where, select: { id: true } }))?.id;
  }
}

function takeSeat(stored: StoredGame, user: User): Proposal | null {
  const { full, phase, rules } = stored.game;
  const seat = seatOf(stored, user.id);
  if (seat === 1) return null;
  if (seat === 0) throw new Refused("own_invite", "This is your own invite. Send it to a friend.");
  if (full) throw new Refused("seat_taken", "Someone else has already taken this seat.");
  if (phase === "over") throw new Refused("invite_closed", "This invite is no longer open.");
  if (stored.invited && stored.invited.id !== user.id) {
    throw new Refused("not_your_invite", `This challenge is for ${isolated(stored.invited.name)}.`);
  }
  if (stored.rated) insistOnRated(rules, [stored.occupants[0], user]);
  return { command: { type: "join" }, joiner: user };
}

function turnDown({ game, invited }: StoredGame, user: User): Proposal | null {
  if (invited?.id !== user.id)
    throw new Refused("not_your_invite", "This is not a challenge to you.");
  if (game.full) throw new Refused("seat_taken", "You have already accepted this challenge.");
  return game.phase === "over" ? null : { command: { type: "abandon" } };
}
