"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#use-words";
import { isFailure } from "@/lib/protocol/errors";
import type { Review } from "@/lib/protocol/review";
import type { View } from "@/lib/protocol/view";
import { sentences } from "@/lib/words/formats";
import { wordProblem } from "@/lib/words/problems";
import { describeEnding, nameAt } from "../game/narration";
import { setupName } from "../game/rule-words";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { KeyMoments } from "./key-moments";
import { MoveAnalysis } from "./move-analysis";
import { RaceChart } from "./race-chart";
import { Scores } from "./scores";
import { useReview } from "./use-review";

export function ReviewScreen({ view }: { view: View }): ReactNode {
  const t = useWords();
  const [state, askAgain] = useReview(view.id);
  const back = <ButtonLink href={`/game/${view.id}`}>{t("review.back")}</ButtonLink>;
  if (isFailure(state)) {
    return (
      <Panel title={t("review.failed")} lead={wordProblem(t, state.error)}>
        <Button tone="primary" onClick={askAgain}>
          {t("common.tryAgain")}
        </Button>
        {back}
      </Panel>
    );
  }
  if ("progress" in state) {
    const lead = state.ahead > 0 ? t("review.queued", { ahead: state.ahead }) : t("review.working");
    return (
      <Panel title={t("review.reviewing")} lead={lead}>
        <progress
          aria-label={t("review.progress")}
          value={state.progress}
          className="h-2 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-aim [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-aim"
        />
        {back}
      </Panel>
    );
  }
  if (state.moves.length > 0) return <Analysis view={view} review={state} />;
  return (
    <Panel title={t("review.nothing")} lead={t("review.nothingLead")}>
      {back}
    </Panel>
  );
}

function Analysis({ view, review }: { view: View; review: Review }): ReactNode {
  const t = useWords();
  const [move, setMove] = useState(review.moments[0]?.move ?? 1);
  const winner = view.outcome?.winner ?? 0;
  const bySinking = view.outcome?.reason === "sunk";
  const result = { name: nameAt(t, view, winner), shots: review.players[winner].shots };
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-x-8 gap-y-3 px-3 py-3 sm:px-7 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <div className="md:col-start-2">
        <h1 className="text-2xl font-bold tracking-tight wrap-anywhere">
          {t(bySinking ? "review.wonIn" : "story.won", result)}
        </h1>
        <p className="text-[0.9375rem] text-soft">
          {sentences(!bySinking && describeEnding(t, view), setupName(t, view))} ·{" "}
          <Link href={`/game/${view.id}`} className="link">
            {t("review.back")}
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
