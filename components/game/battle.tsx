"use client";

import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import { otherSeat, type Seat } from "@/lib/rules";
import { shapeOf } from "../board/board-frame";
import { ButtonLink } from "../ui/button-link";
import { FireButton } from "./fire-button";
import { Headline } from "./headline";
import { detailOf, headlineOf, movesIn } from "./narration";
import { SidePanel } from "./side-panel";
import { useGunnery } from "./use-gunnery";
import { ShipsLeft, Waters } from "./waters";

interface Props {
  readonly game: LiveGame;
  readonly address: ShareAddress;
}

/** Both boards, during the battle and after it. They never swap places. */
export function Battle({ game, address }: Props): ReactNode {
  const { view, presence } = game;
  const moves = movesIn(game.events);
  const gunnery = useGunnery(game);
  const near: Seat = view.seat ?? 1;
  const far = otherSeat(near);
  const playing = view.seat !== null && view.phase === "battle";
  const watersOf = (seat: Seat) => ({
    view,
    moves,
    seat,
    presence: view.phase === "over" || seat === view.seat ? null : presence.players[seat],
  });

  return (
    <div className="battle" data-spectating={view.seat === null} style={shapeOf(view.rules)}>
      <Headline
        game={game}
        title={headlineOf(view)}
        detail={detailOf(view, moves)}
        stressed={gunnery.isMyTurn || (view.seat !== null && view.outcome?.winner === view.seat)}
        problem={playing ? gunnery.problem : null}
      />
      <Waters {...watersOf(far)} className="battle-far" picking={playing ? gunnery : undefined} />
      <div className="battle-actions">
        {playing && <FireButton gunnery={gunnery} />}
        {view.phase === "over" && (
          <ButtonLink href="/" tone="primary">
            New game
          </ButtonLink>
        )}
        <div className="battle-tally">
          <h2 className="eyebrow">Their ships</h2>
          <ShipsLeft view={view} seat={far} />
          <h2 className="eyebrow">Your ships</h2>
          <ShipsLeft view={view} seat={near} />
        </div>
      </div>
      <Waters {...watersOf(near)} className="battle-near" />
      <SidePanel game={game} moves={moves} address={address} />
    </div>
  );
}
