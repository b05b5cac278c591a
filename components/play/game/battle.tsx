"use client";
import dynamic from "next/dynamic";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { TargetBoard, type TargetParts } from "@/components/board/aiming/target-board";
import { Board } from "@/components/board/drawing/board";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { NextGame } from "@/components/people/notices/next-game";
import { PushOffer } from "@/components/people/notices/push-offer";
import type { GameSession } from "@/lib/client/game-session";
import type { SeatPresence } from "@/lib/protocol/socket";
import { atSeat, isPlayedOverDays, rivalOf, type Seat } from "@/lib/rules";
import { useReplay } from "../replay/use-replay";
import { ClaimOffer } from "./claim-offer";
import { isViewersMove } from "./clock";
import { Headline } from "./headline";
import { MovesButton } from "./move-list";
import { detailOf, headlineOf } from "./narration";
import { SeriesScore } from "./series-score";
import { shooterIn } from "./shooter";
import { SidePanel } from "./side-panel";
import type { GameSlots } from "./slots";
import { useFollowRematch } from "./use-follow-rematch";
import { ShipsLeft, useWaters, Waters, WhoIs } from "./waters";

const ReplayBar = dynamic(() => import("../replay/replay-bar").then((module) => module.ReplayBar));

interface Props {
  readonly game: GameSession;
  readonly slots: GameSlots;
}

/** Both boards, during the battle and in its replay. They never swap places. */
export function Battle({ game, slots }: Props): ReactNode {
  const t = useTranslator();
  const { view, presence } = game;
  const replay = useReplay(game);
  const { moves, rewound } = replay;
  const shooter = shooterIn(game);
  useFollowRematch(view, rewound);
  const isFreeToGo = isPlayedOverDays(view) && !isViewersMove(view);
  const near: Seat = view.seat ?? 1;
  const far = rivalOf(view, near);

  const farWaters = useWaters(replay.view, moves, far);
  const nearWaters = useWaters(replay.view, moves, near);
  const presenceOf = (seat: Seat): SeatPresence | null =>
    view.phase === "over" || seat === view.seat || isPlayedOverDays(view)
      ? null
      : atSeat(presence.players, seat);
  const title = rewound
    ? t("game.moveOf", { move: moves.length, total: replay.allMoves.length })
    : headlineOf(t, view, presence);

  const layOut = ({ board, controls, problem, weapon }: TargetParts): ReactNode => (
    <div
      className="battle"
      data-spectating={view.seat === null || view.phase === "over"}
      style={shapeOf(view.rules)}
    >
      <Headline
        game={game}
        title={title}
        detail={weapon ? t(`rules.does.${weapon}`) : detailOf(t, replay.view, moves)}
        stressed={shooter?.mayFire}
        tools={<MovesButton view={view} replay={replay} />}
        menu={slots.links(rewound ? moves.length : null)}
        problem={problem}
      />
      <Waters view={replay.view} seat={far} presence={presenceOf(far)} className="battle-far">
        {board}
      </Waters>
      <div className="battle-actions">
        {controls &&
          (isFreeToGo ? (
            <NextGame>{controls}</NextGame>
          ) : (
            <ClaimOffer game={game}>{controls}</ClaimOffer>
          ))}
        {view.phase === "over" && slots.afterwards()}
        <SeriesScore view={view} />
        {controls && isPlayedOverDays(view) && (
          <div className="order-last empty:hidden">
            <PushOffer />
          </div>
        )}
        <div className="battle-tally">
          <h2 className="flex items-center gap-1.5">
            <WhoIs view={view} seat={far} presence={presenceOf(far)} />
          </h2>
          <ShipsLeft view={view} seat={far} />
        </div>
      </div>
      <Waters view={replay.view} seat={near} presence={presenceOf(near)} className="battle-near">
        <Board {...nearWaters} />
      </Waters>
      {replay.available && <ReplayBar replay={replay} latest={view} />}
      <SidePanel game={game} replay={replay} />
    </div>
  );

  return (
    <TargetBoard {...farWaters} shooter={shooter}>
      {layOut}
    </TargetBoard>
  );
}
