"use client";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { TargetParts } from "@/components/board/aiming/target-board";
import { TargetBoard } from "@/components/board/aiming/target-board";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { NextGame } from "@/components/people/notices/next-game";
import { PushOffer } from "@/components/people/notices/push-offer";
import { ClaimOffer } from "@/components/play/game/claim-offer";
import { isViewersMove } from "@/components/play/game/clock";
import { Headline } from "@/components/play/game/headline";
import { MovesButton } from "@/components/play/game/move-list";
import {
  describeEnding,
  describeMove,
  headlineOf,
  nameAt,
  subject,
} from "@/components/play/game/narration";
import { SeriesScore } from "@/components/play/game/series-score";
import { shooterIn } from "@/components/play/game/shooter";
import { SidePanel } from "@/components/play/game/side-panel";
import type { GameSlots } from "@/components/play/game/slots";
import { useFollowRematch } from "@/components/play/game/use-follow-rematch";
import { useWaters, Waters } from "@/components/play/game/waters";
import type { Replay } from "@/components/play/replay/use-replay";
import { useReplay } from "@/components/play/replay/use-replay";
import { Button } from "@/components/ui/button";
import type { GameSession } from "@/lib/client/game-session";
import type { View } from "@/lib/protocol/view";
import { isPlayedOverDays, isSunkAt, nextActorIn } from "@/lib/rules";
import { sentences } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { Podium } from "./podium";
import { SeatTabs } from "./seat-tabs";
import { targetsIn, useShownSeat } from "./use-shown-seat";

const ReplayBar = dynamic(() => import("../replay/replay-bar").then((module) => module.ReplayBar));

interface Props {
  readonly game: GameSession;
  readonly slots: GameSlots;
  /** Leads from a player's replay back to their result. */
  readonly onShowResult?: () => void;
  /** Stands in place of Fire, on a device that must now be passed on. */
  readonly handOver?: ReactNode;
}

/** A table's battle and its replay: every board in small, and one large. */
export function TableBattle({ game, slots, onShowResult, handOver }: Props): ReactNode {
  const t = useTranslator();
  const { view, presence } = game;
  const replay = useReplay(game);
  const { moves, rewound } = replay;
  const [shown, show] = useShownSeat(replay);
  const waters = useWaters(replay.view, moves, shown);
  const targets = targetsIn(view);
  const shooter = targets.includes(shown) && !handOver ? shooterIn(game, shown) : null;
  useFollowRematch(view, rewound);
  const isFreeToGo = isPlayedOverDays(view) && !isViewersMove(view);

  const title = rewound
    ? t("game.moveOf", { move: moves.length, total: replay.allMoves.length })
    : headlineOf(t, view, game.isSharedDevice ? undefined : presence);

  function actionsWith(controls: ReactNode): ReactNode {
    if (handOver || targets.length === 0) return handOver;
    const aiming = controls ?? (
      <p className="grid min-h-12 place-items-center text-soft">{t("table.chooseRival")}</p>
    );
    return isFreeToGo ? (
      <NextGame>{aiming}</NextGame>
    ) : (
      <ClaimOffer game={game}>{aiming}</ClaimOffer>
    );
  }

  const layOut = ({ board, controls, problem, weapon }: TargetParts): ReactNode => (
    <div className="table-battle" style={shapeOf(view.rules)}>
      <Headline
        game={game}
        title={title}
        detail={weapon ? t(`rules.does.${weapon}`) : newsAtTable(t, replay)}
        stressed={view.turn !== null && isViewersMove(view)}
        tools={<MovesButton view={view} replay={replay} />}
        problem={problem}
      />
      <SeatTabs view={replay.view} moves={moves} presence={presence} shown={shown} onShow={show} />
      <Waters view={replay.view} seat={shown} presence={null} className="table-waters">
        {board}
      </Waters>
      <div className="table-actions">
        {actionsWith(controls)}
        {view.outcome &&
          slots.afterwards(
            onShowResult && <Button onClick={onShowResult}>{t("game.showResult")}</Button>,
          )}
        <p role="status" className="text-center text-sm text-soft empty:absolute">
          {standingAt(t, view)}
        </p>
        {view.outcome && !onShowResult && <Podium view={view} />}
        <SeriesScore view={view} />
        {targets.length > 0 && isPlayedOverDays(view) && <PushOffer />}
      </div>
      {replay.available && <ReplayBar replay={replay} latest={view} />}
      <SidePanel game={game} replay={replay} slots={slots} />
    </div>
  );

  return (
    <TargetBoard {...waters} shooter={shooter}>
      {layOut}
    </TargetBoard>
  );
}

/** Who just hit whom, and who is next. */
function newsAtTable(t: Translator, { view, moves }: Replay): string {
  if (view.outcome) return describeEnding(t, view);
  if (!view.turn) return t("story.table.waiting");
  const last = moves.at(-1);
  return sentences(
    last ? describeMove(t, view, last) : isViewersMove(view) && t("table.chooseRival"),
    t("story.table.isNext", subject(t, view, nextActorIn(view, view.turn))),
  );
}

/** What holds for more than one move. */
function standingAt(t: Translator, view: View): string {
  const { seat, turn, players } = view;
  if (!turn) return "";
  return sentences(
    ...players.map(
      (player, each) => player?.left && t(`story.lostBy.${player.left}`, subject(t, view, each)),
    ),
    turn.standIn !== undefined && t("table.standingIn", { name: nameAt(t, view, turn.seat) }),
    seat !== null && !players[seat]?.left && isSunkAt(view, seat) && t("table.fireOn"),
  );
}
