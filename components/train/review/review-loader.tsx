"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { isFailure } from "@/lib/protocol/errors";
import { wordProblem } from "@/lib/words/problems";
import { Coach } from "./coach";
import type { ReviewSubject } from "./subject";
import { type ReviewSource, useReview } from "./use-review";

interface Props {
  readonly source: ReviewSource;
  readonly subject: ReviewSubject;
}

/** Shows how far a review has come, and then the coach. */
export function ReviewLoader({ source, subject }: Props): ReactNode {
  const t = useTranslator();
  const [state, askAgain] = useReview(source, "yes");
  const back = <ButtonLink href={subject.back.href}>{subject.back.label}</ButtonLink>;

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
  if (state.moves.length > 0) return <Coach subject={subject} review={state} />;
  return (
    <Panel title={t("review.nothing")} lead={t("review.nothingLead")}>
      {back}
    </Panel>
  );
}
