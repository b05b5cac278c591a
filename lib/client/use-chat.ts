import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { type ChatMessage, type ChatRoom, roomsFor, whyNotChat } from "@/lib/protocol/chat";
import type { Problem } from "@/lib/protocol/errors";
import type { ServerMessages } from "@/lib/protocol/socket";
import { type Identity, otherSeat } from "@/lib/rules";
import { callApi, isFailure, postOnce } from "./api";
import { connection, reconnect } from "./connection";
import { asPlayer } from "./sign-in";
import type { LiveGame } from "./use-game";
import { useRemembered } from "./use-remembered";

export interface GameChat {
  readonly rooms: readonly ChatRoom[];
  readonly room: ChatRoom;
  /** Those of the open room. While muted, only one's own. */
  readonly messages: readonly ChatMessage[];
  readonly unread: number;
  readonly muted: boolean;
  readonly gameIsOver: boolean;
  isMine(message: ChatMessage): boolean;
  openRoom(room: ChatRoom): void;
  setMuted(muted: boolean): void;
  markRead(): void;
  send(text: string): Promise<Problem | null>;
}

interface Heard extends ChatMessage {
  readonly heardAt: number;
}

interface Answer {
  readonly messages: readonly ChatMessage[];
}

export function useChat({ view, timeSync }: LiveGame, me: Identity | null): GameChat {
  const router = useRouter();
  const gameId = view.id;
  const rooms = roomsFor(view.seat !== null, view.phase === "over");
  const [chosen, openRoom] = useState<ChatRoom | null>(null);
  const room = rooms.find((each) => each === chosen) ?? rooms[0];
  const [heard, setHeard] = useState<readonly Heard[]>([]);
  // Muting an opponent lasts through rematches, and does not silence the next one.
  const audience =
    view.seat === null ? `spectators-${gameId}` : view.players[otherSeat(view.seat)]?.handle;
  const [muted, setMuted] = useRemembered(`chat-muted-${audience}`, "browser");
  const [lastRead, setLastRead] = useRemembered(`chat-read-${gameId}-${room}`, "tab");
  const path = `/games/${gameId}/chat`;

  useEffect(() => {
    const socket = connection();
    const hear: ServerMessages["chat"] = (message) => {
      if (message.gameId === gameId) setHeard((known) => merge(known, [message]));
    };
    socket.on("chat", hear);
    return () => void socket.off("chat", hear);
  }, [gameId]);

  // The room is read after each `watch`, so no message falls between reading and hearing.
  useEffect(() => {
    if (!timeSync) return;
    const askedAt = performance.now();
    // An older message that the answer lacks has been deleted.
    const stays = (message: Heard): boolean => message.room !== room || message.heardAt >= askedAt;
    void callApi<Answer>("GET", `${path}?room=${room}`).then((answer) => {
      if (!isFailure(answer)) setHeard((known) => merge(known.filter(stays), answer.messages));
    });
  }, [path, room, timeSync]);

  async function send(text: string): Promise<Problem | null> {
    const fault = whyNotChat(text);
    if (fault) return { code: "invalid_request", message: `A message ${fault}.` };

    const { answer, becameGuest } = await asPlayer(me !== null, () =>
      postOnce<Answer>(path, { text, room }),
    );
    if (becameGuest) {
      reconnect();
      router.refresh();
    }
    if (isFailure(answer)) return answer.error;
    setHeard((known) => merge(known, answer.messages));
    return null;
  }

  const isMine = (message: ChatMessage): boolean => message.handle === me?.handle;
  const messages = heard.filter((message) => message.room === room && (!muted || isMine(message)));
  return {
    rooms,
    room,
    messages,
    unread: messages.filter((each) => !isMine(each) && each.number > Number(lastRead)).length,
    muted: muted !== null,
    gameIsOver: view.phase === "over",
    isMine,
    openRoom,
    setMuted: (mute) => setMuted(mute ? "yes" : null),
    markRead: () => setLastRead(String(messages.at(-1)?.number ?? 0)),
    send,
  };
}

function merge(known: readonly Heard[], messages: readonly ChatMessage[]): Heard[] {
  const fresh = messages.map((message) => ({ ...message, heardAt: performance.now() }));
  const byPlace = new Map(
    [...known, ...fresh].map((each) => [`${each.room} ${each.number}`, each]),
  );
  return [...byPlace.values()].sort((a, b) => a.number - b.number);
}
