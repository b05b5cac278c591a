"use client";

import { type ReactNode, useMemo } from "react";
import { useTranslator } from "#use-translator";
import { SoloLayout } from "@/components/board/aiming/solo-layout";
import { TargetBoard } from "@/components/board/aiming/target-board";
import type { Shooter } from "@/components/board/aiming/use-aiming";
import { displayOf } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { fleetStatus, observationsIn, type Rules, shotsInHuntTurn } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { decimal } from "@/lib/words/formats";
import { wordProblem } from "@/lib/words/problems";
import { describeLastTurn } from "./hunt-words";

interface Props {
  /** Stays the same when a first shot begins the hunt, so that its target stays marked. */
  readonly id: string;
  readonly title: string;
  readonly lead: ReactNode;
  readonly rules: Rules;
  /** Null while it is being fetched. */
  readonly par: number | null;
  readonly hunt: HuntView | null;
  /** Null for someone who only looks on. */
  readonly fire: Shooter["fire"] | null;
  readonly children?: ReactNode;
}

/** A hunt that is under way, or about to be. */
export function HuntBoard({ id, title, lead, rules, par, hunt, fire, children }: Props): ReactNode {
  const t = useTranslator();
  const shots = hunt?.shots ?? [];
  const inTurn = shotsInHuntTurn(rules);
  const display = useMemo(
    () =>
      displayOf(rules, {
        fleet: null,
        shots: hunt?.shots ?? [],
        turns: hunt?.turns ?? [],
        latest: inTurn,
      }),
    [rules, hunt, inTurn],
  );

  const shooter = fire && {
    id,
    tried: shots.map((shot) => shot.cell),
    needed: hunt?.shotsDue ?? inTurn,
    mayFire: true,
    asOf: `${shots.length}`,
    fire,
  };

  return (
    <TargetBoard label={t("hunt.waters")} display={display} shooter={shooter}>
      {({ board, controls, problem }) => (
        <SoloLayout
          size={rules}
          title={title}
          lead={lead}
          score={{
            label: t("result.shots", { shots: shots.length }),
            value: decimal(t, shots.length),
          }}
          board={board}
        >
          <p role="status" className="min-h-[1lh] text-[0.9375rem]/tight font-semibold lg:text-xl">
            {!problem && ((hunt && describeLastTurn(t, hunt)) || t("hunt.goal"))}
            {problem && <span className="text-danger">{wordProblem(t, problem)}</span>}
          </p>
          {controls}
          <FleetList
            label={t("fleet.label")}
            ships={fleetStatus(rules, hunt ? observationsIn(rules, hunt) : [])}
            className="text-xs lg:text-2xl"
          />
          {par !== null && (
            <p className="text-sm text-soft">{t("hunt.par", { par: Math.round(par) })}</p>
          )}
          {children}
        </SoloLayout>
      )}
    </TargetBoard>
  );
}
