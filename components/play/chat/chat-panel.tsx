"use client";

import { MessageSquareOff, SendHorizontal } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { useTranslator } from "#use-translator";
import { SafetyButton } from "@/components/people/safety/safety-button";
import { Button } from "@/components/ui/button";
import { PlayerName } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { TimeOfDay } from "@/components/ui/time-of-day";
import { useAction } from "@/lib/client/use-action";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Problem } from "@/lib/protocol/errors";
import type { ChatLevel } from "@/lib/protocol/preferences";
import type { ChatPhrase, ChatRoom } from "@/lib/server/features/chat/protocol";
import type { ChatMessage } from "@/lib/server/features/chat/schemas";
import { playerName } from "@/lib/words/names";

/** Within this many pixels of its end, the log follows new messages. */
const NEAR_THE_END = 8;

export interface GameChat {
  readonly gameId: string;
  readonly level: ChatLevel;
  readonly rooms: readonly ChatRoom[];
  readonly room: ChatRoom;
  /** Those of the open room. While muted, only one's own. */
  readonly messages: readonly ChatMessage[];
  readonly unread: number;
  /** The room that a player in a team follows besides this one. */
  readonly otherRoom?: ChatRoom | null;
  readonly unreadInOther?: number;
  readonly muted: boolean;
  readonly gameIsOver: boolean;
  /** For a guest who has only phrases with this stranger. */
  readonly allowText: (() => Promise<Problem | null>) | null;
  isMine(message: ChatMessage): boolean;
  openRoom(room: ChatRoom): void;
  setMuted(muted: boolean): void;
  markRead(): void;
  send(said: { text: string } | { phrase: ChatPhrase }): Promise<Problem | null>;
}

/** It outlives the panel, which is made anew when the battle begins. */
export interface OpenChat {
  readonly chat: GameChat;
  readonly phrases: readonly ChatPhrase[];
  readonly draft: string;
  readonly setDraft: (change: (now: string) => string) => void;
  readonly isTyping: RefObject<boolean>;
}

export function ChatPanel({ open, className }: { open: OpenChat; className: string }): ReactNode {
  const t = useTranslator();
  const { chat, phrases, draft, setDraft, isTyping } = open;
  const { rooms, room, messages, muted, allowText } = chat;

  const { busy, problem, run } = useAction();
  const hydrated = useHydrated();
  const log = useRef<HTMLDivElement>(null);
  const newest = messages.at(-1);
  const follows = useRef(true);
  const place = newest && `${room} ${newest.number}`;
  const isOwn = newest !== undefined && chat.isMine(newest);
  useEffect(() => {
    if (place && (follows.current || isOwn))
      log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [place, isOwn]);

  const input = useRef<HTMLInputElement>(null);
  // The button that allows text gives way to the box, which takes over its focus.
  const isAllowing = useRef(false);
  useEffect(() => {
    if (isAllowing.current && !allowText) input.current?.focus();
    isAllowing.current &&= allowText !== null;
  });
  useLayoutEffect(() => {
    if (isTyping.current) input.current?.focus({ preventScroll: true });
  }, [isTyping]);

  async function sendDraft(): Promise<void> {
    // Whatever was typed while it was on its way stays.
    const clear = (now: string): string => (now.startsWith(draft) ? now.slice(draft.length) : now);
    if (await run(() => chat.send({ text: draft }))) setDraft(clear);
  }

  return (
    <section aria-label={t("chat.label")} className={`flex min-h-0 flex-col gap-1.5 ${className}`}>
      <div className="-my-1.5 flex flex-wrap items-center gap-x-3">
        {rooms.map((each) => (
          <button
            key={each}
            type="button"
            disabled={!hydrated || rooms.length === 1}
            aria-pressed={rooms.length > 1 ? each === room : undefined}
            className="eyebrow py-2 underline-offset-4 aria-pressed:text-aim aria-pressed:underline"
            onClick={() => chat.openRoom(each)}
          >
            {t(`chat.room.${each}`)}
            {each === chat.otherRoom && Boolean(chat.unreadInOther) && (
              <span className="ms-1 rounded-full bg-aim px-1.5 text-on-strong">
                {` ${chat.unreadInOther}`}
              </span>
            )}
          </button>
        ))}
        <Button
          tone="quiet"
          size="small"
          className="-me-2 ms-auto"
          onClick={() => chat.setMuted(!muted)}
        >
          {muted && <MessageSquareOff size={14} />}
          {muted ? t("chat.unmute") : t("chat.mute")}
        </Button>
      </div>
      <div
        ref={log}
        role="log"
        aria-label={t("chat.messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col gap-1 overflow-y-auto text-sm"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {messages.map((message) => (
          <Message key={message.number} message={message} chat={chat} />
        ))}
        {muted && <p className="text-soft">{t("chat.muted")}</p>}
        {!muted && !newest && room === "spectators" && (
          <p className="text-soft">
            {chat.gameIsOver ? t("chat.empty") : t("chat.hiddenFromPlayers")}
          </p>
        )}
      </div>
      <div className="flex gap-1.5 overflow-x-auto empty:hidden">
        {phrases.map((phrase) => (
          <button
            key={phrase}
            type="button"
            disabled={!hydrated}
            className="chip h-8! px-2.5! text-[0.8125rem]!"
            onClick={({ detail: clicks }) =>
              clicks < 2 && !busy && run(() => chat.send({ phrase }))
            }
          >
            {t(`chat.phrase.${phrase}`)}
          </button>
        ))}
      </div>
      <ProblemText problem={problem} label={t("chat.aMessage")} />
      {chat.level === "phrases" && !allowText && (
        <p className="text-sm text-soft">{t("chat.onlyPhrases")}</p>
      )}
      {allowText && (
        <Button
          size="small"
          disabled={busy}
          onClick={() => {
            isAllowing.current = true;
            void run(allowText);
          }}
        >
          {t("chat.allowText")}
        </Button>
      )}
      <form
        hidden={chat.level === "phrases"}
        className="flex gap-1.5"
        onSubmit={(event) => {
          event.preventDefault();
          void sendDraft();
        }}
      >
        <input
          ref={input}
          onFocus={() => {
            isTyping.current = true;
          }}
          onBlur={() => {
            isTyping.current = false;
          }}
          aria-label={t("chat.message")}
          placeholder={t("chat.placeholder")}
          autoComplete="off"
          enterKeyHint="send"
          dir="auto"
          disabled={!hydrated}
          className="input h-10! w-0 flex-1"
          value={draft}
          onChange={(event) => setDraft(() => event.target.value)}
        />
        <Button type="submit" size="icon" aria-label={t("chat.send")} disabled={busy}>
          <SendHorizontal size={18} className="rtl:-scale-x-100" />
        </Button>
      </form>
    </section>
  );
}

function Message({ message, chat }: { message: ChatMessage; chat: GameChat }): ReactNode {
  const t = useTranslator();
  const text = message.phrase ? t(`chat.phrase.${message.phrase}`) : message.text;
  return (
    <div className="flex shrink-0 items-start gap-1">
      <p className="min-w-0 flex-1 overflow-hidden wrap-anywhere">
        <PlayerName player={message} /> <bdi>{text}</bdi> <TimeOfDay time={message.sentAt} />
      </p>
      {!chat.isMine(message) && (
        <SafetyButton
          players={[message]}
          gameId={chat.gameId}
          message={{ ...message, text }}
          label={t("chat.flag", { name: playerName(t, message) })}
          size="icon"
          className="size-6!"
        />
      )}
    </div>
  );
}
