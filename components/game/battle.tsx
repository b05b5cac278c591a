"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { TargetBoard, type TargetParts } from "@/components/aiming/target-board";
import { Board } from "@/components/board/board";
import type { GameSession } from "@/lib/client/game-session";
import type { ShareAddress } from "@/lib/protocol/site";
import type { SeatPresence } from "@/lib/protocol/socket";
import { otherSeat, type Seat } from "@/lib/rules";
import { shapeOf } from "../board/board-frame";
import { ReplayBar } from "../replay/replay-bar";
import { useReplay } from "../replay/use-replay";
import { ClaimOffer } from "./claim-offer";
import { Headline } from "./headline";
import { detailOf, headlineOf } from "./narration";
import { Rematch, SeriesScore } from "./rematch";
import { shooterIn } from "./shooter";
import { SidePanel } from "./side-panel";
import { useFollowRematch } from "./use-follow-rematch";
import { ShipsLeft, useWaters, Waters, WhoIs } from "./waters";

interface Props {
  readonly game: GameSession;
  readonly address: ShareAddress;
}

/** Both boards, during the battle and after it. They never swap places. */
export function Battle({ game, address }: Props): ReactNode {
  const t = useWords();
  const { view, presence } = game;
  const replay = useReplay(game);
  const { moves, rewound } = replay;
  const shooter = shooterIn(game);
  useFollowRematch(view, rewound);
  const near: Seat = view.seat ?? 1;
  const far = otherSeat(near);
  const won = view.seat !== null && replay.view.outcome?.winner === view.seat;
  const farWaters = useWaters(replay.view, moves, far);
  const nearWaters = useWaters(replay.view, moves, near);
  const presenceOf = (seat: Seat): SeatPresence | null =>
    view.phase === "over" || seat === view.seat ? null : presence.players[seat];
  const title = rewound
    ? t("game.moveOf", { move: moves.length, total: replay.allMoves.length })
    : headlineOf(t, view, presence);

  const layOut = ({ board, controls, problem }: TargetParts): ReactNode => (
    <div
      className="battle"
      data-over={view.phase === "over"}
      data-spectating={view.seat === null}
      style={shapeOf(view.rules)}
    >
      <Headline
        game={game}
        title={title}
        detail={detailOf(t, replay.view, moves)}
        stressed={shooter?.mayFire || won}
        icon={won && <Trophy className="mr-2 inline size-[0.95em] align-[-0.12em] text-wait" />}
        problem={problem}
      />
      <Waters view={replay.view} seat={far} presence={presenceOf(far)} className="battle-far">
        {board}
      </Waters>
      <div className="battle-actions">
        {controls && <ClaimOffer game={game}>{controls}</ClaimOffer>}
        {view.phase === "over" && <Rematch game={game} />}
        <SeriesScore view={view} />
        <div className="battle-tally">
          <h2 className="flex items-center gap-1.5">
            <WhoIs view={view} seat={far} presence={presenceOf(far)} />
          </h2>
          <ShipsLeft view={view} seat={far} />
          <h2 className="font-semibold">{t("common.you")}</h2>
          <ShipsLeft view={view} seat={near} />
        </div>
      </div>
      <Waters view={replay.view} seat={near} presence={presenceOf(near)} className="battle-near">
        <Board {...nearWaters} />
      </Waters>
      <ReplayBar replay={replay} latest={view} />
      <SidePanel game={game} replay={replay} address={address} />
    </div>
  );

  return (
    <TargetBoard {...farWaters} shooter={shooter}>
      {layOut}
    </TargetBoard>
  );
}
