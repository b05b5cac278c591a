import { identityOf } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { extrasIn, HOST, isTable } from "@/lib/rules";
import type { GamePresence } from "@/lib/server/games/game-presence";
import { setAsked } from "@/lib/server/games/game-repository";
import type { GameEvents } from "@/lib/server/games/hooks";
import type { Proposal, Referee } from "@/lib/server/games/referee";
import { gameExistsFor, requireGameExistsFor } from "@/lib/server/games/shelter";
import { type StoredGame, seatOf, viewFor } from "@/lib/server/games/stored-game";
import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { batchedLookup } from "@/lib/server/platform/db/batcher";
import type { Prisma } from "@/lib/server/platform/db/database";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { requireCanPlay } from "@/lib/server/platform/plays";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { checkChallengeQuota, findChallenged } from "./challenges";
import type { Invite } from "./protocol";

const MOST_ASKED = 20;

/** An invite is a game's empty seat, with a code of its own. A challenge is one for one player. */
export class Invites {
  readonly #byCode = batchedLookup(
    (game: { id: string; inviteCode: string }) => game.inviteCode,
    (codes) =>
      this.prisma
        .$queryRaw`SELECT id, "inviteCode" FROM "Game" WHERE "inviteCode" = ANY (${codes}::text[])`,
  );

  constructor(
    private readonly prisma: Prisma,
    private readonly referee: Referee,
    private readonly gamePresence: GamePresence,
    private readonly clock: PlayClock,
    private readonly online: ConnectedUsers,
    private readonly events: GameEvents,
  ) {}

  /** Only reads, since chat apps fetch a link to preview it. */
  async describe(code: string, user: User | null): Promise<Invite | null> {
    const gameId = await this.#gameIdFor(code);
    if (!gameId) return null;
    const stored = await this.referee.settleAndRead(gameId, (current) => current);
    const { rules, turnSeconds, seats, teams, handicap, full, phase } = stored.game;
    const [host] = stored.occupants;
    if (!host || !(await gameExistsFor(this.prisma, stored, user))) return null;
    const unused = phase === "waiting" ? "open" : "closed";
    const isPlayer = seatOf(stored, user?.id ?? null) !== null;
    return {
      code,
      rules,
      turnSeconds,
      seats,
      teams,
      handicap,
      players: stored.occupants.map((each) => each && identityOf(each)),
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

  async decline(code: string, user: User): Promise<View> {
    const view = await this.#answer(code, user, turnDown);
    if (isTable(view)) await this.#setAsked(view.id, user.id, false);
    return view;
  }

  /** Gives one of the host's people a notice of a table. Anyone else may still come by its link. */
  async ask(gameId: string, host: User, name: string): Promise<void> {
    const stored = await this.referee.settleAndRead(gameId, (current) => current);
    await requireGameExistsFor(this.prisma, stored, host);
    const { game, askedIds } = stored;
    if (seatOf(stored, host.id) !== HOST) throw refused("host_only", {});
    if (game.phase !== "waiting" || !isTable(game)) throw refused("seats_fixed", {});
    const asked = await findChallenged(this.prisma, this.online, host, name);
    if (askedIds.includes(asked.id)) return;
    if (askedIds.length >= MOST_ASKED)
      throw refused("limit_reached", { why: "asked_to_table", most: MOST_ASKED });
    await requireCanPlay(this.prisma, asked, extrasIn(game.rules, game.seats));
    await checkChallengeQuota(this.prisma, host, asked);
    await this.#setAsked(gameId, asked.id, true);
  }

  async #setAsked(gameId: string, userId: string, isAsked: boolean): Promise<void> {
    await setAsked(this.prisma, gameId, userId, isAsked);
    const stored = await this.referee.settleAndRead(gameId, (current) => current);
    // Someone who has declined is told too, so that their notice goes.
    this.events.emit("committed", { ...stored, askedIds: [userId] });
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
      if (proposal?.joiner)
        await requireCanPlay(this.prisma, user, extrasIn(current.game.rules, current.game.seats));
      return proposal;
    });
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }

  async #gameIdFor(code: string): Promise<string | undefined> {
    if (!looksLikeId(code)) return undefined;
    return (await this.#byCode(code.toLowerCase()))?.id;
  }
}

function takeSeat(stored: StoredGame, user: User): Proposal | null {
  const { full, phase } = stored.game;
  const seat = seatOf(stored, user.id);
  if (seat === HOST) throw refused("own_invite", {});
  if (seat !== null) return null;
  if (full) throw refused("seat_taken", { why: "by_another" });
  if (phase === "over") throw refused("invite_closed", {});
  if (stored.invited && stored.invited.id !== user.id) {
    throw refused("not_your_invite", { why: "for_another", name: stored.invited.name });
  }

  return { command: { type: "join" }, joiner: user };
}

function turnDown({ game, invited, askedIds }: StoredGame, user: User): Proposal | null {
  if (askedIds.includes(user.id)) return null;
  if (invited?.id !== user.id) throw refused("not_your_invite", { why: "not_challenged" });
  if (game.full) throw refused("seat_taken", { why: "by_you" });
  return game.phase === "over" ? null : { command: { type: "abandon" } };
}
