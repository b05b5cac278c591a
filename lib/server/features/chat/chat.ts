import { LRUCache } from "lru-cache";
import { identityOf } from "@/lib/protocol/players";
import type { ChatLevel } from "@/lib/protocol/preferences";
import type { Seat } from "@/lib/rules";
import { rivalOf, sideOf } from "@/lib/rules";
import type { GameBroadcaster } from "@/lib/server/games/game-broadcaster";
import type { Referee } from "@/lib/server/games/referee";
import { requireGameExistsFor } from "@/lib/server/games/shelter";
import type { GameMeta } from "@/lib/server/games/stored-game";
import { type StoredGame, seatOf } from "@/lib/server/games/stored-game";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import type { ChatMessage as MessageRow } from "@/lib/server/platform/db/generated/client";
import { coalesced } from "@/lib/server/platform/jobs";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import type { Publish, PubSub } from "@/lib/server/platform/pubsub";
import { refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { ChatBounds } from "./filters";
import { filterFor, groupLevelIn, guardedIn, requireMayWrite } from "./filters";
import { CHAT_PHRASES, type ChatPhrase, type ChatRoom, roomsFor } from "./protocol";
import type { ChatLog, ChatMessage } from "./schemas";

export const MESSAGES_SHOWN = 200;
/** Before a reported message, and after it. */
const MESSAGES_OF_CONTEXT = 15;
const RECENT_MS = 10_000;
const CHAT_MESSAGES: Rate = { of: "chat_messages", most: 8, seconds: 10 };

export interface ChatCommand {
  readonly text: string;
  readonly phrase?: ChatPhrase;
  readonly room?: ChatRoom;
  readonly commandId?: string;
}

type Row = MessageRow & { user: User };

/** Each game has a room for its players one for its spectators, and with teams one for each team. */
export class Chat {
  readonly #publish: Publish;
  readonly #delivered = new LRUCache<string, true>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly referee: Referee,
    private readonly broadcaster: GameBroadcaster,
    private readonly limits: Limits,
    private readonly siteLevel: ChatLevel,
    pubsub: PubSub,
  ) {
    const recheck = coalesced(() =>
      this.#deliverRecent(broadcaster.watchedGames().map(({ id }) => id)),
    );
    const hear = (keys: readonly string[]): unknown =>
      this.#deliverRecent(
        keys.flatMap((key) => (this.#delivered.has(key) ? [] : key.split(":", 1))),
      );
    this.#publish = pubsub.topic("chat", { about: "game", hear, recheck });
  }

  async read(gameId: string, user: User | null, wanted?: ChatRoom): Promise<ChatLog> {
    const stored = await this.#game(gameId, user);
    const rows = await this.#rows(stored, user, admit(stored, user, wanted));
    return this.#shownTo(user?.id ?? null, await this.#boundsOf(stored), rows);
  }

  /** It holds for this opponent, and so for their rematches too. */
  async allowText(gameId: string, user: User): Promise<ChatLog> {
    const stored = await this.#game(gameId, user);
    const seat = seatOf(stored, user.id);
    if (seat === null) throw refused("not_your_game", {});
    const opponent = stored.occupants[rivalOf(stored.game, seat)];
    if (!opponent) throw refused("chat_closed", {});
    await this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [user.id]);
      const data = { userId: user.id, opponentId: opponent.id };
      await queries.textConsent.createMany({ data, skipDuplicates: true });
    });
    return this.read(gameId, user);
  }

  /** The latest of each room that a reporter may read, or what surrounds one message. Nothing is filtered out. */
  async readForEvidence(
    gameId: string,
    reporter: User,
    around?: Pick<ChatMessage, "room" | "number">,
  ): Promise<ChatMessage[]> {
    const stored = await this.#game(gameId, reporter);
    const rooms = around ? [admit(stored, reporter, around.room)] : roomsOf(stored, reporter.id);
    const upTo = around && around.number + MESSAGES_OF_CONTEXT;
    const rows = await Promise.all(
      rooms.map((room) => this.#rows(stored, reporter, room, 2 * MESSAGES_OF_CONTEXT + 1, upTo)),
    );
    return rows.flat().map(messageOf);
  }

  /** Gives the room's messages, this one among them. */
  async post(gameId: string, user: User, command: ChatCommand): Promise<ChatLog> {
    const stored = await this.#game(gameId, user);
    const room = admit(stored, user, command.room);
    if (room !== "spectators" && !stored.game.full) throw refused("chat_closed", {});
    const bounds = await this.#boundsOf(stored);
    await this.limits.spend(CHAT_MESSAGES, user.id);
    const number = await this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [user.id]);
      await requireMayWrite(queries, bounds, { userId: user.id, text: command.text }, this.clock());
      return this.#insert(queries, gameId, room, user, command);
    });
    const rows = await this.#rows(stored, user, room);
    const added = rows.find((row) => row.number === number);
    if (added) {
      await this.#deliverOnce(added);
      this.#publish(keyOf(added));
    }
    return this.#shownTo(user.id, bounds, rows);
  }

  async #game(gameId: string, user: User | null): Promise<StoredGame> {
    const stored = await this.referee.settleAndRead(gameId, (current) => current);
    await requireGameExistsFor(this.prisma, stored, user);
    return stored;
  }

  async #boundsOf(game: GameMeta): Promise<ChatBounds> {
    const groupLevel = await groupLevelIn(this.prisma, game);
    return { siteLevel: this.siteLevel, groupLevel, guarded: await guardedIn(this.prisma, game) };
  }

  /** Delivers what was lately written through other processes. */
  async #deliverRecent(gameIds: readonly string[]): Promise<void> {
    if (gameIds.length === 0) return;
    const since = new Date(this.clock() - RECENT_MS);
    // The client would plan a list of thousands of games anew each time.
    const talking = await this.prisma.$queryRaw<{ gameId: string }[]>`
      SELECT DISTINCT "gameId" FROM "ChatMessage"
      WHERE "sentAt" > ${since.toISOString()}::text::timestamp AND "gameId" = ANY (${gameIds}::text[])`;
    if (talking.length === 0) return;
    const rows = await this.prisma.chatMessage.findMany({
      where: {
        gameId: { in: talking.map(({ gameId }) => gameId) },
        sentAt: { gt: since },
        text: { not: "" },
      },
      orderBy: { number: "asc" },
      include: { user: { select: USER_FIELDS } },
    });
    for (const row of rows) await this.#deliverOnce(row);
  }

  async #deliverOnce(row: Row): Promise<void> {
    const { gameId } = row;
    const key = keyOf(row);
    const following = !this.#delivered.has(key) && this.broadcaster.watchersOf(gameId);
    this.#delivered.set(key, true);
    if (!following) return;
    const { told, watchers } = following;
    const readers = [...watchers].filter(
      ({ userId, isCounted }) =>
        isCounted &&
        roomsOf(told, userId).includes(row.room) &&
        (row.room !== "team" || teamOf(told, userId).includes(row.userId)),
    );
    const reaches = await filterFor(
      this.prisma,
      await this.#boundsOf(told),
      readers.map((reader) => reader.userId),
      [row],
    );
    for (const { userId, connection } of readers) {
      if (reaches(userId, row)) connection?.emit("chat", { gameId, ...messageOf(row) });
    }
  }

  /** Gives the new message's number, or null if its commandId had been used. */
  async #insert(
    queries: Queries,
    gameId: string,
    room: ChatRoom,
    { id: userId }: User,
    { text, phrase, commandId }: ChatCommand,
  ): Promise<number | null> {
    const { chatMessage } = queries;
    for (;;) {
      if (commandId && (await chatMessage.count({ where: { userId, gameId, commandId } })))
        return null;
      const last = await chatMessage.aggregate({ where: { gameId, room }, _max: { number: true } });
      const number = (last._max.number ?? 0) + 1;
      const data = {
        gameId,
        room,
        number,
        userId,
        commandId,
        text,
        phrase,
        sentAt: new Date(this.clock()),
      };
      // Another writer may take the number first.
      const { count } = await chatMessage.createMany({ data, skipDuplicates: true });
      if (count === 1) return number;
    }
  }

  async #shownTo(
    readerId: string | null,
    bounds: ChatBounds,
    rows: readonly Row[],
  ): Promise<ChatLog> {
    const limits = {
      awaitsConsent: bounds.guarded.includes(`${readerId}`),
      groupLevel: bounds.groupLevel,
    };
    if (rows.length === 0) return { messages: [], ...limits };
    const reaches = await filterFor(this.prisma, bounds, [readerId], rows);
    return { messages: rows.filter((row) => reaches(readerId, row)).map(messageOf), ...limits };
  }

  async #rows(
    stored: StoredGame,
    reader: User | null,
    room: ChatRoom,
    take = MESSAGES_SHOWN,
    upTo?: number,
  ): Promise<Row[]> {
    const userId = room === "team" ? { in: teamOf(stored, reader?.id ?? null) } : undefined;
    const rows = await this.prisma.chatMessage.findMany({
      where: { gameId: stored.id, room, userId, number: { lte: upTo }, text: { not: "" } },
      orderBy: { number: "desc" },
      take,
      include: { user: { select: USER_FIELDS } },
    });
    return rows.reverse();
  }
}

function keyOf({ gameId, room, number }: Row): string {
  return `${gameId}:${room}:${number}`;
}

function messageOf({ room, number, text, sentAt, user, ...row }: Row): ChatMessage {
  const phrase = CHAT_PHRASES.find((each) => each === row.phrase);
  return { ...identityOf(user), room, number, text, phrase, sentAt: sentAt.getTime() };
}

function roomsOf(stored: StoredGame, userId: string | null): [ChatRoom, ...ChatRoom[]] {
  return roomsFor(seatOf(stored, userId) !== null, stored.game);
}

/** Both teams' messages are kept in one room, and each is shown only those of its own members. */
function teamOf(stored: StoredGame, userId: string | null): string[] {
  const seat = seatOf(stored, userId);
  const isMate = (other: Seat): boolean =>
    seat !== null && sideOf(stored.game, other) === sideOf(stored.game, seat);
  return stored.occupants.flatMap((user, other) => (user && isMate(other) ? user.id : []));
}

function admit(stored: StoredGame, user: User | null, wanted: ChatRoom | undefined): ChatRoom {
  const rooms = roomsOf(stored, user?.id ?? null);
  const room = wanted ?? rooms[0];
  if (rooms.includes(room)) return room;
  throw refused("not_your_room", { why: room });
}
