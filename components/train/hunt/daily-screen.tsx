"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { PlayerLink } from "@/components/ui/player-name";
import { loadPage } from "@/lib/client/load-page";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useNow } from "@/lib/client/use-now";
import { addDays, type Day, localDay, startOfLocalDay } from "@/lib/protocol/days";
import { isFailure } from "@/lib/protocol/errors";
import { PRESETS } from "@/lib/rules";
import type { Daily } from "@/lib/server/features/hunts/schemas";
import { labels } from "@/lib/words/formats";
import { wordProblem } from "@/lib/words/problems";
import { HuntBoard } from "./hunt-board";
import { HuntResult } from "./hunt-result";
import { dayName, shareText } from "./hunt-words";
import { EarlierDays, PracticeButton } from "./other-fleets";
import { ScoreSpread } from "./score-spread";
import { dailyPath, useDaily } from "./use-daily";
import { useHunt } from "./use-hunt";

interface Props {
  /** Without one, it is the player's own today. */
  readonly date: Day | undefined;
  /** The fleet of the server's own today, which most of its players share. */
  readonly guess: Daily | null;
  readonly signedIn: boolean;
  readonly origin: string;
}

export function DailyScreen({ date, guess, ...visitor }: Props): ReactNode {
  const t = useTranslator();
  const [answer, readAgain] = useDaily(date);
  const now = useNow();
  const isGuessWrong = useHydrated() && guess?.today !== localDay(now ?? Date.now());
  const daily = answer ?? (isGuessWrong ? null : guess);
  if (!daily) {
    return (
      <HuntBoard
        id=""
        title={t("daily.title")}
        lead={t("daily.loading")}
        rules={PRESETS.classic}
        par={null}
        hunt={null}
        fire={null}
      />
    );
  }
  if (isFailure(daily)) {
    return (
      <Panel title={t("daily.failed")} lead={wordProblem(t, daily.error)}>
        <Button tone="primary" onClick={() => loadPage("/daily")}>
          {t("daily.title")}
        </Button>
      </Panel>
    );
  }
  return (
    <DailyHunt key={daily.date} daily={daily} onFinish={() => readAgain(daily.date)} {...visitor} />
  );
}

function DailyHunt({
  daily,
  onFinish,
  signedIn,
  origin,
}: Omit<Props, "date" | "guess"> & { daily: Daily; onFinish: () => unknown }): ReactNode {
  const t = useTranslator();
  const { date, today, streak, leaders, people } = daily;
  const { hunt, fire } = useHunt(daily.hunt, signedIn, { daily: date, today });
  const [wasOver] = useState(daily.hunt?.over ?? false);
  const endedJustNow = Boolean(hunt?.over) && !wasOver;
  const finish = useEffectEvent(onFinish);
  useEffect(() => void (endedJustNow && finish()), [endedJustNow]);

  const counts = hunt ? hunt.onTheDay && (hunt.over || date >= addDays(today, -1)) : date === today;
  const others = (
    <>
      <EarlierDays daily={daily} />
      <PracticeButton signedIn={signedIn} />
    </>
  );
  const toToday = date !== today && (
    <Link href={dailyPath(today)} className="link self-center">
      {t("daily.toToday")}
    </Link>
  );

  if (!hunt?.over) {
    return (
      <HuntBoard
        id={date}
        title={date === today ? t("daily.title") : t("daily.titleOf", { date: dayName(t, date) })}
        lead={counts ? labels(dayName(t, date), t("daily.sameForAll")) : t("daily.noStreak")}
        rules={PRESETS.classic}
        par={daily.par}
        hunt={hunt}
        fire={fire}
      >
        <div className="flex flex-wrap gap-2 *:flex-auto">{others}</div>
        {toToday}
      </HuntBoard>
    );
  }
  return (
    <HuntResult
      hunt={hunt}
      isOwn
      endedJustNow={endedJustNow}
      streak={streak.current}
      scores={<ScoreSpread daily={daily} shots={hunt.shots.length} />}
      action={
        <CopyButton
          label={t("daily.share")}
          text={shareText(t, hunt, counts ? streak.current : 0, origin + dailyPath(date))}
        />
      }
      links={others}
    >
      {toToday || <NextFleet date={addDays(date, 1)} />}
      <Finishers title={t("daily.people")} finishers={people} isKnown />
      <Finishers title={t("daily.leaders")} finishers={leaders} />
    </HuntResult>
  );
}

function Finishers({
  title,
  finishers,
  isKnown,
}: {
  title: string;
  finishers: Daily["leaders"];
  isKnown?: boolean;
}): ReactNode {
  const t = useTranslator();
  if (finishers.length === 0) return null;
  return (
    <section aria-label={title} className="card px-3.5 py-2.5">
      <h2 className="eyebrow">{title}</h2>
      <ul className="mt-1 text-[0.9375rem]">
        {finishers.map(({ player, shots }) => (
          <li key={player.handle} className="flex items-center justify-between gap-3 py-0.5">
            <PlayerLink player={player} isKnown={isKnown} />{" "}
            <span className="shrink-0">{t("common.shots", { shots })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NextFleet({ date }: { date: Day }): ReactNode {
  const t = useTranslator();
  const now = useNow();
  if (now === null) return null;

  const minutes = Math.ceil((startOfLocalDay(date) - now) / 60_000);
  if (minutes <= 0)
    return (
      <Link href={dailyPath(date)} className="link self-center">
        {t("daily.sailed")}
      </Link>
    );
  return (
    <p className="text-center text-sm text-soft">
      {t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}
    </p>
  );
}
