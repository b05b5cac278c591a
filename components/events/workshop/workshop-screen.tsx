"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Article } from "@/components/ui/article";
import { CopyField } from "@/components/ui/copy-field";
import { Link } from "@/components/ui/link";
import { answerTo, api } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import { LEVEL_MARKS } from "@/lib/protocol/level-marks";
import { LEVELS } from "@/lib/protocol/levels";
import { PENALTY_SHOTS, WORKSHOP_MATCHES } from "@/lib/server/features/turn-protocol/protocol";
import type { TeamStanding, WorkshopView } from "@/lib/server/features/turn-protocol/schemas";
import { decimal, labels } from "@/lib/words/formats";

const REFRESH_MS = 3_000;

export function WorkshopScreen({
  initial,
  origin,
}: {
  initial: WorkshopView;
  origin: string;
}): ReactNode {
  const t = useTranslator();
  const { code, name, standings } = usePolled(
    () => answerTo(api.workshops[":code"].$get({ param: { code: initial.code } })),
    initial,
    REFRESH_MS,
  );
  const settled = standings.filter((team) => !team.provisional);
  const rows = [
    ...standings.map((team) => ({
      shots: team.meanShots ?? Number.MAX_SAFE_INTEGER,
      row: <Team key={`team ${team.name}`} team={team} rank={settled.indexOf(team) + 1} />,
    })),
    ...LEVELS.map((level) => ({
      shots: LEVEL_MARKS.classic[level],
      row: (
        <li
          key={level}
          className="flex justify-between gap-3 bg-sea/60 px-4 py-1.5 text-[0.9375rem]"
        >
          <span>{t("workshop.mark", { level: t(`names.level.${level}`) })}</span>{" "}
          <span className="tabular-nums">{decimal(t, LEVEL_MARKS.classic[level], 1)}</span>
        </li>
      ),
    })),
  ].sort((a, b) => a.shots - b.shots);

  return (
    <Article
      title={name}
      lead={t.rich("workshop.join", {
        code,
        b: (text) => <b className="font-mono text-ink">{text}</b>,
      })}
    >
      <CopyField
        label={t("workshop.address")}
        value={`${origin}/new_game?workshop=${code}&name=TEAM`}
        wraps
      />
      <ol
        aria-label={t("workshop.standings")}
        className="card divide-y divide-line overflow-hidden"
      >
        {rows.map(({ row }) => row)}
      </ol>
      <p className="text-[0.9375rem] text-soft">
        {t("workshop.method", { ...WORKSHOP_MATCHES, penalty: PENALTY_SHOTS })}
      </p>
    </Article>
  );
}

function Team({
  team: { name, games, meanShots, standardError, provisional, matches },
  rank,
}: {
  team: TeamStanding;
  rank: number;
}): ReactNode {
  const t = useTranslator();
  return (
    <li>
      <details>
        <summary className="flex flex-wrap items-baseline gap-x-3 px-4 py-3 -outline-offset-2 hover:bg-ink/5">
          <span className="min-w-[2ch] text-soft tabular-nums">
            {!provisional && decimal(t, rank)}
          </span>{" "}
          <bdi className="min-w-0 text-lg font-bold wrap-anywhere">{name}</bdi>{" "}
          <span className="flex-1 text-sm text-aim">
            {labels(t("workshop.matches", { games }), provisional && t("workshop.provisional"))}
          </span>{" "}
          {meanShots !== null && <b className="text-lg tabular-nums">{decimal(t, meanShots, 1)}</b>}{" "}
          {standardError !== null && (
            <span className="text-sm text-soft">
              {t("workshop.error", { error: decimal(t, standardError, 1) })}
            </span>
          )}
        </summary>
        <ul className="flex flex-wrap gap-1.5 px-4 pb-3">
          {matches.map(({ watchId, shots }) => (
            <li key={watchId}>
              <Link href={`/match/${watchId}`} className="chip">
                {shots === null ? t("workshop.playing") : t("common.shots", { shots })}
              </Link>
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}
