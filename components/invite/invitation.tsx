"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { nameTag } from "@/components/ui/player-name";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { Identity } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import type { Invite } from "@/lib/server/features/invites/protocol";
import { playerName } from "@/lib/words/names";
import type { Words } from "@/lib/words/words";
import { withReturn } from "../auth/return-path";
import { RulesSummary } from "../game/rules-summary";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { ProblemText } from "../ui/problem-text";
import { useOwnName } from "./use-own-name";

export function Invitation({
  invite,
  entrant,
}: {
  invite: Invite | null;
  entrant: PlayingAs;
}): ReactNode {
  const t = useWords();
  const { me } = entrant;
  const ownName = useOwnName(entrant, join);
  const { busy, problem, accept } = useEnterGame(ownName, "replace");
  const router = useRouter();

  async function join(): Promise<void> {
    if (invite && !busy && !(await accept(invite.code))) router.refresh();
  }

  if (invite?.state !== "open") {
    const state = invite?.state ?? "unknown";
    return (
      <Panel title={t(`invitation.${state}.title`)} lead={t(`invitation.${state}.lead`)}>
        {invite?.gameId && (
          <ButtonLink href={`/game/${invite.gameId}`} tone="primary">
            {t("invitation.watch")}
          </ButtonLink>
        )}
        <ButtonLink href="/" tone={invite?.gameId ? "plain" : "primary"}>
          {t("invitation.startOwn")}
        </ButtonLink>
      </Panel>
    );
  }

  const { code, host } = invite;
  const signInPath = withReturn("/signin", `/join/${code}`);
  const obstacle = obstacleTo(t, invite, me);

  return (
    <Panel
      title={t.rich(invite.invited ? "invitation.challenges" : "invitation.invites", {
        player: nameTag(host),
      })}
    >
      <RulesSummary setup={invite} showFleet className="rounded-lg bg-sea/60 p-4" />
      {!obstacle && ownName.field}
      <ProblemText problem={problem} label={ownName.label} />
      {obstacle ? (
        <>
          <ButtonLink tone="primary" size="large" href={signInPath}>
            {t("invitation.signInToPlay")}
          </ButtonLink>
          <p className="text-center text-sm text-soft">{obstacle}</p>
        </>
      ) : (
        <>
          <Button tone="primary" size="large" disabled={busy} onClick={join}>
            {t("invitation.join")}
          </Button>
          <p className="text-center text-sm text-soft">
            {me?.kind === "account"
              ? t("invitation.playAs", { name: playerName(t, me) })
              : t("invitation.noAccount")}{" "}
            {me?.kind !== "account" && (
              <Link className="link" href={signInPath}>
                {t("invitation.signInFirst")}
              </Link>
            )}
          </p>
        </>
      )}
    </Panel>
  );
}

function obstacleTo(t: Words, { invited, rated }: Invite, me: Identity | null): string | null {
  if (invited && invited.handle !== me?.handle)
    return t("invitation.forAnother", { name: playerName(t, invited) });
  return rated && me?.kind !== "account" ? t("invitation.needsAccount") : null;
}
