import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { type ChatMessage, type ChatRoom, roomsFor } from "@/lib/protocol/chat";
import type { ChatCommand } from "@/lib/protocol/commands";
import { holdUsers } from "../auth/hold-users";
import { identityOf, USER_FIELDS, type User } from "../auth/user";
import type { Prisma, Queries } from "../db/database";
import type { ChatMessage as MessageRow } from "../db/generated/client";
import type { Audience } from "../games/audience";
import type { Referee } from "../games/referee";
import { type StoredGame, seatOf } from "../games/stored-game";
import { Refused } from "../refused";
import type { Limits } from "../site/limits";
import type { Clock } from "../site/play-clock";

const MESSAGES_SHOWN = 200;
const RECENT_MS = 10_000;

/** Each game has a room for its players and one for its spectators. */
export class Chat extends EventEmitter<{ posted: [] }> {
  readonly #delivered = new LRUCache<string, true>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly referee: Referee,
    private readonly audience: Audience,
    private readonly limits: Limits,
  ) {
    super();
  }

  async read(gameId: string, user: User | null, wanted?: ChatRoom): Promise<ChatMessage[]> {
    const room = await this.referee.inspect(gameId, (stored) => admit(stored, user, wanted));
    return this.#messages(gameId, room);
  }

  /** Gives the room's messages, this one among them. */
  async post(gameId: string, user: User, command: ChatCommand): Promise<ChatMessage[]> {
    const room = await this.referee.inspect(gameId, (stored) => {
      const admitted = admit(stored, user, command.room);
      if (admitted === "spectators" || stored.game.full) return admitted;
      throw new Refused("chat_closed", "Chat opens when both players are seated.");
    });
    await this.limits.spend("chat", user.id);
    const number = await this.prisma.$transaction((queries) =>
      this.#insert(queries, gameId, room, user, command),
    );
    const messages = await this.#messages(gameId, room);
    const added = messages.find((message) => message.number === number);
    if (added) this.#deliverOnce(gameId, added);
    this.emit("posted");
    return messages;
  }

  /** Delivers what was lately written through other processes. */
  async catchUp(): Promise<void> {
    const rows = await this.prisma.chatMessage.findMany({
      where: { sentAt: { gt: new Date(this.clock() - RECENT_MS) }, text: { not: "" } },
      orderBy: { number: "asc" },
      include: { user: { select: USER_FIELDS } },
    });
    for (const row of rows) this.#deliverOnce(row.gameId, messageOf(row));
  }

  #deliverOnce(gameId: string, message: ChatMessage): void {
    const key = `${gameId} ${message.room} ${message.number}`;
    if (!this.#delivered.has(key)) this.audience.say(gameId, message);
    this.#delivered.set(key, true);
  }

  /** Gives the new message's number, or null if its commandId had been used. */
  async #insert(
    queries: Queries,
    gameId: string,
    room: ChatRoom,
    { id: userId }: User,
    { text, commandId }: ChatCommand,
  ): Promise<number | null> {
    await holdUsers(queries, [userId]);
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

function messageOf({ room, number, text, sentAt, user }: MessageRow & { user: User }): ChatMessage {
  return { ...identityOf(user), room, number, text, sentAt: sentAt.getTime() };
}

function admit(stored: StoredGame, user: User | null, wanted: ChatRoom | undefined): ChatRoom {
  const isPlayer = seatOf(stored, user?.id ?? null) !== null;
  const rooms = roomsFor(isPlayer, stored.game.phase === "over");
  const room = wanted ?? rooms[0];
  if (rooms.includes(room)) return room;
  const message = isPlayer
    ? "The spectators’ room opens to you when the game is over."
    : "The players’ room is theirs alone.";
  throw new Refused("not_your_room", message);
}
