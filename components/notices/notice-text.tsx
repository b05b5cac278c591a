import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { nameTag } from "@/components/ui/player-name";
import type { PlayerNotice } from "@/lib/protocol/notice";
import { noticeKey } from "@/lib/words/notices";
import type { Words } from "@/lib/words/words";

export function NoticeText({ notice }: { notice: PlayerNotice }): ReactNode {
  const t = useWords();
  return t.rich(noticeKey(notice), { name: "", player: nameTag(notice.opponent) });
}

export function dismissLabelOf(t: Words, { type }: PlayerNotice): string {
  return t(`notice.dismiss.${type === "challenge" || type === "rematch" ? type : "other"}`);
}
