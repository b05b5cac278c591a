import { DAY_MS } from "@/lib/protocol/days";
import { noticePath, type PlayerNotice } from "@/lib/protocol/notice";
import { isPerson } from "@/lib/protocol/players";
import { DAY_SECONDS, type GameEvent, isTable, rivalOf, type Seat } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { StoredGame } from "@/lib/server/games/stored-game";
import { CLEAR_OUT_MS, HOUSEKEEPING_MS } from "@/lib/server/platform";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import { TICK_MS } from "@/lib/server/platform/jobs";
import { localeFor } from "@/lib/words/locales";
import { wordNotice } from "@/lib/words/notices";
import type { Onlookers } from "./onlookers";
import { type OpenSeat, readOpenSeats } from "./open-seats";
import { DEADLINE_NEAR_MS, noticesIn } from "./player-notices";
import type { Push, PushService, Subscription } from "./push-service";

/** A player whose game has just been made needs a moment to arrive at it. */
const ARRIVAL_MS = 2_000;
const MOST_TRIES = 3;
/** Longer than any turn. */
const SENT_KEPT_MS = 31 * DAY_MS;

/** A game that may have something new for a player. */
interface Errand {
  readonly userId: string;
  readonly gameId: string;
  readonly dueAt: number;
  /** For a push that one service did not take. */
  readonly retry?: { readonly endpoint: string; readonly occasion: string; readonly tries: number };
}

export type PusherNeeds = Needs<"prisma" | "clock" | "playClock" | "jobs" | "settings">;

/** Pushes notices to players who are not looking. A move only notes an errand, so it waits for nothing. */
export class Pusher {
  #errands: Errand[] = [];
  /** The play time up to which deadlines have been seen to. */
  #remindedUpTo = 0;

  constructor(
    private readonly needs: PusherNeeds,
    private readonly service: PushService,
    private readonly onlookers: Onlookers,
  ) {
    needs.jobs.repeat(HOUSEKEEPING_MS, () => this.#remind());
    needs.jobs.repeat(CLEAR_OUT_MS, () => this.#forgetOld());
    needs.jobs.repeat(TICK_MS, () => this.#runErrands());
  }

  consider(stored: StoredGame): void {
    const dueAt = this.needs.clock() + (stored.game.phase === "placing" ? ARRIVAL_MS : 0);
    const actor = actorIn(stored.lastEntry.event, stored);
    const seated = stored.occupants.flatMap((user, seat) => (seat === actor ? [] : [user]));
    const people = [...seated, !stored.game.full && stored.invited].flatMap((user) =>
      user && isPerson(user) ? user.id : [],
    );
    for (const userId of [...people, ...(stored.game.full ? [] : stored.askedIds)]) {
      if (!this.onlookers.isHere({ userId, gameId: stored.id }))
        this.#errands.push({ userId, gameId: stored.id, dueAt });
    }
  }

  /** Reads only the games whose deadlines have come near since the last time. */
  async #remind(): Promise<void> {
    const { prisma, playClock } = this.needs;
    const upTo = playClock.now() + DEADLINE_NEAR_MS;
    const seats = await prisma.$queryRaw<Omit<Errand, "dueAt">[]>`
      SELECT "userId", "gameId" FROM "Game" JOIN "Seat" ON "gameId" = id
      WHERE "wakeAt" > ${this.#remindedUpTo}::float8 AND "wakeAt" <= ${upTo}::float8
      AND "turnSeconds" >= ${DAY_SECONDS}::int AND awaiting & (1 << seat) <> 0`;
    this.#remindedUpTo = upTo;
    for (const seat of seats) this.#errands.push({ ...seat, dueAt: 0 });
  }

  async #forgetOld(): Promise<void> {
    const { prisma, clock } = this.needs;
    const where = { sentAt: { lt: new Date(clock() - SENT_KEPT_MS) } };
    await inSteps((limit) => prisma.sentPush.deleteMany({ where, limit }));
  }

  async #runErrands(): Promise<void> {
    const { prisma, clock } = this.needs;
    const now = clock();
    const due = this.#errands.filter(({ dueAt }) => dueAt <= now);
    this.#errands = this.#errands.filter(({ dueAt }) => dueAt > now);
    if (due.length === 0) return;

    const userIds = [...new Set(due.map((errand) => errand.userId))];
    const subscriptions = await prisma.$queryRaw<(Subscription & { userId: string })[]>`
      SELECT "userId", endpoint, p256dh, auth, "siteOrigin", coalesce(player.language, browser.language) AS language
      FROM "PushSubscription" AS browser JOIN "User" AS player ON player.id = "userId" WHERE "userId" = ANY (${userIds}::text[])`;
    if (subscriptions.length === 0) return;
    const subscribed = new Set(subscriptions.map((each) => each.userId));
    const unseen = await this.onlookers.without(due.filter(({ userId }) => subscribed.has(userId)));
    const seatsByUser = await readOpenSeats(
      prisma,
      [...new Set(unseen.map((errand) => errand.userId))],
      now,
    );
    for (const errand of unseen) {
      const seats = seatsByUser.get(errand.userId);
      if (seats)
        await this.#run(
          errand,
          seats,
          subscriptions.filter((each) => each.userId === errand.userId),
        );
    }
  }

  async #run(
    errand: Errand,
    seats: readonly OpenSeat[],
    subscriptions: readonly Subscription[],
  ): Promise<void> {
    const { prisma, clock, playClock, jobs } = this.needs;
    const { userId, gameId, retry } = errand;
    const notices = noticesIn(seats, playClock);
    const notice = notices.find((each) => each.gameId === gameId);
    if (!notice) return;
    const occasion = occasionOf(notice, seats.find((each) => each.gameId === gameId)?.version ?? 0);
    const data = { userId, gameId, occasion, sentAt: new Date(clock()) };
    const isOurs = retry
      ? retry.occasion === occasion
      : (await prisma.sentPush.createMany({ data, skipDuplicates: true })).count === 1;
    if (!isOurs) return;

    for (const subscription of subscriptions.filter(
      ({ endpoint }) => !retry || retry.endpoint === endpoint,
    )) {
      const { translator: t } = await localeFor(
        subscription.language,
        this.needs.settings.siteName,
      );
      const message = {
        title: t("common.siteName"),
        body: wordNotice(t, notice),
        path: noticePath(notice),
        tag: gameId,
        count: notices.length,
      };
      jobs.inBackground(
        this.#deliver(subscription, { message, deadline: notice.deadline }, errand, occasion),
      );
    }
  }

  async #deliver(
    subscription: Subscription,
    push: Push,
    errand: Errand,
    occasion: string,
  ): Promise<void> {
    const { prisma, clock } = this.needs;
    const { endpoint } = subscription;
    const delivery = await this.service.send(subscription, push);
    if (delivery === "gone") await prisma.pushSubscription.deleteMany({ where: { endpoint } });
    const tries = (errand.retry?.tries ?? 0) + 1;
    if (typeof delivery === "object" && tries < MOST_TRIES) {
      this.#errands.push({
        ...errand,
        dueAt: clock() + delivery.retryInMs,
        retry: { endpoint, occasion, tries },
      });
    }
  }
}

/** Nobody is told of what they have just done themselves. */
function actorIn(event: GameEvent, { origin, game }: StoredGame): Seat | undefined {
  // In any other game it is the site that seats both players.
  if (event.type === "joined")
    return origin === "invite" || origin === "challenge" ? event.seat : undefined;
  if (event.type !== "ended") return "seat" in event ? event.seat : undefined;
  const { reason, winner, abort } = event.outcome;
  if (abort?.cause === "resigned") return abort.seats[0];
  return reason === "resigned" && winner !== null && !isTable(game)
    ? rivalOf(game, winner)
    : undefined;
}

/** Placing is one occasion, however often the other fleet is rearranged. */
function occasionOf({ type, phase, deadlineNear }: PlayerNotice, version: number): string {
  const stage = { waiting: type, placing: phase, battle: `turn ${version}`, over: type }[phase];
  return deadlineNear ? `${stage} ending` : stage;
}
