"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/api";
import { type OpenNotice, useNotices } from "@/lib/client/use-notices";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { isolated } from "@/lib/protocol/visible-text";
import { ButtonLink } from "../ui/button-link";
import { PlayerName } from "../ui/player-name";
import { TopNotice } from "../ui/top-notice";

const WORDS = {
  challenge: {
    label: "Challenge",
    news: "challenges you",
    go: "View",
    dismiss: "Decline the challenge",
  },
  rematch_offer: {
    label: "Rematch",
    news: "offers a rematch",
    go: "View",
    dismiss: "Decline the rematch",
  },
  rematch_start: {
    label: "Rematch",
    news: "awaits your fleet",
    go: "Play",
    dismiss: "Hide this notice",
  },
} as const;

/** A challenge leads to its invite, so that nobody accepts rules they have not seen. */
function pathOf(notice: OpenNotice): string {
  return notice.type === "challenge" ? `/join/${notice.inviteCode}` : `/game/${notice.gameId}`;
}

export function Notices(): ReactNode {
  const path = usePathname();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  // A game's own page says it better.
  const notice = useNotices().find(
    ({ gameId }) => path !== `/game/${gameId}` && !hidden.includes(gameId),
  );
  const player = notice && (notice.type === "challenge" ? notice.challenger : notice.opponent);
  useTabAlert(notice && player ? `${isolated(player.name)} ${WORDS[notice.type].news}` : null);
  if (!notice || !player) return null;

  function dismiss(shown: OpenNotice): unknown {
    if (shown.type === "challenge") return callApi("POST", `/invites/${shown.inviteCode}/decline`);
    if (shown.type === "rematch_offer") return callApi("DELETE", `/games/${shown.gameId}/rematch`);
    return setHidden([...hidden, shown.gameId]);
  }

  const words = WORDS[notice.type];
  return (
    <TopNotice
      dismissLabel={words.dismiss}
      onDismiss={() => dismiss(notice)}
      label={words.label}
      urgent
    >
      <p role="alert" className="min-w-0 flex-1 leading-tight wrap-anywhere">
        <PlayerName player={player} /> {words.news}
      </p>
      {path !== pathOf(notice) && (
        <ButtonLink href={pathOf(notice)} tone="primary" size="small" className="min-h-8!">
          {words.go}
        </ButtonLink>
      )}
    </TopNotice>
  );
}
