import type { NewGame } from "@/lib/protocol/commands";
import { QUICK_PLAY_TURN_SECONDS } from "@/lib/protocol/lobby";
import type { Invite } from "@/lib/protocol/site";
import {
  type Pair,
  PRESETS,
  type PresetName,
  pick,
  type Random,
  type Rules,
  SEATS,
  type Seat,
  type View,
  whyUnplayable,
} from "@/lib/rules";
import type { Caller } from "../auth/credentials";
import { computerUser, identityOf, type User } from "../auth/user";
import { isUniqueViolation, type Prisma, type Queries } from "../db/database";
import { whyUnrated } from "../ratings/eligibility";
import { Refused } from "../refused";
import { looksLikeId, newGameId, newInviteCode } from "../site/ids";
import type { Limits } from "../site/limits";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import type { GameStore } from "./game-store";
import type { LiveGames } from "./live-games";
import { openGame } from "./new-game";
import type { Proposal, Referee } from "./referee";
import { type Particulars, type StoredGame, seatOf, viewFor } from "./stored-game";

/** Makes games, and seats those who accept an invite. */
export class GameMaker {
  constructor(
    private readonly prisma: Prisma,
    private readonly store: GameStore,
    private readonly live: LiveGames,
    private readonly referee: Referee,
    private readonly attendance: Attendance,
    private readonly clock: PlayClock,
    private readonly random: Random,
    private readonly limits: Limits,
  ) {}

  async create({ user, via }: Caller, request: NewGame): Promise<View> {
    const { rules, opponent, turnSeconds, listed, rated, commandId } = request;
    await this.limits.spend("games", user.id);
    const refusal = whyUnplayable(rules);
    if (refusal) throw Refused.byRules(refusal);

    const particulars: Particulars = {
      id: newGameId(),
      occupants: [user, opponent === "invite" ? null : computerUser(opponent.computer)],
      inviteCode: opponent === "invite" ? newInviteCode() : null,
      invited: null,
      listed,
      rated,
      paced: via === "cookie",
      series: null,
    };
    if (rated) insistOnRated(rules, particulars.occupants);
    await this.clock.catchUp();
    this.attendance.noteRequest(particulars.id, user.id);
    const setup = { rules, turnSeconds, first: this.#firstSeat(request.first) };
    const moment = { now: this.clock.now(), bothPresent: this.attendance.bothPresent(particulars) };
    const stored = openGame(particulars, setup, moment, this.random);
    return this.#view(await this.#insertOnce(stored, commandId && `${user.id}:${commandId}`), user);
  }

  /** Makes a Quick Play game, inside the transaction that takes its players out of the queue. */
  async pair(queries: Queries, occupants: Pair<User>, preset: PresetName): Promise<void> {
    const particulars: Particulars = {
      id: newGameId(),
      occupants,
      inviteCode: null,
      invited: null,
      listed: true,
      rated: whyUnrated(PRESETS[preset], occupants) === null,
      paced: false,
      series: null,
    };
    const first = this.#firstSeat("random");
    const setup = { rules: PRESETS[preset], turnSeconds: QUICK_PLAY_TURN_SECONDS, first };
    const moment = { now: this.clock.now(), bothPresent: true };
    await this.store.insert(queries, openGame(particulars, setup, moment, this.random));
  }

  /** Only reads, since chat apps fetch a link to preview it. */
  async describeInvite(code: string, user: User | null): Promise<Invite | null> {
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
      state: full ? "taken" : unused,
      isPlayer,
      gameId: isPlayer || full ? gameId : null,
    };
  }

  async acceptInvite(code: string, user: User): Promise<View> {
    const gameId = await this.#gameIdFor(code);
    if (!gameId) throw new Refused("unknown_invite", "There is no such invite.");
    this.attendance.noteRequest(gameId, user.id);
    return this.#view(await this.referee.run(gameId, (stored) => takeSeat(stored, user)), user);
  }

  #firstSeat(choice: NewGame["first"]): Seat {
    if (choice === "random") return pick(this.random, SEATS);
    return choice === "me" ? 0 : 1;
  }

  async #insertOnce(stored: StoredGame, creationKey: string | undefined): Promise<StoredGame> {
    try {
      await this.prisma.$transaction((queries) => this.store.insert(queries, stored, creationKey));
      if (stored.rated) return await this.referee.inspect(stored.id, (withRatings) => withRatings);
      this.live.adopt(stored);
      return stored;
    } catch (error) {
      if (!creationKey || !isUniqueViolation(error)) throw error;
      const { id } = await this.prisma.game.findUniqueOrThrow({ where: { creationKey } });
      return this.referee.inspect(id, (earlier) => earlier);
    }
  }

  async #gameIdFor(code: string): Promise<string | undefined> {
    if (!looksLikeId(code)) return undefined;
    const where = { inviteCode: code.toLowerCase() };
    return (await this.prisma.game.findUnique({ where, select: { id: true } }))?.id;
  }

  #view(stored: StoredGame, user: User): View {
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }
}

function takeSeat(stored: StoredGame, user: User): Proposal | null {
  const { full, phase } = stored.game;
  const seat = seatOf(stored, user.id);
  if (seat === 1) return null;
  if (seat === 0) throw new Refused("own_invite", "This is your own invite. Send it to a friend.");
  if (full) throw new Refused("seat_taken", "Someone else has already taken this seat.");
  if (phase === "over") throw new Refused("invite_closed", "This invite is no longer open.");
  if (stored.rated) insistOnRated(stored.game.rules, [stored.occupants[0], user]);
  return { command: { type: "join" }, joiner: user };
}

function insistOnRated(rules: Rules, players: readonly (User | null)[]): void {
  const reason = whyUnrated(rules, players);
  if (reason) throw new Refused("cannot_be_rated", reason);
}
