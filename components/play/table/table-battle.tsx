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
import type { Move } from "@/components/play/game/narration";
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
import type { GameSession } from "@/lib/client/game-session";
import type { View } from "@/lib/protocol/view";
import { isArmed, isPlayedOverDays, isSunkAt, nextActorIn, tallyOf } from "@/lib/rules";
import { sentences } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { Podium } from "./podium";
import { SeatTabs } from "./seat-tabs";
import { targetsIn, useShownSeat } from "./use-shown-seat";

const ReplayBar = dynamic(() => import("../replay/replay-bar").then((module) => module.ReplayBar));

interface Props {
  readonly game: GameSession;
  readonly slots: GameSlots;
  /** Stands in place of Fire, on a device that must now be passed on. */
  readonly handOver?: ReactNode;
}

/** A table's battle and its replay: every board in small, and one large. */
export function TableBattle({ game, slots, handOver }: Props): ReactNode {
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
    <div
      className="table-battle"
      data-armed={isArmed(view.rules) || view.handicap !== undefined}
      style={shapeOf(view.rules)}
    >
      <Headline
        game={game}
        title={title}
        detail={weapon ? t(`rules.does.${weapon}`) : newsAtTable(t, replay)}
        stressed={view.turn !== null && isViewersMove(view)}
        tools={<MovesButton view={view} replay={replay} />}
        menu={slots.links(rewound ? moves.length : null)}
        problem={problem}
      />
      <SeatTabs view={replay.view} moves={moves} presence={presence} shown={shown} onShow={show} />
      <Waters view={replay.view} seat={shown} presence={null} className="table-waters">
        {board}
      </Waters>
      <div className="table-actions">
        {actionsWith(controls)}
        {view.outcome && slots.afterwards()}
        <p role="status" className="text-center text-sm text-soft empty:absolute">
          {standingAt(t, view)}
        </p>
        {view.outcome && <Podium view={view} />}
        <SeriesScore view={view} />
        {targets.length > 0 && isPlayedOverDays(view) && <PushOffer />}
      </div>
      {replay.available && <ReplayBar replay={replay} latest={view} />}
      <SidePanel game={game} replay={replay} />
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
  const isOwnTurn = isViewersMove(view);
  const news = isOwnTurn ? weightiestSinceOwn(view, moves) : moves.at(-1);
  return sentences(
    news ? describeMove(t, view, news) : isOwnTurn && t("table.chooseRival"),
    view.turn.standIn === undefined
      ? t("story.table.isNext", subject(t, view, nextActorIn(view, view.turn)))
      : t("table.standingIn", { name: nameAt(t, view, view.turn.seat) }),
  );
}

/** A round goes by quickly and mostly ends on a miss, so a player's turn opens on its last hit, on themselves if there was one. */
function weightiestSinceOwn(view: View, moves: readonly Move[]): Move | undefined {
  const round = moves.slice(moves.findLastIndex((move) => move.seat === view.seat) + 1);
  const hits = round.filter((move) => tallyOf(view.rules, move).hits > 0);
  return hits.findLast((move) => move.target === view.seat) ?? hits.at(-1) ?? moves.at(-1);
}

/** What holds for more than one move. */
function standingAt(t: Translator, view: View): string {
  const { seat, turn, players } = view;
  if (!turn) return "";
  return sentences(
    ...players.map(
      (player, each) => player?.left && t(`story.lostBy.${player.left}`, subject(t, view, each)),
    ),
    seat !== null && !players[seat]?.left && isSunkAt(view, seat) && t("table.fireOn"),
  );
}
