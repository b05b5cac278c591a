import { usePathname } from "next/navigation";
import { useEffect, useState } from "react";
import { api, submitTo } from "@/lib/client/api";
import { connection, onEachConnect } from "@/lib/client/connection";
import { keepOnlyPushesFor, renewPush } from "@/lib/client/push";
import { setTabCount } from "@/lib/client/tab-alerts";
import { useHidden } from "@/lib/client/use-hidden";
import type { Problem } from "@/lib/protocol/errors";
import type { PlayerNotice } from "@/lib/protocol/notice";
import type { Identity } from "@/lib/protocol/players";
import type { ServerMessages } from "@/lib/protocol/socket";
import type { Notices } from "./notices-context";

/** Keeps the player's notices fresh, and tells the server which game they have in front of them. */
export function useLiveNotices(me: Identity | null): Notices {
  const path = usePathname();
  const hidden = useHidden();
  const gameId = /^\/game\/(\w{1,40})$/.exec(path)?.[1];
  const lookingAt = hidden ? undefined : gameId;
  const handle = me?.handle;
  const [all, setAll] = useState<readonly PlayerNotice[]>([]);
  const [arrived, setArrived] = useState<readonly string[]>([]);
  const [putOff, setPutOff] = useState<readonly string[]>([]);

  useEffect(() => {
    if (!handle) return setAll([]);
    const socket = connection();
    let known: string[] | null = null;
    const hear: ServerMessages["notices"] = ({ notices }) => {
      const [before, keys] = [known, notices.map(keyOf)];
      // What already waited as the page opened is no news.
      setArrived((earlier) =>
        keys.filter((key) => earlier.includes(key) || (before && !before.includes(key))),
      );
      setPutOff((earlier) => earlier.filter((key) => keys.includes(key)));
      setAll(notices);
      void keepOnlyPushesFor(
        notices.map((notice) => notice.gameId).filter((id) => id !== lookingAt),
      );
      known = keys;
    };
    socket.on("notices", hear);
    const stopWatching = onEachConnect(() => socket.emit("watch_notices", { lookingAt }));
    return () => {
      stopWatching();
      socket.off("notices", hear);
    };
  }, [handle, lookingAt]);

  const isSeenByLooking = all.some((notice) => notice.gameId === lookingAt && isOnlyNews(notice));
  useEffect(
    () => void (isSeenByLooking && lookingAt && markSeen(lookingAt)),
    [isSeenByLooking, lookingAt],
  );
  useEffect(() => void (handle && renewPush(handle)), [handle]);

  // A game's own page says it better.
  const waiting = all.filter((notice) => notice.gameId !== gameId);
  useEffect(() => setTabCount(waiting.length), [waiting.length]);

  function hide(notice: PlayerNotice): unknown {
    setPutOff([...putOff, keyOf(notice)]);
    return notice.type === "game_over" && dismiss(notice);
  }

  const wantsAnswer = ({ type }: PlayerNotice): boolean =>
    type === "challenge" || type === "rematch";
  return {
    waiting,
    news: waiting
      .filter((notice) => !putOff.includes(keyOf(notice)))
      .find((notice) => wantsAnswer(notice) || arrived.includes(keyOf(notice))),
    hide,
    dismiss,
  };
}

async function dismiss({
  type,
  gameId: id,
  inviteCode: code,
}: PlayerNotice): Promise<Problem | null> {
  if (code) return problemIn(api.invites[":code"].decline.$post({ param: { code }, json: {} }));
  if (type === "rematch")
    return problemIn(api.games[":id"].rematch.$delete({ param: { id }, json: {} }));
  return type === "game_over" ? markSeen(id) : null;
}

function keyOf({ type, gameId, deadlineNear }: PlayerNotice): string {
  return `${type} ${gameId} ${deadlineNear}`;
}

function isOnlyNews({ type }: PlayerNotice): boolean {
  return type === "joined" || type === "game_over";
}

function markSeen(gameId: string): Promise<Problem | null> {
  return problemIn(api.me.notices[":gameId"].$delete({ param: { gameId } }));
}

function problemIn(request: Promise<{ json(): Promise<object> }>): Promise<Problem | null> {
  return submitTo(request, () => {});
}
