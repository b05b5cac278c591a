import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import { DialogButton } from "../ui/dialog-button";
import { ShareLink } from "../ui/share-link";
import { GuestLink } from "./guest-link";
import { MoveList } from "./move-list";
import type { Move } from "./narration";
import { ResignButton } from "./resign-button";
import { RulesSummary } from "./rules-summary";

interface Props {
  readonly game: LiveGame;
  readonly moves: readonly Move[];
  readonly address: ShareAddress;
}

export function SidePanel({ game, moves, address }: Props): ReactNode {
  const { view } = game;
  return (
    <aside className="battle-side">
      <div className="card flex max-h-80 min-h-0 flex-1 flex-col gap-2.5 p-3 pb-1 lg:max-h-none">
        <RulesSummary setup={view} className="px-1.5" />
        <MoveList view={view} moves={moves} />
      </div>
      <div className="flex gap-2 *:flex-1">
        <DialogButton label="Share" title="Share this game">
          <p className="text-soft">Anyone with this link can watch. Hidden ships stay hidden.</p>
          <ShareLink label="Game link" address={address} path={`/game/${view.id}`} />
        </DialogButton>
        {view.seat !== null && <ResignButton game={game} />}
      </div>
      <GuestLink view={view} address={address} />
    </aside>
  );
}
