"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import { withReturn } from "@/components/people/auth/return-path";
import { SafetyButton } from "@/components/people/safety/safety-button";
import { useSafety } from "@/components/people/safety/safety-context";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { nameTag } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { Identity } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import { seatsIn } from "@/lib/rules";
import type { Invite } from "@/lib/server/features/invites/protocol";
import { playerName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { RulesSummary } from "../game/rules-summary";
import { useOwnName } from "./use-own-name";

export function Invitation({
  invite,
  entrant,
}: {
  invite: Invite | null;
  entrant: PlayingAs;
}): ReactNode {
  const t = useTranslator();
  const { me } = entrant;
  const ownName = useOwnName(entrant, join);
  const { busy, problem, accept } = useEnterGame(ownName, "replace");
  const { blocked } = useSafety();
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
      {invite.seats && (
        <p className="flex flex-wrap justify-center gap-x-3">
          {seatsIn(invite).map((seat) => (
            <span key={seat}>{nameTag(invite.players[seat])()} </span>
          ))}
        </p>
      )}
      <RulesSummary setup={invite} showFleet className="rounded-lg bg-sea/60 p-4" />
      {invite.rules.land && (
        <Sea display={displayOfLayout(invite.rules, [])} className="mx-auto size-32" />
      )}
      {!obstacle && ownName.field}
      <ProblemText problem={problem} label={ownName.label} />
      {blocked.includes(host.handle) ? (
        <>
          <ButtonLink href="/" tone="primary">
            {t("invitation.startOwn")}
          </ButtonLink>
          <SafetyButton players={[host]} size="normal" />
        </>
      ) : obstacle ? (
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
          {invite.invited && <TurnDown code={code} host={host} />}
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

function TurnDown({ code, host }: Pick<Invite, "code" | "host">): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const decline = (): unknown =>
    run(() =>
      submitTo(api.invites[":code"].decline.$post({ param: { code }, json: {} }), () =>
        router.replace("/"),
      ),
    );
  return (
    <>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <Button disabled={busy} onClick={decline}>
          {t("notice.dismiss.challenge")}
        </Button>
        <SafetyButton players={[host]} size="normal" />
      </div>
      <ProblemText problem={problem} />
    </>
  );
}

function obstacleTo(t: Translator, { invited, rated }: Invite, me: Identity | null): string | null {
  if (invited && invited.handle !== me?.handle)
    return t("invitation.forAnother", { name: playerName(t, invited) });
  return rated && me?.kind !== "account" ? t("invitation.needsAccount") : null;
}
