"use client";

import { type ReactNode, useState } from "react";
import { isFailure } from "@/lib/client/api";
import { useReview } from "@/lib/client/use-review";
import type { Review, View } from "@/lib/rules";
import { describeEnding, nameAt } from "../game/narration";
import { setupName } from "../game/rule-words";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { count } from "../ui/words";
import { KeyMoments } from "./key-moments";
import { MoveAnalysis } from "./move-analysis";
import { RaceChart } from "./race-chart";
import { Scores } from "./scores";

export function ReviewScreen({ view }: { view: View }): ReactNode {
  const [state, askAgain] = useReview(view.id);
  const back = <ButtonLink href={`/game/${view.id}`}>Back to the game</ButtonLink>;
  if (isFailure(state)) {
    return (
      <Panel title="No review just now" lead={state.error.message}>
        <Button tone="primary" onClick={askAgain}>
          Try again
        </Button>
        {back}
      </Panel>
    );
  }
  if ("progress" in state) {
    const lead =
      state.ahead > 0
        ? `Waiting for ${count(state.ahead, "other review")}.`
        : "Working out the chances before every shot.";
    return (
      <Panel title="Reviewing the game…" lead={lead}>
        <progress
          aria-label="Progress"
          value={state.progress}
          className="h-2 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-aim [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-aim"
        />
        {back}
      </Panel>
    );
  }
  if (state.moves.length > 0) return <Analysis view={view} review={state} />;
  return (
    <Panel title="Nothing to review" lead="This game ended before a shot was fired.">
      {back}
    </Panel>
  );
}

function Analysis({ view, review }: { view: View; review: Review }): ReactNode {
  const [move, setMove] = useState(review.moments[0]?.move ?? 1);
  const winner = view.outcome?.winner ?? 0;
  const how =
    view.outcome?.reason === "sunk" ? ` in ${count(review.players[winner].shots, "shot")}` : "";
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-x-8 gap-y-3 px-3 py-3 sm:px-7 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <div className="md:col-start-2">
        <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">
          {nameAt(view, winner)} won{how}
        </h1>
        <p className="text-[0.9375rem] text-soft">
          {!how && `${describeEnding(view)} `}
          {setupName(view)} ·{" "}
          <Link href={`/game/${view.id}`} className="link">
            Back to the game
          </Link>
        </p>
      </div>
      <MoveAnalysis view={view} moves={review.moves} move={move} onChange={setMove} />
      <div className="flex flex-col gap-2.5">
        <Scores view={view} review={review} />
        <RaceChart view={view} moves={review.moves} move={move} onPick={setMove} />
        <KeyMoments view={view} moments={review.moments} move={move} onPick={setMove} />
      </div>
    </div>
  );
}
