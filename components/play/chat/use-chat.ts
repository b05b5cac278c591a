import { useEffect, useState } from "react";
import { useSafety } from "@/components/people/safety/safety-context";
import { answerTo, api, sendOnce, submitTo } from "@/lib/client/api";
import { connection } from "@/lib/client/connection";
import type { GameSession } from "@/lib/client/game-session";
import { ANSWER_TIMEOUT_MS } from "@/lib/client/outage";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useOutageEnd } from "@/lib/client/use-outage-end";
import { useStored } from "@/lib/client/use-stored";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import type { ChatLevel } from "@/lib/protocol/preferences";
import { stricterOf } from "@/lib/protocol/preferences";
import type { ServerMessages } from "@/lib/protocol/socket";
import { isPlayedOverDays, isTable, rivalOf } from "@/lib/rules";
import type { ChatPhrase } from "@/lib/server/features/chat/protocol";
import { type ChatRoom, roomsFor, whyNotChat } from "@/lib/server/features/chat/protocol";
import type { ChatMessage } from "@/lib/server/features/chat/schemas";
import type { GameChat } from "./chat-panel";

interface Heard extends ChatMessage {
  readonly heardAt: number;
}

export function useChat({ view, syncCount }: GameSession, me: Identity | null): GameChat {
  const asPlayer = useAsPlayer();
  const gameId = view.id;
  const { blocked, chat: ownLevel } = useSafety();
  const [groupLevel, setGroupLevel] = useState<ChatLevel>("on");
  const chosenLevel = stricterOf(ownLevel, groupLevel);
  const mayAwaitConsent =
    me?.kind === "guest" && view.seat !== null && view.origin === "quick_play";
  const [awaitsConsent, setAwaitsConsent] = useState(mayAwaitConsent);
  const blockCount = blocked.length;
  const rooms = roomsFor(view.seat !== null, view);
  const [chosen, openRoom] = useState<ChatRoom | null>(null);
  const room = rooms.find((each) => each === chosen) ?? rooms[0];
  const [heard, setHeard] = useState<readonly Heard[]>([]);
  // Muting an opponent lasts through rematches, and does not silence the next one.
  const audience =
    view.seat === null || isTable(view)
      ? `spectators-${gameId}`
      : view.players[rivalOf(view, view.seat)]?.handle;
  const [muted, setMuted] = useStored(`chat-muted-${audience}`, "browser");
  const keptIn = isPlayedOverDays(view) ? "browser" : "tab";
  const [lastRead, setLastRead] = useStored(`chat-read-${gameId}-${room}`, keptIn);
  // In teams, a player follows two rooms at once.
  const otherRoom = rooms.includes("team") ? (room === "team" ? "players" : "team") : null;
  const [lastReadInOther] = useStored(`chat-read-${gameId}-${otherRoom}`, keptIn);

  useEffect(() => {
    const socket = connection();
    const hear: ServerMessages["chat"] = (message) => {
      if (message.gameId === gameId) setHeard((known) => merge(known, [message]));
    };
    socket.on("chat", hear);
    return () => void socket.off("chat", hear);
  }, [gameId]);

  async function readRooms(): Promise<void> {
    await Promise.all([readRoom(room), otherRoom && readRoom(otherRoom)]);
  }

  async function readRoom(room: ChatRoom): Promise<void> {
    const askedAt = performance.now();
    const answer = await answerTo(
      api.games[":id"].chat.$get(
        { param: { id: gameId }, query: { room } },
        { init: { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) } },
      ),
    );
    // An older message that the answer lacks has been deleted.
    const stays = (message: Heard): boolean => message.room !== room || message.heardAt >= askedAt;
    if (isFailure(answer)) return;
    setHeard((known) => merge(known.filter(stays), answer.messages));
    setAwaitsConsent(answer.awaitsConsent);
    setGroupLevel(answer.groupLevel);
  }

  // The room is read after each `watch`, so no message falls between reading and hearing.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a block changes what the server gives.
  useEffect(() => void (syncCount > 0 && readRooms()), [gameId, room, syncCount, blockCount]);
  useOutageEnd(readRooms);

  async function send(said: { text: string } | { phrase: ChatPhrase }): Promise<Problem | null> {
    const fault = "text" in said && whyNotChat(said.text);
    if (fault) return { code: "invalid_request", params: fault };

    const answer = await asPlayer(me !== null, () =>
      sendOnce({ gameId, room, ...said }, (commandId) =>
        api.games[":id"].chat.$post({ param: { id: gameId }, json: { ...said, room, commandId } }),
      ),
    );
    if (isFailure(answer)) return answer.error;
    setHeard((known) => merge(known, answer.messages));
    return null;
  }

  function allowText(): Promise<Problem | null> {
    return submitTo(api.games[":id"].chat.consent.$post({ param: { id: gameId } }), readRooms);
  }

  const isMine = (message: ChatMessage): boolean => message.handle === me?.handle;
  const messages = heard.filter((message) => message.room === room && (!muted || isMine(message)));
  const markRead = (): void => setLastRead(String(messages.at(-1)?.number ?? 0));
  const isUnreadInOther = (each: Heard): boolean =>
    each.room === otherRoom && !muted && !isMine(each) && each.number > Number(lastReadInOther);

  return {
    gameId,
    level: awaitsConsent ? stricterOf("phrases", chosenLevel) : chosenLevel,
    allowText: awaitsConsent && chosenLevel === "on" ? allowText : null,
    rooms,
    room,
    messages,
    unread: messages.filter((each) => !isMine(each) && each.number > Number(lastRead)).length,
    otherRoom,
    unreadInOther: heard.filter(isUnreadInOther).length,
    muted: muted !== null,
    gameIsOver: view.phase === "over",
    isMine,
    openRoom(next) {
      markRead();
      openRoom(next);
    },
    setMuted: (mute) => setMuted(mute ? "yes" : null),
    markRead,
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
