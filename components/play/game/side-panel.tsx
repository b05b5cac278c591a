import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ChatCard } from "@/components/play/chat/chat-slots";
import type { GameSession } from "@/lib/client/game-session";
import type { Replay } from "../replay/use-replay";
import { MoveList } from "./move-list";
import { RulesSummary } from "./rules-summary";

interface Props {
  readonly game: GameSession;
  readonly replay: Replay;
}

export function SidePanel({ game, replay }: Props): ReactNode {
  const t = useTranslator();
  const { view, presence } = game;

  return (
    <aside className="battle-side">
      <div className="card flex min-h-0 flex-1 flex-col gap-2 px-1.5 py-3 lg:pb-1">
        <RulesSummary setup={view} className="px-1.5" />
        {presence.spectators > 0 && (
          <p className="flex items-center gap-1.5 px-1.5 text-sm text-soft">
            <Eye size={15} /> {t("game.watching", { spectators: presence.spectators })}
          </p>
        )}
        <MoveList view={view} replay={replay} className="flex-1 max-lg:hidden" />
      </div>
      <ChatCard className="flex-1" />
    </aside>
  );
}
