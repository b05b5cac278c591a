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
} from "@/lib/rules";
import type { Caller } from "../auth/credentials";
import { holdUsers } from "../auth/hold-users";
import { computerUser, type User } from "../auth/user";
import type { Prisma, Queries } from "../db/database";
import type { Online } from "../lobby/online";
import { insistOnRated, whyUnrated } from "../ratings/eligibility";
import { Refused } from "../refused";
import { newGameId, newInviteCode } from "../site/ids";
import type { Limits } from "../site/limits";
import type { PlayClock } from "../site/play-clock";
import type { Attendance } from "./attendance";
import { findChallenged, insistOnRoomForChallenge } from "./challenges";
import type { GameStore } from "./game-store";
import { isAgainstAdmiral } from "./lessons";
import type { LiveGames } from "./live-games";
import { openGame } from "./new-game";
import type { Planner } from "./planner";
import { insistOnRoomForGame } from "./quotas";
import type { Referee } from "./referee";
import { type Particulars, type StoredGame, seatOf, userIdsIn, viewFor } from "./stored-game";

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
    private readonly planner: Planner,
  ) {}

  async create({ user, via }: Caller, request: NewGame): Promise<View> {
    const { rules, opponent, turnSeconds, listed, rated, commandId } = request;
    await this.limits.spend("games", user.id);
    const refusal = await this.planner.run(user.id, "whyUnplayable", rules);
    if (refusal) throw Refused.byRules(refusal);

    const isNamed = opponent !== "invite";
    const computer = isNamed && "computer" in opponent ? computerUser(opponent.computer) : null;
    const invited =
      isNamed && "user" in opponent
        ? await findChallenged(this.prisma, this.online, user, opponent.user)
        : null;
    const particulars: Particulars = {
      id: newGameId(),
      origin: (computer && "computer") ?? (invited && "challenge") ?? "invite",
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
    const stored = await openGame(particulars, setup, moment, this.planner);
    return this.#view(await this.#insertOnce(stored, user, commandId), user);
  }

  /** Makes a Quick Play game, inside the transaction that takes its players out of the queue. */
  async pair(queries: Queries, occupants: Pair<User>, preset: PresetName): Promise<StoredGame> {
    const particulars: Particulars = {
      id: newGameId(),
      origin: "quick_play",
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
    const stored = await openGame(particulars, setup, moment, this.planner);
    await this.store.insert(queries, stored);
    return stored;
  }

  /** Call once the transaction that `pair` ran in has committed. */
  announce(stored: StoredGame): void {
    this.referee.announceNew(stored);
  }

  #firstSeat(choice: NewGame["first"]): Seat {
    if (choice === "random") return pick(this.random, SEATS);
    return choice === "me" ? 0 : 1;
  }

  async #insertOnce(stored: StoredGame, user: User, commandId?: string): Promise<StoredGame> {
    const creationKey = commandId && `${user.id}:${commandId}`;
    const id = await this.prisma.$transaction(async (queries) => {
      await holdUsers(queries, userIdsIn(stored));
      const earlier =
        creationKey &&
        (await queries.game.findUnique({ where: { creationKey }, select: { id: true } }));
      if (earlier) return earlier.id;
      await insistOnRoomForGame(queries, user.id);
      if (stored.invited) await insistOnRoomForChallenge(queries, user, stored.invited);
      await this.store.insert(queries, stored, creationKey);
      return stored.id;
    });
    if (id === stored.id) this.announce(stored);
    // Ratings and lessons are filled in by the database.
    if (id !== stored.id || stored.rated || isAgainstAdmiral(stored)) {
      return this.referee.inspect(id, (whole) => whole);
    }
    this.live.adopt(stored);
    return stored;
  }

  #view(stored: StoredGame, user: User): View {
    return viewFor(stored, seatOf(stored, user.id), this.clock.downtime);
  }
}
