import { Download, Eye } from "lucide-react";
import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import { ChatCard } from "../chat/game-chat";
import { gamePath, type Replay } from "../replay/use-replay";
import { buttonClass } from "../ui/button-style";
import { DialogButton } from "../ui/dialog-button";
import { ShareLink } from "../ui/share-link";
import { GuestLink } from "./guest-link";
import { MoveList } from "./move-list";
import { ResignButton } from "./resign-button";
import { RulesSummary } from "./rules-summary";

interface Props {
  readonly game: LiveGame;
  readonly replay: Replay;
  readonly address: ShareAddress;
}

export function SidePanel({ game, replay, address }: Props): ReactNode {
  const { view, presence } = game;
  const move = replay.rewound ? replay.moves.length : null;
  return (
    <aside className="battle-side">
      <div className="card flex max-h-80 min-h-0 flex-1 flex-col gap-2 p-3 pb-1 lg:max-h-none">
        <RulesSummary setup={view} className="px-1.5" />
        {presence.spectators > 0 && (
          <p className="flex items-center gap-1.5 px-1.5 text-sm text-soft">
            <Eye size={15} /> {presence.spectators} watching
          </p>
        )}
        <MoveList view={view} replay={replay} />
      </div>
      <ChatCard className="flex-1" />
      <div className="flex flex-wrap gap-2 *:flex-1">
        <DialogButton label="Share" title="Share this game">
          <p className="text-soft">
            {move !== null && `This link opens at move ${move}. `}
            Anyone with it can watch{view.outcome ? " the replay." : ". Hidden ships stay hidden."}
          </p>
          <ShareLink label="Game link" address={address} path={gamePath(view.id, move)} />
        </DialogButton>
        {view.seat !== null && <ResignButton game={game} />}
        {view.outcome && (
          <a
            href={`/api/v1/games/${view.id}/export`}
            download={`battleship-${view.id}.json`}
            className={buttonClass({})}
          >
            <Download size={16} /> Download
          </a>
        )}
      </div>
      <GuestLink view={view} address={address} />
    </aside>
  );
}
