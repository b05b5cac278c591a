import type { ChatLevel } from "@/lib/protocol/preferences";
import { isBarred } from "@/lib/server/platform/contact";
import { type Queries, sql } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import { english } from "@/lib/words/english";
import { CHAT_PHRASES, stricterOf } from "./protocol";

// What of a room each reader gets, and what each player may write.

const PHRASE_TEXTS = CHAT_PHRASES.map((phrase) => english(`chat.phrase.${phrase}`).toLowerCase());

export interface Written {
  readonly userId: string;
  readonly text: string;
}

/** A phrase counts however it was sent, so that a program which types one is heard. */
function passes(level: ChatLevel, text: string): boolean {
  return (
    level === "on" || (level === "phrases" && PHRASE_TEXTS.includes(text.trim().toLowerCase()))
  );
}

/** Tells whether one of these readers gets one of these messages. Null is a visitor. */
export async function filterFor(
  queries: Queries,
  siteLevel: ChatLevel,
  readerIds: readonly (string | null)[],
  messages: readonly Written[],
): Promise<(readerId: string | null, message: Written) => boolean> {
  const readers = [...new Set(readerIds.map((id) => id ?? ""))];
  const authors = [...new Set(messages.map((message) => message.userId))];
  const rows = await queries.$queryRaw<{ pair: string; level: string }[]>`
    SELECT reader_id || ' ' || author_id AS pair, coalesce(chat, 'on') AS level
    FROM unnest(${readers}::text[]) AS reader_id LEFT JOIN "User" ON id = reader_id, unnest(${authors}::text[]) AS author_id
    WHERE NOT ${isBarred(sql`author_id`, sql`reader_id`)}`;
  const levels = new Map(rows.map(({ pair, level }) => [pair, stricterOf(siteLevel, level)]));
  return (readerId, { userId, text }) =>
    passes(levels.get(`${readerId ?? ""} ${userId}`) ?? "off", text);
}

export async function requireMayWrite(
  queries: Queries,
  siteLevel: ChatLevel,
  { userId, text }: Written,
  now: number,
): Promise<void> {
  const select = { chat: true, mutedUntil: true, owner: { select: { mutedUntil: true } } };
  const { chat, mutedUntil, owner } = await queries.user.findUniqueOrThrow({
    where: { id: userId },
    select,
  });
  const retryAfter = Math.ceil(
    (Math.max(Number(mutedUntil ?? 0), Number(owner?.mutedUntil ?? 0)) - now) / 1000,
  );
  if (retryAfter > 0) throw refused("muted", {}, { retryAfter });
  if (!passes(siteLevel, text))
    throw refused("chat_limited", { why: siteLevel === "off" ? "site_off" : "site_phrases" });
  if (!passes(stricterOf("on", chat), text))
    throw refused("chat_limited", { why: chat === "off" ? "own_off" : "own_phrases" });
}
