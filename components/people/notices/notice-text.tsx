import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameTag } from "@/components/ui/player-name";
import type { PlayerNotice } from "@/lib/protocol/notice";
import { noticeKey } from "@/lib/words/notices";
import type { Translator } from "@/lib/words/translator";

export function NoticeText({ notice }: { notice: PlayerNotice }): ReactNode {
  const t = useTranslator();
  return t.rich(noticeKey(notice), { name: "", player: nameTag(notice.opponent) });
}

export function dismissLabelOf(t: Translator, { type }: PlayerNotice): string {
  return t(`notice.dismiss.${type === "challenge" || type === "rematch" ? type : "other"}`);
}
