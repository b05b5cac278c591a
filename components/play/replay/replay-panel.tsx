"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { MovesButton } from "@/components/play/game/move-list";
import { describeMove } from "@/components/play/game/narration";
import { ReadOnlyWaters, WhoIs } from "@/components/play/game/waters";
import { isHunt } from "@/lib/protocol/game-file";
import type { View } from "@/lib/protocol/view";
import { seatsIn } from "@/lib/rules";
import { ReplayBar } from "./replay-bar";
import type { Replay } from "./use-replay";

/** Every board of a finished game as it stood after some move. */
export function ReplayPanel({ replay, latest }: { replay: Replay; latest: View }): ReactNode {
  const t = useTranslator();
  const { view, moves, position, total } = replay;
  const last = moves.at(-1);
  return (
    <section
      aria-label={t("replay.label")}
      className="replay-panel card"
      style={shapeOf(view.rules)}
    >
      <div className="flex items-start justify-between gap-2">
        <p role="status" className="min-h-[2lh] text-sm">
          <b>{t("game.moveOf", { move: position, total })}</b>{" "}
          <span className="text-soft">{last && describeMove(t, view, last)}</span>
        </p>
        <MovesButton view={latest} replay={replay} always />
      </div>
      {isHunt(latest) && (
        <p className="flex justify-center gap-2 text-sm">
          <WhoIs view={view} seat={0} presence={null} />
        </p>
      )}
      <div className="replay-boards">
        {(isHunt(latest) ? [1] : seatsIn(view)).map((seat) => (
          <ReadOnlyWaters key={seat} view={view} moves={moves} seat={seat} />
        ))}
      </div>
      <ReplayBar replay={replay} latest={latest}>
        {null}
      </ReplayBar>
    </section>
  );
}
