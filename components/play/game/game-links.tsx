import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { GameSafetyButton } from "@/components/people/safety/safety-button";
import { gamePath } from "@/components/play/replay/use-replay";
import { ButtonLink } from "@/components/ui/button-link";
import { buttonClass } from "@/components/ui/button-style";
import { DialogButton } from "@/components/ui/dialog-button";
import { ShareLink } from "@/components/ui/share-link";
import type { GameSession } from "@/lib/client/game-session";
import type { ShareAddress } from "@/lib/protocol/site";
import { sentences } from "@/lib/words/formats";
import { GuestLink } from "./guest-link";
import { ResignButton } from "./resign-button";

interface Props {
  readonly game: GameSession;
  readonly address: ShareAddress;
  /** The move that a shared link opens at. */
  readonly move: number | null;
  readonly children?: ReactNode;
}

/** What can be done with a game apart from playing it. */
export function GameLinks({ game, address, move, children }: Props): ReactNode {
  const t = useTranslator();
  const { view } = game;
  return (
    <div>
      <DialogButton size="small" label={t("game.share")} title={t("game.shareTitle")}>
        <p className="text-soft">
          {sentences(
            move !== null && t("game.opensAtMove", { move }),
            t(view.outcome ? "game.shareReplay" : "game.shareLive"),
          )}
        </p>
        <ShareLink label={t("game.link")} address={address} path={gamePath(view.id, move)} />
      </DialogButton>
      {view.seat !== null && <ResignButton game={game} size="small" />}
      {view.outcome && (
        <a
          href={`/api/v1/games/${view.id}/export`}
          download={`battleship-${view.id}.json`}
          className={buttonClass({ size: "small" })}
        >
          <Download size={16} />
          {t("game.download")}
        </a>
      )}
      {view.tournamentId && !view.outcome && (
        <ButtonLink size="small" href={`/tournaments/${view.tournamentId}`}>
          {t("game.tournament")}
        </ButtonLink>
      )}
      {children}
      <GuestLink view={view} address={address} />
      <GameSafetyButton view={view} />
    </div>
  );
}
