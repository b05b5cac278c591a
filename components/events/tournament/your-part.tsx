"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslator } from "#use-translator";
import { PushOffer } from "@/components/people/notices/push-offer";
import { useOwnName } from "@/components/play/invite/use-own-name";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { DialogButton } from "@/components/ui/dialog-button";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api, sendOnce } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useEnter } from "@/lib/client/use-enter";
import { useStored } from "@/lib/client/use-stored";
import { isFailure } from "@/lib/protocol/errors";
import { isSheltered } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import { isPlayedOverDays } from "@/lib/rules";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { entrantNamed, tournamentPath } from "./tournament-words";
import type { LiveTournament } from "./use-tournament";

interface Props extends LiveTournament {
  readonly entrant: PlayingAs;
  readonly isOrganiser: boolean;
}

/** What the viewer must do now. A game that becomes ready while they wait here opens by itself. */
export function YourPart({ tournament, entrant, isOrganiser, act, adopt }: Props): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const asPlayer = useAsPlayer();
  const { busy, problem, run } = useAction();
  const ownName = useOwnName(entrant, join);
  const { id, phase, format, pairings, entrants } = tournament;
  const request = { param: { id }, json: {} };
  const own = entrantNamed(tournament, entrant.me?.handle);
  const ownPairings = pairings.filter(({ players }) => own && players.includes(own.handle));
  const playing = ownPairings.find((pairing) => pairing.runningGameId);
  const readyId = playing?.runningGameId;
  const isTurnedAway = tournament.turnedAway.includes(`${entrant.me?.handle}`);

  const [opened, setOpened] = useStored(`opened-${readyId}`, "tab");
  const [readyAtFirst] = useState(readyId);
  const open = useEffectEvent(() => {
    // Once only, so that Back and the game's own link can return here.
    if (opened || readyId === readyAtFirst || isPlayedOverDays(tournament)) return;
    setOpened("yes");
    router.push(`/game/${readyId}`);
  });
  useEffect(() => void (readyId && open()), [readyId]);

  function join(): unknown {
    return run(async () => {
      const answer = await asPlayer(
        ownName.signedIn,
        () => answerTo(api.tournaments[":id"].join.$post(request)),
        ownName.newName,
      );
      if (isFailure(answer)) return answer.error;
      adopt(answer);
      return null;
    });
  }

  const leave = (): unknown => run(() => act(api.tournaments[":id"].join.$delete(request)));
  const isJoinable = phase === "open" || (phase === "running" && format === "arena");

  const hasPlayedAll =
    format === "round-robin" && phase === "running" && ownPairings.every(({ verdict }) => verdict);
  const isIn = own?.state === "in" && phase !== "over" && !hasPlayedAll;

  function status(): string {
    const isRanked = own && own.wins + own.losses > 0 && !tournament.cancelled;
    if (phase === "over") return isRanked ? t("tournament.youFinished", own) : "";
    if (isTurnedAway) return t("tournament.youWereRemoved");
    if (!own && entrants === "bots" && isJoinable) return t("tournament.botsJoin", { id });
    if (!own && !isJoinable) return isOrganiser ? "" : t("tournament.tooLate");
    if (!own) return ownName.field ? t("tournament.nameHint") : "";
    if (own.state === "withdrawn") return t("tournament.youAreOut");
    if (own.state === "removed") return t("tournament.youWereRemoved");
    if (own.state === "paused") return t("tournament.youPaused");
    if (!isIn) return t("tournament.youAreDone");
    if (playing) return "";
    if (isPlayedOverDays(tournament)) return t("tournament.youWillBeTold");
    return phase === "open" ? t("tournament.youAreIn") : t("tournament.youWait");
  }

  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="font-medium wrap-anywhere empty:absolute">
        {status()}
      </p>
      <div className="flex flex-wrap items-center gap-2 empty:hidden max-sm:*:grow">
        {playing && (
          <ButtonLink href={`/game/${readyId}`} tone="primary" size="large">
            {t("tournament.play")}
          </ButtonLink>
        )}
        {!own && !isTurnedAway && isJoinable && entrants !== "bots" && (
          <>
            {ownName.field}
            <Button tone={isOrganiser ? "plain" : "primary"} disabled={busy} onClick={join}>
              {t("tournament.join")}
            </Button>
          </>
        )}
        {own?.state === "paused" && isJoinable && (
          <Button tone="primary" disabled={busy} onClick={join}>
            {t("tournament.resume")}
          </Button>
        )}
        {isOrganiser && phase === "open" && (
          <Button
            tone={tournament.entrantCount > 1 ? "primary" : "plain"}
            disabled={busy}
            onClick={() => run(() => act(api.tournaments[":id"].start.$post(request)))}
          >
            {t("tournament.start")}
          </Button>
        )}
        {isIn && isJoinable && (
          <Button disabled={busy} onClick={leave}>
            {phase === "open" ? t("tournament.withdraw") : t("tournament.pause")}
          </Button>
        )}
        {isIn && !isJoinable && (
          <DialogButton
            tone="quiet"
            label={t("tournament.withdraw")}
            title={t("tournament.withdrawTitle")}
          >
            <p className="text-soft">{t("tournament.withdrawEffect")}</p>
            <Button tone="danger" disabled={busy} onClick={leave}>
              {t("tournament.withdraw")}
            </Button>
          </DialogButton>
        )}
        {isIn && <PushOffer />}
        {phase === "over" && !isSheltered(entrant.me) && (
          <RunAgain id={id} signedIn={ownName.signedIn} isMain={isOrganiser} />
        )}
      </div>
      <ProblemText problem={problem} label={ownName.label} />
    </div>
  );
}

function RunAgain({
  id,
  signedIn,
  isMain,
}: {
  id: string;
  signedIn: boolean;
  isMain: boolean;
}): ReactNode {
  const t = useTranslator();
  const { busy, problem, enter } = useEnter<TournamentView>({ signedIn }, tournamentPath);
  const request = () =>
    sendOnce({ again: id }, (commandId) =>
      api.tournaments[":id"].again.$post({ param: { id }, json: { commandId } }),
    );
  return (
    <>
      <Button tone={isMain ? "primary" : "plain"} disabled={busy} onClick={() => enter(request)}>
        {t("tournament.again")}
      </Button>
      <ProblemText problem={problem} className="w-full" />
    </>
  );
}
