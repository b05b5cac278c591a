import type { PlayerNotice } from "@/lib/protocol/notice";
import { playerName } from "./names";
import type { Translator } from "./translator";

/** The key of a notice's sentence. Each takes `name`, inside a `<player>` tag. */
export function noticeKey({
  type,
  phase,
  deadlineNear,
  tournamentId,
  atTable,
  result = "aborted",
}: PlayerNotice) {
  if (deadlineNear) return "notice.news.deadline";
  if (tournamentId && phase === "placing") return "notice.news.tournament";
  if (atTable && type === "game_over" && result !== "aborted")
    return `notice.table.${result}` as const;
  if (atTable && phase !== "over") return `notice.table.${phase}` as const;
  if (type === "game_over") return `notice.news.${result}` as const;
  return type === "your_turn" && phase === "placing"
    ? "notice.news.place"
    : (`notice.news.${type}` as const);
}

export function wordNotice(t: Translator, notice: PlayerNotice): string {
  return t.markup(noticeKey(notice), { name: playerName(t, notice.opponent), player: String });
}
