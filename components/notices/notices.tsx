"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useWords } from "#use-words";
import { ButtonLink } from "@/components/ui/button-link";
import { nameTag } from "@/components/ui/player-name";
import { TopNotice } from "@/components/ui/top-notice";
import { answerTo, api } from "@/lib/client/api";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { playerName } from "@/lib/words/names";
import { type OpenNotice, useNotices } from "./use-notices";

/** A challenge leads to its invite, so that nobody accepts rules they have not seen. */
function pathOf(notice: OpenNotice): string {
  return notice.type === "challenge" ? `/join/${notice.inviteCode}` : `/game/${notice.gameId}`;
}

export function Notices(): ReactNode {
  const t = useWords();
  const path = usePathname();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  // A game's own page says it better.
  const notice = useNotices().find(
    ({ gameId }) => path !== `/game/${gameId}` && !hidden.includes(gameId),
  );
  const player = notice && (notice.type === "challenge" ? notice.challenger : notice.opponent);
  const name = player ? playerName(t, player) : "";
  useTabAlert(notice ? t.markup(`notice.${notice.type}.news`, { name, player: String }) : null);
  if (!notice || !player) return null;

  function dismiss(shown: OpenNotice): unknown {
    if (shown.type === "challenge")
      return answerTo(
        api.invites[":code"].decline.$post({ param: { code: shown.inviteCode }, json: {} }),
      );
    if (shown.type === "rematch_offer")
      return answerTo(api.games[":id"].rematch.$delete({ param: { id: shown.gameId }, json: {} }));
    return setHidden([...hidden, shown.gameId]);
  }

  return (
    <TopNotice
      dismissLabel={t(`notice.${notice.type}.dismiss`)}
      onDismiss={() => dismiss(notice)}
      label={t(`notice.${notice.type}.label`)}
      urgent
    >
      <p role="alert" className="min-w-0 flex-[1_1_8rem] leading-tight wrap-anywhere">
        {t.rich(`notice.${notice.type}.news`, { name, player: nameTag(player) })}
      </p>
      {path !== pathOf(notice) && (
        <ButtonLink href={pathOf(notice)} tone="primary" size="small" className="min-h-8!">
          {t(`notice.${notice.type}.go`)}
        </ButtonLink>
      )}
    </TopNotice>
  );
}
