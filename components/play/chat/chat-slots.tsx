"use client";

import { MessageSquare } from "lucide-react";
import dynamic from "next/dynamic";
import { createContext, type ReactNode, useContext } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import type { OpenChat } from "./chat-panel";

const ChatPanel = dynamic(() => import("./chat-panel").then((module) => module.ChatPanel));

/** Null while there is nobody to talk to, and then a screen's places for chat stay empty. */
export const ChatContext = createContext<(OpenChat & { showDialog(): void }) | null>(null);

/** For wide screens. */
export function ChatCard({ className }: { className: string }): ReactNode {
  const open = useContext(ChatContext);
  return open && <ChatPanel open={open} className={`card p-3 max-lg:hidden ${className}`} />;
}

/** For small screens, where a message only adds to a badge and so never covers the board. */
export function ChatButton({ className }: { className: string }): ReactNode {
  const t = useTranslator();
  const open = useContext(ChatContext);
  if (!open) return null;
  const unread = open.chat.unread + (open.chat.unreadInOther ?? 0);
  return (
    <Button
      size="icon"
      className={`relative lg:hidden ${className}`}
      aria-label={t("chat.button", { unread })}
      aria-haspopup="dialog"
      onClick={open.showDialog}
    >
      <MessageSquare size={16} />
      {unread > 0 && (
        <span className="absolute -top-1.5 -inset-e-1.5 min-w-4.5 rounded-full bg-aim px-1 text-xs/4.5 text-on-strong">
          {unread}
        </span>
      )}
    </Button>
  );
}
