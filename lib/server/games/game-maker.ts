import type { NewGame } from "@/lib/protocol/commands";
import { QUICK_PLAY_TURN_SECONDS } from "@/lib/protocol/lobby";
import {
  type Pair,
  PRESETS,
  type PresetName,
  pick,
  type Random,
  SEATS,
  type Seat,
  type View,
  whyUnplayable,
} from "@/lib/rules";
import type { Caller } from "../auth/credentials";
import { computerUser, type User } from "../auth/user";
import { isUniqueViolation, type Prisma, type Queries } from "../db/database";
import type { Online } from "../lobby/online";
import { insistOnRated, whyUnrated } from "../ratings/eligibility";
import { Refused } from "../refused";
import { newGameId, newInviteCode } from "../site/ids";
import type { Limits } from "../site/limits";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import { findChallenged } from "./challenges";
import type { GameStore } from "./game-store";
import { isAgainstAdmiral } from "./lessons";
import type { LiveGames } from "./live-games";
import { openGame } from "./new-game";
import type { Referee } from "./referee";
import { type Particulars, type StoredGame, seatOf, viewFor } from "./stored-game";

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
    private readonly online: Online,
  ) {}

  async create({ user, via }: Caller, request: NewGame): Promise<View> {
    const { rules, opponent, turnSeconds, listed, rated, commandId } = request;
    await this.limits.spend("games", user.id);
    const refusal = whyUnplayable(rules);
    if (refusal) throw Refused.byRules(refusal);

    const isNamed = opponent !== "invite";
    const computer = isNamed && "computer" in opponent ? computerUser(opponent.computer) : null;
    const invited =
      isNamed && "user" in opponent
        ? await findChallenged(this.prisma, this.online, user, opponent.user)
        : null;
    const particulars: Particulars = {
      id: newGameId(),
      occupants: [user, computer],
      inviteCode: computer ? null : newInviteCode(),
      invited,
      listed,
      rated,
      paced: via === "cookie",
      series: null,
    };
    if (rated) insistOnRated(rules, [user, computer ?? invited]);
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

  #firstSeat(choice: NewGame["first"]): Seat {
    if (choice === "random") return pick(this.random, SEATS);
    return choice === "me" ? 0 : 1;
  }

  async #insertOnce(stored: StoredGame, creationKey: string | undefined): Promise<StoredGame> {
    try {
      await this.prisma.$transaction((queries) => this.store.insert(queries, stored, creationKey));
      // Ratings and lessons are filled in by the database.
      if (stored.rated || isAgainstAdmiral(stored))
        return await this.referee.inspect(stored.id, (whole) => whole);
      this.live.adopt(stored);
      return stored;
    } catch (error) {
      if (!creationKey || !isUniqueViolation(error)) throw error;
      const { id } = await this.prisma.game.findUniqueOrThrow({ where: { creationKey } });
      return this.referee.inspect(id, (earlier) => earlier);
    }
  }

  #view(stored: StoredGame, user: User): View {
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }
}
