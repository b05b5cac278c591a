import { LRUCache } from "lru-cache";
import { identityOf } from "@/lib/protocol/players";
import type { Audience } from "@/lib/server/games/audience";
import type { Referee } from "@/lib/server/games/referee";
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
import { type ChatMessage, type ChatRoom, roomsFor } from "./protocol";

const MESSAGES_SHOWN = 200;
const RECENT_MS = 10_000;
const CHAT_MESSAGES: Rate = { of: "chat_messages", most: 8, seconds: 10 };

export interface ChatCommand {
  readonly text: string;
  readonly room?: ChatRoom;
  readonly commandId?: string;
}

/** Each game has a room for its players and one for its spectators. */
export class Chat {
  readonly #publish: Publish;
  readonly #delivered = new LRUCache<string, true>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly referee: Referee,
    private readonly audience: Audience,
    private readonly limits: Limits,
    pubsub: PubSub,
  ) {
    const recheck = coalesced(() => this.#deliverRecent());
    const hear = (keys: readonly string[]): unknown =>
      keys.some((key) => !this.#delivered.has(key)) && recheck();
    this.#publish = pubsub.topic("chat", { hear, recheck });
  }

  async read(gameId: string, user: User | null, wanted?: ChatRoom): Promise<ChatMessage[]> {
    const room = await this.referee.settleAndRead(gameId, (stored) => admit(stored, user, wanted));
    return this.#messages(gameId, room);
  }

  /** Gives the room's messages, this one among them. */
  async post(gameId: string, user: User, command: ChatCommand): Promise<ChatMessage[]> {
    const room = await this.referee.settleAndRead(gameId, (stored) => {
      const admitted = admit(stored, user, command.room);
      if (admitted === "spectators" || stored.game.full) return admitted;
      throw refused("chat_closed", {});
    });
    await this.limits.spend(CHAT_MESSAGES, user.id);
    const number = await this.prisma.$transaction((queries) =>
      this.#insert(queries, gameId, room, user, command),
    );
    const messages = await this.#messages(gameId, room);
    const added = messages.find((message) => message.number === number);
    if (added) {
      this.#deliverOnce(gameId, added);
      this.#publish(keyOf(gameId, added));
    }
    return messages;
  }

  /** Delivers what was lately written through other processes. */
  async #deliverRecent(): Promise<void> {
    const rows = await this.prisma.chatMessage.findMany({
      where: { sentAt: { gt: new Date(this.clock() - RECENT_MS) }, text: { not: "" } },
      orderBy: { number: "asc" },
      include: { user: { select: USER_FIELDS } },
    });
    for (const row of rows) this.#deliverOnce(row.gameId, messageOf(row));
  }

  #deliverOnce(gameId: string, message: ChatMessage): void {
    const key = keyOf(gameId, message);
    const following = !this.#delivered.has(key) && this.audience.watchersOf(gameId);
    this.#delivered.set(key, true);
    if (!following) return;
    const { told, watchers } = following;
    for (const { userId, isCounted, connection } of watchers) {
      const rooms = roomsFor(seatOf(told, userId) !== null, told.game.phase === "over");
      if (isCounted && rooms.includes(message.room))
        connection?.emit("chat", { gameId, ...message });
    }
  }

  /** Gives the new message's number, or null if its commandId had been used. */
  async #insert(
    queries: Queries,
    gameId: string,
    room: ChatRoom,
    { id: userId }: User,
    { text, commandId }: ChatCommand,
  ): Promise<number | null> {
    await lockUsers(queries, [userId]);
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
        sentAt: new Date(this.clock()),
      };
      // Another writer may take the number first.
      const { count } = await chatMessage.createMany({ data, skipDuplicates: true });
      if (count === 1) return number;
    }
  }

  async #messages(gameId: string, room: ChatRoom): Promise<ChatMessage[]> {
    const rows = await this.prisma.chatMessage.findMany({
      where: { gameId, room, text: { not: "" } },
      orderBy: { number: "desc" },
      take: MESSAGES_SHOWN,
      include: { user: { select: USER_FIELDS } },
    });
    return rows.reverse().map(messageOf);
  }
}

function keyOf(gameId: string, { room, number }: ChatMessage): string {
  return `${gameId}:${room}:${number}`;
}

function messageOf({ room, number, text, sentAt, user }: MessageRow & { user: User }): ChatMessage {
  return { ...identityOf(user), room, number, text, sentAt: sentAt.getTime() };
}

function admit(stored: StoredGame, user: User | null, wanted: ChatRoom | undefined): ChatRoom {
  const isPlayer = seatOf(stored, user?.id ?? null) !== null;
  const rooms = roomsFor(isPlayer, stored.game.phase === "over");
  const room = wanted ?? rooms[0];
  if (rooms.includes(room)) return room;
  throw refused("not_your_room", { why: isPlayer ? "spectators" : "players" });
}
