"use client";

import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { Headline } from "@/components/play/game/headline";
import { waitingFor } from "@/components/play/game/narration";
import { Button } from "@/components/ui/button";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import { problemOf } from "@/lib/protocol/errors";
import { readShip, type Seat, type ShipPosition } from "@/lib/rules";
import { factsOf, sentences } from "@/lib/words/formats";
import { Board } from "../drawing/board";
import { shapeOf } from "../drawing/board-frame";
import { describePosition, objectionTo, shipsToSend } from "./arrange";
import { blamedShips, FleetEditor } from "./fleet-editor";
import { LayoutTools } from "./layout-tools";
import { shuffledFleet, useDraft } from "./use-draft";

interface Props {
  readonly game: GameSession;
  readonly seat: Seat;
  readonly suggestedFleet: readonly ShipPosition[] | null;
  readonly title?: string;
}

const forKeyboards = (text: ReactNode): ReactNode => (
  <span className="pointer-coarse:hidden">{text}</span>
);

/** The player's half of the screen before battle: their board, and Ready. */
export function Placement({ game, seat, suggestedFleet, title }: Props): ReactNode {
  const t = useTranslator();
  const { view, send } = game;
  const { rules } = view;
  const fleet = view.players[seat]?.fleet ?? null;
  const [layout, setLayout] = useDraft(
    `${view.id}-${seat}`,
    () => fleet?.map(readShip) ?? suggestedFleet ?? shuffledFleet(rules),
  );
  const [selected, setSelected] = useState<number | null>(null);
  const { busy, problem, run } = useAction();
  const [hint, setHint] = useState<{ text: string; layout: string } | null>(null);
  const arrangement = JSON.stringify([layout, selected]);
  const advice =
    hint?.layout === arrangement ? (
      <span role="alert">{hint.text}</span>
    ) : (
      t.rich("placement.howTo", { keys: forKeyboards })
    );

  const handled = layout.filter((_, index) => selected === null || index === selected);
  const [blamed] = blamedShips(rules, layout, selected);
  const objection = fleet || blamed === undefined ? null : objectionTo(rules, layout, blamed);

  function replace(next: readonly ShipPosition[]): void {
    setSelected(null);
    setLayout(next);
  }

  function confirm(): void {
    const ships = shipsToSend(layout);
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
        title={fleet ? t("placement.ready") : (title ?? t("placement.arrange"))}
        detail={fleet ? waitingFor(t, view, seat) : advice}
        problem={objection ? problemOf(objection) : problem}
      />
      <div className="placement-board">
        <div className="fit-board mx-auto">
          {fleet ? (
            <Board label={t("game.yourFleet")} display={displayOf(rules, { fleet, shots: [] })} />
          ) : (
            <FleetEditor
              rules={rules}
              layout={layout}
              selected={selected}
              onChange={(index, position) => {
                setSelected(index);
                setLayout(layout.with(index, position));
              }}
            />
          )}
        </div>
      </div>
      <div className="placement-buttons flex flex-wrap gap-2">
        <Button
          className="w-30"
          disabled={busy}
          onClick={fleet ? rearrange : () => replace(shuffledFleet(rules))}
        >
          {!fleet && <Shuffle size={16} />}
          {fleet ? t("placement.rearrange") : t("placement.shuffle")}
        </Button>
        <Button
          tone={fleet ? "plain" : "primary"}
          className="flex-1"
          disabled={busy || fleet !== null || objection !== null}
          onClick={confirm}
        >
          {fleet ? t("placement.waiting") : t("placement.confirm")}
        </Button>
        {!fleet && (
          <LayoutTools
            rules={rules}
            layout={layout}
            selected={selected}
            offersSaved={!game.isSharedDevice}
            onChange={setLayout}
            onReplace={replace}
            onHint={(text) => setHint({ text, layout: arrangement })}
          />
        )}
      </div>
      <p className="sr-only" aria-live="polite">
        {fleet
          ? sentences(t("placement.readySpoken"), waitingFor(t, view, seat))
          : factsOf(
              t,
              handled.map((position) => describePosition(t, position)),
            )}
      </p>
    </section>
  );
}
