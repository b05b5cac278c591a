"use client";

import { MessageSquare } from "lucide-react";
import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { useChat } from "@/lib/client/use-chat";
import type { LiveGame } from "@/lib/client/use-game";
import type { Identity, Phase } from "@/lib/rules";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { ChatPanel, type OpenChat } from "./chat-panel";

const PHRASES: Readonly<Record<Phase, readonly string[]>> = {
  waiting: [],
  placing: ["Hello", "Good luck", "Have fun"],
  battle: ["Nice shot", "So close", "Good luck"],
  over: ["Good game", "Well played", "Thanks"],
};

/** Null while there is nobody to talk to. */
const ChatContext = createContext<(OpenChat & { showDialog(): void }) | null>(null);

interface ProviderProps {
  readonly game: LiveGame;
  readonly me: Identity | null;
  readonly children: ReactNode;
}

export function ChatProvider({ game, me, children }: ProviderProps): ReactNode {
  const chat = useChat(game, me);
  const { seat, phase, players, listed } = game.view;
  const betweenPeople = players.every((player) => player && player.kind !== "computer");
  const isOpen = seat === null || betweenPeople || (listed && phase === "over");
  const phrases = seat === null ? [] : PHRASES[phase];
  const [draft, setDraft] = useState("");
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
        <Dialog title="Messages" atTop onClose={closeDialog}>
          <ChatPanel open={open} className="h-[min(18rem,100dvh-7.5rem)]" />
        </Dialog>
      )}
    </ChatContext>
  );
}

/** For wide screens. */
export function ChatCard({ className }: { className: string }): ReactNode {
  const open = useContext(ChatContext);
  return open && <ChatPanel open={open} className={`card p-3 max-lg:hidden ${className}`} />;
}

/** For small screens, where a message only adds to a badge and so never covers the board. */
export function ChatButton(): ReactNode {
  const open = useContext(ChatContext);
  if (!open) return null;
  const { unread } = open.chat;
  return (
    <div className="headline-chat lg:hidden">
      <Button
        size="icon"
        className="relative h-7!"
        aria-label={unread > 0 ? `Chat, ${unread} unread` : "Chat"}
        aria-haspopup="dialog"
        onClick={open.showDialog}
      >
        <MessageSquare size={16} />
        {unread > 0 && (
          <span className="absolute -top-1.5 -right-1.5 min-w-4.5 rounded-full bg-aim px-1 text-xs/4.5 text-on-strong">
            {unread}
          </span>
        )}
      </Button>
    </div>
  );
}
