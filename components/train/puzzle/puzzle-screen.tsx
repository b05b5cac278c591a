"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { SoloLayout } from "@/components/board/aiming/solo-layout";
import { TargetBoard } from "@/components/board/aiming/target-board";
import type { Shooter } from "@/components/board/aiming/use-aiming";
import { Clue } from "@/components/board/display/clue";
import { displayOf } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { Reticle } from "@/components/board/drawing/marks";
import { ShipPlace } from "@/components/board/drawing/ship-place";
import { Tile } from "@/components/train/review/overlays";
import { Button } from "@/components/ui/button";
import { ProblemText } from "@/components/ui/problem-text";
import { useAction } from "@/lib/client/use-action";
import { useHydrated } from "@/lib/client/use-hydrated";
import {
  fleetStatus,
  formatCell,
  formatFleet,
  hasShapes,
  kindsAfloat,
  observationsIn,
  type Point,
  parseFleet,
  pointOf,
  pointsAimedAt,
} from "@/lib/rules";
import type { PuzzleVerdict, PuzzleView } from "@/lib/server/features/puzzles/schemas";
import { decimal, listOf, sentences, signed } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import { explainProof } from "./explain-proof";
import { usePuzzles } from "./use-puzzles";

export function PuzzleScreen({
  initial,
  solver,
}: {
  initial: PuzzleView;
  solver: string | null;
}): ReactNode {
  const t = useTranslator();
  const { puzzle, verdict, picked, answer, goOn } = usePuzzles(initial, solver);
  const { id, rules, shots, turns } = puzzle;
  const tracking = observationsIn(rules, puzzle);
  const next = useAction();
  const nextButton = useRef<HTMLButtonElement>(null);
  const afloat = kindsAfloat(rules, tracking);
  const [reasonShownFor, setReasonShownFor] = useState<string | null>(null);
  const fleet = (reasonShownFor !== id && verdict?.counterexample) || null;
  const display = displayOf(rules, { fleet, shots, turns, survivors: "revealed" });
  const mayGoOn = useHydrated() && verdict !== null;
  useEffect(() => void (mayGoOn && nextButton.current?.focus({ preventScroll: true })), [mayGoOn]);

  const shooter: Shooter = {
    id,
    tried: shots.map((shot) => shot.cell),
    needed: 1,
    mayFire: true,
    asOf: id,
    async fire(move) {
      const [point] = pointsAimedAt(move);
      return point ? answer(point) : null;
    },
  };
  const score = {
    value: decimal(t, verdict?.rating ?? puzzle.rating),
    label: verdict ? signed(t, verdict.ratingChange) : t("puzzle.rating"),
  };
  const describe = (point: Point): string | null =>
    verdict?.cells.includes(formatCell(point)) ? t("puzzle.sure") : null;

  return (
    <TargetBoard
      key={id}
      label={t("puzzle.board")}
      display={display}
      shooter={verdict ? null : shooter}
      describe={describe}
      overlay={verdict && <Reasoning verdict={verdict} withPlaces={!fleet} />}
    >
      {({ board, controls, problem }) => (
        <SoloLayout
          size={rules}
          title={t("puzzle.title")}
          lead={t("puzzle.afloat", {
            ships: listOf(
              t,
              afloat.map(({ name, length }) => t("fleet.one", { ship: shipName(t, name), length })),
            ),
          })}
          score={score}
          wordy
          board={board}
        >
          <p role="status" className="card px-3.5 py-2.5 text-[0.9375rem]/snug lg:text-base">
            {verdict ? (
              <>
                <b className={verdict.right ? "text-aim" : "text-danger"}>
                  {verdict.right ? t("puzzle.right") : t("puzzle.wrong", { cell: verdict.cell })}
                </b>{" "}
                {sentences(
                  picked !== verdict.cell && t("puzzle.answeredBefore"),
                  !verdict.right && t("puzzle.counterexample", { sure: verdict.proof.cell }),
                  explainProof(t, afloat, verdict.proof),
                )}
              </>
            ) : (
              sentences(
                t("puzzle.question"),
                hasShapes(rules) && t("rules.shapes"),
                rules.announce === "counts" && t("puzzle.counted"),
              )
            )}
          </p>
          <ProblemText problem={problem ?? next.problem} />
          {controls}
          {verdict && (
            <Button
              ref={nextButton}
              tone="primary"
              className="arrive"
              disabled={next.busy}
              onClick={() => next.run(goOn)}
            >
              {t("puzzle.next")}
            </Button>
          )}
          {verdict && !verdict.right && (
            <Button size="small" onClick={() => setReasonShownFor(fleet ? id : null)}>
              {fleet
                ? t("puzzle.showReason", { cell: verdict.proof.cell })
                : t("puzzle.showFleet", { cell: verdict.cell })}
            </Button>
          )}
          <FleetList
            label={t("fleet.label")}
            ships={fleetStatus(rules, shots)}
            className="text-base lg:text-2xl"
          />
          {verdict && (
            <p className="text-sm text-soft">
              {t("puzzle.rated", { rating: decimal(t, verdict.puzzleRating) })}
            </p>
          )}
        </SoloLayout>
      )}
    </TargetBoard>
  );
}

function Reasoning({
  verdict: { right, cell, cells, proof },
  withPlaces,
}: {
  verdict: PuzzleVerdict;
  withPlaces: boolean;
}): ReactNode {
  // Over a whole fleet, more outlines would only confuse.
  const places = withPlaces ? (parseFleet(proof.places.join(" ")) ?? []) : [];
  return (
    <>
      {places.map((position, index) => (
        <ShipPlace
          key={formatFleet([position])}
          position={position}
          inset={3 + 2.5 * (index % 3)}
        />
      ))}
      {proof.hits.map((hit) => (
        <Clue key={hit} cell={hit} />
      ))}
      {cells.map((sure) => (
        <Tile key={sure} cell={sure} chance={1} grade="best" />
      ))}
      {!right && <Reticle point={pointOf(cell)} className="stroke-hit!" />}
    </>
  );
}
