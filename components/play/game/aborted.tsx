import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { GameSafetyButton } from "@/components/people/safety/safety-button";
import { useSharedQuickPlay } from "@/components/play/lobby/quick-play-context";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import type { View } from "@/lib/protocol/view";
import { modeOf } from "@/lib/rules";
import { playerName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { describeAbort } from "./narration";
import { TournamentOnward } from "./tournament-link";

function wordsFor(t: Translator, view: View): { title: string; lead: string } {
  if (view.players.every(Boolean))
    return { title: t("story.aborted"), lead: describeAbort(t, view) };
  if (!view.invited) return { title: t("game.inviteClosed"), lead: t("game.inviteClosedLead") };
  const lead = t("game.challengeClosedLead", { name: playerName(t, view.invited) });
  return { title: t("game.challengeClosed"), lead };
}

export function Aborted({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  const quickPlay = useSharedQuickPlay();
  const router = useRouter();
  const mode = modeOf(view.rules);
  const cameFromQueue = view.origin === "quick_play" && view.seat !== null && mode !== "custom";
  if (view.tournamentId)
    return (
      <Panel {...wordsFor(t, view)}>
        <TournamentOnward view={view} />
      </Panel>
    );

  return (
    <Panel {...wordsFor(t, view)}>
      {cameFromQueue && (
        <Button
          tone="primary"
          onClick={() => {
            void quickPlay.start(mode, { signedIn: true });
            router.push("/");
          }}
        >
          {t("game.findAnother")}
        </Button>
      )}
      <ButtonLink href="/" tone={cameFromQueue ? "plain" : "primary"}>
        {t("game.newGame")}
      </ButtonLink>
      <GameSafetyButton view={view} />
    </Panel>
  );
}
