"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { callApi } from "@/lib/client/api";
import { useChallenges } from "@/lib/client/use-challenges";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { ButtonLink } from "../ui/button-link";
import { PlayerName } from "../ui/player-name";
import { TopNotice } from "../ui/top-notice";

/** It leads to the invite, so that nobody accepts rules they have not seen. */
export function ChallengeNotice(): ReactNode {
  const [challenge] = useChallenges();
  const path = usePathname();
  useTabAlert(challenge ? `${challenge.challenger.name} challenges you` : null);
  if (!challenge) return null;
  const { inviteCode, challenger } = challenge;
  const invitePath = `/join/${inviteCode}`;
  const decline = (): unknown => callApi("POST", `/invites/${inviteCode}/decline`);
  return (
    <TopNotice dismissLabel="Decline the challenge" onDismiss={decline} label="Challenge" urgent>
      <p role="alert" className="min-w-0 flex-1 leading-tight wrap-anywhere">
        <PlayerName player={challenger} /> challenges you
      </p>
      {path !== invitePath && (
        <ButtonLink href={invitePath} tone="primary" size="small" className="min-h-8!">
          View
        </ButtonLink>
      )}
    </TopNotice>
  );
}
