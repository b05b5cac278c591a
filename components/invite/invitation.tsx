"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { Invite } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import type { Identity } from "@/lib/rules";
import { withReturn } from "../auth/return-path";
import { RulesSummary } from "../game/rules-summary";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { PlayerName } from "../ui/player-name";
import { ProblemText } from "../ui/problem-text";

const DEAD_ENDS = {
  unknown: { title: "No such invite", lead: "Check the link, or ask your friend for a new one." },
  closed: { title: "This invite is closed", lead: "It was cancelled, or went unused too long." },
  taken: {
    title: "The seat is taken",
    lead: "Someone has already accepted this invite. If that was you in another browser, choose “Continue in another browser” there.",
  },
} as const;

export function Invitation({
  invite,
  me,
}: {
  invite: Invite | null;
  me: Identity | null;
}): ReactNode {
  const { busy, problem, enter } = useEnterGame(me !== null, "replace");
  const router = useRouter();

  if (invite?.state !== "open") {
    return (
      <Panel {...DEAD_ENDS[invite?.state ?? "unknown"]}>
        {invite?.gameId && (
          <ButtonLink href={`/game/${invite.gameId}`} tone="primary">
            Watch the game
          </ButtonLink>
        )}
        <ButtonLink href="/" tone={invite?.gameId ? "plain" : "primary"}>
          Start your own game
        </ButtonLink>
      </Panel>
    );
  }

  const { code, host } = invite;
  const signInPath = withReturn("/signin", `/join/${code}`);
  const obstacle = obstacleTo(invite, me);
  async function join(): Promise<void> {
    if (!(await enter(`/invites/${code}/accept`))) router.refresh();
  }

  return (
    <Panel
      title={
        <>
          <PlayerName player={host} />{" "}
          {invite.invited ? "challenges you" : "invites you to Battleship"}
        </>
      }
    >
      <RulesSummary setup={invite} showFleet className="rounded-lg bg-sea/60 p-4" />
      <ProblemText problem={problem} />
      {obstacle ? (
        <>
          <ButtonLink tone="primary" size="large" href={signInPath}>
            Sign in to play
          </ButtonLink>
          <p className="text-center text-sm text-soft">{obstacle}</p>
        </>
      ) : (
        <>
          <Button tone="primary" size="large" disabled={busy} onClick={join}>
            Join the game
          </Button>
          <p className="text-center text-sm text-soft">
            {me ? `You will play as ${isolated(me.name)}.` : "No account needed."}{" "}
            {me?.kind !== "account" && (
              <Link className="link" href={signInPath}>
                Sign in first
              </Link>
            )}
          </p>
        </>
      )}
    </Panel>
  );
}

function obstacleTo({ invited, rated }: Invite, me: Identity | null): string | null {
  if (invited && invited.handle !== me?.handle)
    return `This challenge is for ${isolated(invited.name)}.`;
  return rated && me?.kind !== "account" ? "This game is rated, so it needs an account." : null;
}
