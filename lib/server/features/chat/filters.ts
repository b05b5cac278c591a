import { isSheltered } from "@/lib/protocol/players";
import type { ChatLevel } from "@/lib/protocol/preferences";
import { stricterOf } from "@/lib/protocol/preferences";
import { rivalOf } from "@/lib/rules";
import type { GameMeta } from "@/lib/server/games/stored-game";
import { hasComputer } from "@/lib/server/games/stored-game";
import { groupsOf, isBarred, peopleOf } from "@/lib/server/platform/contact";
import type { Sql } from "@/lib/server/platform/db/database";
import { type Queries, sql } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import { english } from "@/lib/words/english";
import { CHAT_PHRASES } from "./protocol";

// What of a room each reader gets, and what each player may write.

const PHRASE_TEXTS = CHAT_PHRASES.map((phrase) => english(`chat.phrase.${phrase}`).toLowerCase());

export interface Written {
  readonly userId: string;
  readonly text: string;
}

/** What limits chat in one game, whatever each player has chosen. */
export interface ChatBounds {
  readonly siteLevel: ChatLevel;
  /** The strictest of the groups that all the players are in. */
  readonly groupLevel: ChatLevel;
  /** The ids of the guests who have only phrases here, until they allow text. */
  readonly guarded: readonly string[];
}

/** A phrase counts however it was sent, so that a program which types one is heard. */
function passes(level: ChatLevel, text: string): boolean {
  return (
    level === "on" || (level === "phrases" && PHRASE_TEXTS.includes(text.trim().toLowerCase()))
  );
}

/** A guest may be a child, and Quick play or a listed tournament pairs them with a stranger, who may offer a rematch. */
export async function guardedIn(queries: Queries, game: GameMeta): Promise<string[]> {
  const { origin, occupants, listed } = game;
  const mayBeStrangers =
    origin === "quick_play" || origin === "rematch" || (origin === "tournament" && listed);
  if (!mayBeStrangers || hasComputer(game) || occupants.length > 2) return [];
  const guarded: string[] = [];
  for (const [seat, user] of occupants.entries()) {
    if (user?.kind !== "guest") continue;
    const opponentId = `${occupants[rivalOf({ players: occupants }, seat)]?.id}`;
    const [row] = await queries.$queryRaw<{ allows: boolean }[]>`
      SELECT EXISTS (SELECT FROM "TextConsent" WHERE "userId" = ${user.id} AND "opponentId" = ${opponentId})
        OR (${origin !== "quick_play"}::boolean AND ${opponentId} IN (${peopleOf(user.id)})) AS allows`;
    if (!row?.allows) guarded.push(user.id);
  }
  return guarded;
}

export async function groupLevelIn(queries: Queries, { occupants }: GameMeta): Promise<ChatLevel> {
  const ids = occupants.flatMap((user) => (user && user.kind !== "computer" ? user.id : []));
  if (ids.length < 2 && !occupants.some(isSheltered)) return "on";
  const groups = await queries.$queryRaw<{ chat: string }[]>`
    SELECT chat FROM "Group" WHERE id IN (${groupsOf(`${ids[0]}`)}) AND NOT EXISTS (
      SELECT FROM unnest(${ids}::text[]) AS player_id WHERE "Group".id NOT IN (${groupsOf(sql`player_id`)}))`;
  return stricterOf("on", ...groups.map((group) => group.chat));
}

/** A child has their group's level wherever they are. It is null for anyone else. */
function childsLevel(user: Sql): Sql {
  return sql`(SELECT chat FROM "Group" WHERE ${user}.kind = 'sheltered' AND id IN (${groupsOf(sql`${user}.id`)}))`;
}

export async function childsLevelOf(queries: Queries, userId: string): Promise<ChatLevel> {
  const [row] = await queries.$queryRaw<{ level: string | null }[]>`
    SELECT ${childsLevel(sql`child`)} AS level FROM "User" AS child WHERE id = ${userId}`;
  return stricterOf("on", row?.level ?? null);
}

/** Tells whether one of these readers gets one of these messages. Null is a visitor. */
export async function filterFor(
  queries: Queries,
  { siteLevel, groupLevel, guarded }: ChatBounds,
  readerIds: readonly (string | null)[],
  messages: readonly Written[],
): Promise<(readerId: string | null, message: Written) => boolean> {
  const readers = [...new Set(readerIds.map((id) => id ?? ""))];
  const authors = [...new Set(messages.map((message) => message.userId))];
  const rows = await queries.$queryRaw<{ pair: string; level: string; childs: string | null }[]>`
    SELECT reader_id || ' ' || author_id AS pair, coalesce(reader.chat, 'on') AS level,
      ${childsLevel(sql`reader`)} AS childs
    FROM unnest(${readers}::text[]) AS reader_id LEFT JOIN "User" AS reader ON id = reader_id, unnest(${authors}::text[]) AS author_id
    WHERE NOT ${isBarred(sql`author_id`, sql`reader_id`)}`;
  const levels = new Map(
    rows.map(({ pair, level, childs }) => [pair, stricterOf(siteLevel, groupLevel, level, childs)]),
  );
  return (readerId, { userId, text }) =>
    passes(levels.get(`${readerId ?? ""} ${userId}`) ?? "off", text) &&
    (!guarded.includes(`${readerId}`) || passes("phrases", text));
}

export async function requireMayWrite(
  queries: Queries,
  { siteLevel, groupLevel, guarded }: ChatBounds,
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
  const inGroup = stricterOf(groupLevel, await childsLevelOf(queries, userId));
  if (!passes(inGroup, text))
    throw refused("chat_limited", { why: inGroup === "off" ? "group_off" : "group_phrases" });
  if (!passes(stricterOf("on", chat), text))
    throw refused("chat_limited", { why: chat === "off" ? "own_off" : "own_phrases" });
  if (guarded.includes(userId) && !passes("phrases", text))
    throw refused("chat_limited", { why: "stranger" });
}
