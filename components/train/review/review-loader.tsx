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

/** Shows how far a review has come, and then the coach. A replay does not wait for it. */
export function ReviewLoader({ source, subject }: Props): ReactNode {
  const t = useTranslator();
  const [state, askAgain] = useReview(source, "yes");
  if ("moves" in state && state.moves.length > 0) return <Coach subject={subject} review={state} />;

  function standing(): [title: string, lead: string, control?: ReactNode] {
    if (isFailure(state))
      return [
        t("review.failed"),
        wordProblem(t, state.error),
        <Button key="again" tone="primary" onClick={askAgain}>
          {t("common.tryAgain")}
        </Button>,
      ];
    if (!("progress" in state)) return [t("review.nothing"), t("review.nothingLead")];
    return [
      t("review.reviewing"),
      state.ahead > 0 ? t("review.queued", { ahead: state.ahead }) : t("review.working"),
      <progress
        key="progress"
        aria-label={t("review.progress")}
        value={state.progress}
        className="h-2 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-aim [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-aim"
      />,
    ];
  }

  const [title, lead, control] = standing();
  const { href, label, onClick } = subject.back;
  const back = (
    <ButtonLink href={href} onClick={onClick}>
      {label}
    </ButtonLink>
  );
  if (!subject.replay)
    return (
      <Panel title={title} lead={lead}>
        {control}
        {back}
      </Panel>
    );
  return (
    <div className="replay-alone mx-auto flex max-w-4xl flex-col gap-2.5 px-3 pt-2 pb-6 md:pt-4">
      <h1 className="text-lg/tight font-bold tracking-tight md:text-2xl">{title}</h1>
      <div className="flex">{subject.replay.controls}</div>
      {subject.replay.panel}
      <p className="text-soft">{lead}</p>
      <div className="flex flex-wrap items-center gap-2">
        {control}
        {back}
      </div>
    </div>
  );
}
