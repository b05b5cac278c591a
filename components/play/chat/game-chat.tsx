"use client";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { Dialog } from "@/components/ui/dialog";
import type { GameSession } from "@/lib/client/game-session";
import { readStored, useStored } from "@/lib/client/use-stored";
import { levelOf } from "@/lib/protocol/levels";
import type { Identity } from "@/lib/protocol/players";
import { ChatContext } from "./chat-slots";
import { useChat } from "./use-chat";

const ChatPanel = dynamic(() => import("./chat-panel").then((module) => module.ChatPanel));

const PHRASES = {
  waiting: [],
  placing: ["hello", "goodLuck", "haveFun"],
  battle: ["niceShot", "soClose", "goodLuck"],
  over: ["goodGame", "wellPlayed", "thanks"],
} as const;

interface ProviderProps {
  readonly game: GameSession;
  readonly me: Identity | null;
  readonly children: ReactNode;
}

export function ChatProvider({ game, me, children }: ProviderProps): ReactNode {
  const t = useTranslator();
  const chat = useChat(game, me);
  const { seat, phase, players, listed } = game.view;
  const betweenPeople =
    players.every(Boolean) && players.filter((player) => !levelOf(player)).length > 1;
  const isOpen =
    chat.level !== "off" && (seat === null || betweenPeople || (listed && phase === "over"));
  const phrases = seat === null && chat.level === "on" ? [] : PHRASES[phase];
  const [draft, setDraft] = useDraft(game.view.id);
  const isTyping = useRef(false);
  const [inDialog, setInDialog] = useState(false);
  useEffect(() => {
    if (inDialog && chat.unread > 0) chat.markRead();
  });

  function closeDialog(): void {
    isTyping.current = false;
    setInDialog(false);
  }

  const open = { chat, phrases, draft, setDraft, isTyping, showDialog: () => setInDialog(true) };
  return (
    <ChatContext value={isOpen ? open : null}>
      {children}
      {inDialog && (
        <Dialog title={t("chat.messages")} atTop onClose={closeDialog}>
          <ChatPanel open={open} className="h-[min(18rem,100dvh-7.5rem)]" />
        </Dialog>
      )}
    </ChatContext>
  );
}

/** What is half typed outlives a reload, which an upgrade may bring at any time. */
function useDraft(gameId: string): [string, (change: (now: string) => string) => void] {
  const key = `chat-draft:${gameId}`;
  const [draft, keep] = useStored(key, "tab");
  return [draft ?? "", (change) => keep(change(readStored(key, "tab") ?? "") || null)];
}
