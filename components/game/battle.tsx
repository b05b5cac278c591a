"use client";

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import { otherSeat, type Seat } from "@/lib/rules";
import { shapeOf } from "../board/board-frame";
import { ReplayBar } from "../replay/replay-bar";
import { useReplay } from "../replay/use-replay";
import { ClaimOffer } from "./claim-offer";
import { FireButton } from "./fire-button";
import { Headline } from "./headline";
import { detailOf, headlineOf } from "./narration";
import { NudgePad } from "./nudge-pad";
import { Rematch, SeriesScore } from "./rematch";
import { SidePanel } from "./side-panel";
import { useFollowRematch } from "./use-follow-rematch";
import { useGunnery } from "./use-gunnery";
import { ShipsLeft, Waters, WhoIs } from "./waters";

interface Props {
  readonly game: LiveGame;
  readonly address: ShareAddress;
}

/** Both boards, during the battle and after it. They never swap places. */
export function Battle({ game, address }: Props): ReactNode {
  const { view, presence } = game;
  const replay = useReplay(game);
  const { moves, rewound } = replay;
  const gunnery = useGunnery(game);
  useFollowRematch(view, rewound);
  const near: Seat = view.seat ?? 1;
  const far = otherSeat(near);
  const playing = view.seat !== null && view.phase === "battle";
  const won = view.seat !== null && replay.view.outcome?.winner === view.seat;
  const watersOf = (seat: Seat) => ({
    view: replay.view,
    moves,
    seat,
    presence: view.phase === "over" || seat === view.seat ? null : presence.players[seat],
  });

  return (
    <div
      className="battle"
      data-over={view.phase === "over"}
      data-spectating={view.seat === null}
      style={shapeOf(view.rules)}
    >
      <Headline
        game={game}
        title={
          rewound ? `Move ${moves.length} of ${replay.allMoves.length}` : headlineOf(view, presence)
        }
        detail={detailOf(replay.view, moves)}
        stressed={gunnery.isMyTurn || won}
        icon={won && <Trophy className="mr-2 inline size-[0.95em] align-[-0.12em] text-wait" />}
        problem={playing ? gunnery.problem : null}
      />
      <Waters {...watersOf(far)} className="battle-far" picking={playing ? gunnery : undefined} />
      <div className="battle-actions">
        {playing && (
          <ClaimOffer game={game}>
            <FireButton gunnery={gunnery} />
            <NudgePad gunnery={gunnery} size={view.rules} />
          </ClaimOffer>
        )}
        {view.phase === "over" && <Rematch game={game} />}
        <SeriesScore view={view} />
        <div className="battle-tally">
          <h2 className="flex items-center gap-1.5">
            <WhoIs view={view} seat={far} presence={watersOf(far).presence} />
          </h2>
          <ShipsLeft view={view} seat={far} />
          <h2 className="font-semibold">You</h2>
          <ShipsLeft view={view} seat={near} />
        </div>
      </div>
      <Waters {...watersOf(near)} className="battle-near" />
      <ReplayBar replay={replay} latest={view} />
      <SidePanel game={game} replay={replay} address={address} />
    </div>
  );
}
