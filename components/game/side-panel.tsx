import { Download, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { ChatCard } from "@/components/chat/chat-slots";
import type { GameSession } from "@/lib/client/game-session";
import type { ShareAddress } from "@/lib/protocol/site";
import { sentences } from "@/lib/words/formats";
import { gamePath, type Replay } from "../replay/use-replay";
import { buttonClass } from "../ui/button-style";
import { DialogButton } from "../ui/dialog-button";
import { ShareLink } from "../ui/share-link";
import { GuestLink } from "./guest-link";
import { MoveList } from "./move-list";
import { ResignButton } from "./resign-button";
import { RulesSummary } from "./rules-summary";

interface Props {
  readonly game: GameSession;
  readonly replay: Replay;
  readonly address: ShareAddress;
}

export function SidePanel({ game, replay, address }: Props): ReactNode {
  const t = useWords();
  const { view, presence } = game;
  const move = replay.rewound ? replay.moves.length : null;
  return (
    <aside className="battle-side">
      <div className="card flex max-h-80 min-h-0 flex-1 flex-col gap-2 p-3 pb-1 lg:max-h-none">
        <RulesSummary setup={view} className="px-1.5" />
        {presence.spectators > 0 && (
          <p className="flex items-center gap-1.5 px-1.5 text-sm text-soft">
            <Eye size={15} /> {t("game.watching", { spectators: presence.spectators })}
          </p>
        )}
        <MoveList view={view} replay={replay} />
      </div>
      <ChatCard className="flex-1" />
      <div className="flex flex-wrap gap-2 *:flex-1">
        <DialogButton label={t("game.share")} title={t("game.shareTitle")}>
          <p className="text-soft">
            {sentences(
              move !== null && t("game.opensAtMove", { move }),
              t(view.outcome ? "game.shareReplay" : "game.shareLive"),
            )}
          </p>
          <ShareLink label={t("game.link")} address={address} path={gamePath(view.id, move)} />
        </DialogButton>
        {view.seat !== null && <ResignButton game={game} />}
        {view.outcome && (
          <a
            href={`/api/v1/games/${view.id}/export`}
            download={`battleship-${view.id}.json`}
            className={buttonClass({})}
          >
            <Download size={16} /> {t("game.download")}
          </a>
        )}
      </div>
      <GuestLink view={view} address={address} />
    </aside>
  );
}
