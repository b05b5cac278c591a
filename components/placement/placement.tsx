"use client";

import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "@/lib/client/use-action";
import type { LiveGame } from "@/lib/client/use-game";
import { bowOf, formatCell, type Hull, readShip, type Seat } from "@/lib/rules";
import { Board } from "../board/board";
import { shapeOf } from "../board/board-frame";
import { chartOf } from "../board/chart";
import { Headline } from "../game/headline";
import { waitingFor } from "../game/narration";
import { Button } from "../ui/button";
import { objectionTo } from "./arrange";
import { blamedShips, FleetEditor } from "./fleet-editor";
import { shuffledFleet, useDraft } from "./use-draft";

interface Props {
  readonly game: LiveGame;
  readonly seat: Seat;
  readonly suggestedFleet: readonly Hull[] | null;
}

const HOW_TO_ARRANGE = (
  <>
    Drag a ship to move it, tap it to turn it.
    <span className="pointer-coarse:hidden"> Keys: arrows and R.</span>
  </>
);

/** The player's half of the screen before battle: their board, and Ready. */
export function Placement({ game, seat, suggestedFleet }: Props): ReactNode {
  const { view, send } = game;
  const { rules } = view;
  const fleet = view.players[seat]?.fleet ?? null;
  const [layout, setLayout] = useDraft(
    `${view.id}-${seat}`,
    () => fleet?.map(readShip) ?? suggestedFleet ?? shuffledFleet(rules),
  );
  const [selected, setSelected] = useState<number | null>(null);
  const { busy, problem, run } = useAction();

  const handled = layout.filter((_, index) => selected === null || index === selected);
  const [blamed] = blamedShips(rules, layout, selected);
  const objection = fleet || blamed === undefined ? null : objectionTo(rules, layout, blamed);

  function shuffle(): void {
    setSelected(null);
    setLayout(shuffledFleet(rules));
  }

  function confirm(): void {
    const ships = layout.map(({ at, direction }) => ({ at: formatCell(at), direction }));
    setSelected(null);
    void run(() => send({ type: "place", ships }));
  }

  function rearrange(): void {
    if (fleet) setLayout(fleet.map(readShip));
    void run(() => send({ type: "withdraw" }));
  }

  return (
    <section className="placement" style={shapeOf(rules)}>
      <Headline
        game={game}
        title={fleet ? "Your fleet is ready" : "Arrange your fleet"}
        detail={fleet ? waitingFor(view, seat) : HOW_TO_ARRANGE}
        problem={objection ?? problem}
      />
      <div className="placement-board fit-board">
        {fleet ? (
          <Board label="Your fleet" chart={chartOf(rules, { fleet, shots: [] })} />
        ) : (
          <FleetEditor
            rules={rules}
            layout={layout}
            selected={selected}
            onChange={(index, hull) => {
              setSelected(index);
              setLayout(layout.with(index, hull));
            }}
          />
        )}
      </div>
      <div className="placement-buttons flex flex-wrap gap-2">
        <Button className="w-30" disabled={busy} onClick={fleet ? rearrange : shuffle}>
          {!fleet && <Shuffle size={16} />}
          {fleet ? "Rearrange" : "Shuffle"}
        </Button>
        <Button
          tone={fleet ? "plain" : "primary"}
          className="flex-1"
          disabled={busy || fleet !== null || objection !== null}
          onClick={confirm}
        >
          {fleet ? "Waiting…" : "Ready"}
        </Button>
      </div>
      <p className="sr-only" aria-live="polite">
        {fleet ? `Your fleet is ready. ${waitingFor(view, seat)}` : handled.map(whereIs).join(", ")}
      </p>
    </section>
  );
}

function whereIs(hull: Hull): string {
  return `${formatCell(hull.at)} to ${formatCell(bowOf(hull))}`;
}
