"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { TargetBoard, type TargetParts } from "@/components/board/aiming/target-board";
import { Board, tabStopIn } from "@/components/board/drawing/board";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { Headline } from "@/components/play/game/headline";
import { MovesButton } from "@/components/play/game/move-list";
import { detailOf, headlineOf, movesIn, nameAt } from "@/components/play/game/narration";
import { ResignButton } from "@/components/play/game/resign-button";
import { SeriesScore } from "@/components/play/game/series-score";
import { shooterIn } from "@/components/play/game/shooter";
import { useWaters, Waters } from "@/components/play/game/waters";
import { useReplay } from "@/components/play/replay/use-replay";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import type { GameSession } from "@/lib/client/game-session";
import type { Seat } from "@/lib/rules";
import { atSeat, rivalOf, seatsIn } from "@/lib/rules";
import { useLanding } from "./use-landing";
import { useUnveiled } from "./use-unveiled";

interface Props {
  /** As a spectator sees it, so with neither fleet. */
  readonly game: GameSession;
  readonly sessionOf: (seat: Seat) => GameSession;
  readonly links: ReactNode;
}

/** Only the two tracking boards, so that the device can lie between the players. */
export function SharedBattle({ game, sessionOf, links }: Props): ReactNode {
  const t = useTranslator();
  const { view, events } = game;
  const replay = useReplay(game, false);
  const moves = movesIn(events);
  const toMove = view.turn?.seat ?? 0;
  const underFire = rivalOf(view, toMove);
  const shooter = shooterIn(sessionOf(toMove));
  const waters = [useWaters(view, moves, 0), useWaters(view, moves, 1)] as const;
  const whole = useRef<HTMLDivElement>(null);

  const { isLanding, prolong } = useLanding(moves.length);
  const lastToMove = moves.at(-1)?.seat ?? toMove;
  const isChangingTurn = isLanding && lastToMove !== toMove;
  const large = rivalOf(view, isChangingTurn ? lastToMove : toMove);

  // The keyboard follows the turn to the other board.
  // biome-ignore lint/correctness/useExhaustiveDependencies: its change is the reason to move.
  useEffect(() => {
    const isPlaying =
      document.activeElement === document.body || document.activeElement?.closest("[role=grid]");
    if (isPlaying)
      tabStopIn(whole.current?.querySelector("[data-under-fire=true]") ?? null)?.focus({
        preventScroll: true,
      });
  }, [toMove]);

  const detailFor = ({ weapon }: TargetParts): string =>
    weapon ? t(`rules.does.${weapon}`) : detailOf(t, view, moves);

  const layOut = (parts: readonly TargetParts[]): ReactNode => (
    <div
      ref={whole}
      className="shared-battle"
      data-changing-turn={isChangingTurn}
      onPointerDown={prolong}
      style={shapeOf(view.rules)}
    >
      <Headline
        game={game}
        title={headlineOf(t, view)}
        detail={detailFor(atSeat(parts, underFire))}
        stressed
        problem={atSeat(parts, underFire).problem}
        tools={<MovesButton view={view} replay={replay} always />}
        menu={
          <div>
            <ResignButton
              game={sessionOf(toMove)}
              size="small"
              effect={t("local.resignEffect", { name: nameAt(t, view, toMove) })}
            />
            {links}
          </div>
        }
      />
      {seatsIn(view).map((seat) => (
        <Waters
          key={seat}
          view={view}
          seat={seat}
          presence={null}
          className={`justify-self-center ${seat === 0 ? "shared-first" : "shared-second"} ${seat === large ? "shared-large" : "shared-small"}`}
        >
          {atSeat(parts, seat).board}
        </Waters>
      ))}
      <div className="shared-actions flex flex-col gap-1 [grid-area:actions]">
        {atSeat(parts, underFire).controls}
      </div>
      <div className="flex flex-wrap content-start items-center justify-center gap-2 [grid-area:side] max-[34rem]:*:grow">
        <DialogButton size="small" label={t("local.peek")} title={t("local.peek")}>
          <Peek sessionOf={sessionOf} />
        </DialogButton>
        <SeriesScore view={view} />
      </div>
    </div>
  );

  return (
    <TargetBoard {...waters[0]} shooter={toMove === 1 ? shooter : null}>
      {(first) => (
        <TargetBoard {...waters[1]} shooter={toMove === 0 ? shooter : null}>
          {(second) => layOut([first, second])}
        </TargetBoard>
      )}
    </TargetBoard>
  );
}

function Peek({ sessionOf }: Pick<Props, "sessionOf">): ReactNode {
  const t = useTranslator();
  const [seat, setSeat] = useState<Seat>(0);
  const [unveiled, unveil] = useUnveiled();
  const { view, events } = sessionOf(seat);
  const waters = useWaters(view, movesIn(events), seat);
  if (unveiled) return <Board {...waters} />;

  function show(whose: Seat): void {
    setSeat(whose);
    unveil();
  }

  return (
    <>
      <p className="text-soft">{t("local.lookAway")}</p>
      {seatsIn(view).map((each) => (
        <Button key={each} className="arrive wrap-anywhere" onClick={() => show(each)}>
          {t("local.iAm", { name: nameAt(t, view, each) })}
        </Button>
      ))}
    </>
  );
}
