"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { nameTag, PlayerName } from "@/components/ui/player-name";
import { SendButton } from "@/components/ui/send-controls";
import { TimeOfDay } from "@/components/ui/time-of-day";
import { api } from "@/lib/client/api";
import { isolated } from "@/lib/protocol/visible-text";
import type { Evidence, QuotedMessage, Report } from "@/lib/server/features/moderation/schemas";
import { factsOf, labels } from "@/lib/words/formats";
import { playerName } from "@/lib/words/names";
import { UnlistGameButton } from "./public-list-tools";
import { SubjectSummary, SubjectTools } from "./subject-tools";

export function ReportCard({ report }: { report: Report }): ReactNode {
  const t = useTranslator();
  const { id, about, reason, reporter, subject, evidence, createdAt, closedAt } = report;
  const { name, gameId, shipNames, messages } = evidence;
  return (
    <article
      aria-label={labels(t(`admin.about.${about}`), playerName(t, subject))}
      className="card flex flex-col gap-3 p-4 wrap-anywhere"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <SubjectSummary subject={subject} />
        <p className="text-sm text-soft">
          {t(`admin.about.${about}`)} <TimeOfDay time={createdAt} />
        </p>
      </div>
      <p>
        {t.rich("admin.reportedBy", { player: nameTag(reporter) })} <q dir="auto">{reason}</q>
      </p>
      {name !== subject.name && <p>{t("admin.nameThen", { name: isolated(name) })}</p>}
      {shipNames.length > 0 && (
        <p>{t("admin.ships", { names: factsOf(t, shipNames.map(isolated)) })}</p>
      )}
      {messages.length > 0 && (
        <ul
          aria-label={t("admin.chatThen")}
          className="flex flex-col rounded-lg border border-line p-1 text-sm"
        >
          {messages.map((message) => (
            <Quote
              key={`${message.room} ${message.number}`}
              message={message}
              evidence={evidence}
            />
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2">
        <SubjectTools subject={subject} />
        {gameId && (
          <>
            <ButtonLink size="small" href={`/game/${gameId}`}>
              {t("admin.watch")}
            </ButtonLink>
            <UnlistGameButton id={gameId} isListed={report.isGameListed} />
          </>
        )}
        {closedAt === null && (
          <SendButton
            tone="primary"
            className="ms-auto"
            label={t("admin.close")}
            send={() => api.admin.reports[":id"].close.$post({ param: { id } })}
          />
        )}
      </div>
    </article>
  );
}

function Quote({
  message,
  evidence: { gameId, reported },
}: {
  message: QuotedMessage;
  evidence: Evidence;
}): ReactNode {
  const t = useTranslator();
  const { room, number, text, sentAt, removed } = message;
  const isReported = reported?.room === room && reported.number === number;
  const param = { id: `${gameId}`, room, number: `${number}` };
  return (
    <li
      className={`flex flex-wrap items-center gap-x-2 rounded ps-2 ${isReported ? "border border-danger" : ""}`}
    >
      <p className="min-w-0 flex-[1_1_9rem] py-1">
        <PlayerName player={message} /> <bdi>{text}</bdi> <TimeOfDay time={sentAt} />{" "}
        <span className="text-xs text-soft">
          {labels(
            room === "spectators" && t("admin.spectators"),
            isReported && t("admin.reported"),
          )}
        </span>
      </p>
      <SendButton
        tone="quiet"
        label={t("admin.remove")}
        spokenLabel={t("admin.removeMessage", { name: playerName(t, message), text })}
        doneLabel={t("admin.removed")}
        wasDone={removed}
        send={() => api.admin.games[":id"].chat[":room"][":number"].$delete({ param })}
      />
    </li>
  );
}
