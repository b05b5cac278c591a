"use client";

import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { tabStopIn } from "@/components/board/drawing/board";
import { nameAt } from "@/components/play/game/narration";
import { Choice } from "@/components/ui/choice";
import { Emblem } from "@/components/ui/emblem";
import { Link } from "@/components/ui/link";
import type { Lesson, Review } from "@/lib/protocol/review";
import type { Seat } from "@/lib/rules";
import { atSeat, type Cell, cellsInFleet, isArmed, isTable, seatsIn, targetOf } from "@/lib/rules";
import { playerName } from "@/lib/words/names";
import { Deductions } from "./deductions";
import { GradeStrip } from "./grade-strip";
import { KeyMoments } from "./key-moments";
import { ParChart } from "./par-chart";
import { Position } from "./position";
import { RaceChart } from "./race-chart";
import { Scores } from "./scores";
import { ShotCard } from "./shot-card";
import { isShownBy, type ReviewSubject, retriedAs, shotsOf } from "./subject";
import { useReviewPlace } from "./use-review-place";

/** A review, opened on its reader's most useful lesson. */
export function Coach({ subject, review }: { subject: ReviewSubject; review: Review }): ReactNode {
  const t = useTranslator();
  const { rules, players, viewer, firstShown } = subject;
  const shotsBySeat = useMemo(
    () => seatsIn(review).map((each) => shotsOf(rules, review, each)),
    [rules, review],
  );
  const shooters = [...new Set([firstShown, ...seatsIn(review)])].filter(
    (each) => atSeat(shotsBySeat, each).length > 0,
  );
  const [place, setPlace] = useReviewPlace();
  const [tries, setTries] = useState<readonly Cell[] | null>(null);
  const { replay } = subject;
  const ledTo = replay?.leadsTo ?? null;
  const led = ledTo === null ? undefined : review.moves[Math.max(ledTo, 1) - 1];
  const seat = led?.seat ?? shooters.find((each) => `${each}` === place.seat) ?? shooters[0] ?? 0;
  const position = useRef<HTMLDivElement>(null);

  const shots = atSeat(shotsBySeat, seat);
  const { lessons, hits } = atSeat(review.players, seat);
  const shotFor = (lesson: Lesson | undefined) =>
    lesson && shots.find((each) => isShownBy(lesson, each));
  const shot =
    shots.find(({ move }) => move === led) ??
    shots[Number(place.shot) - 1] ??
    shotFor(lessons[0]) ??
    shots[0];
  const bringReplay = useEffectEvent(() => shot && replay?.follow(shot.moveNumber));
  // biome-ignore lint/correctness/useExhaustiveDependencies: another move is the reason to follow.
  useEffect(() => void (led || bringReplay()), [led, shot?.moveNumber]);
  useEffect(() => void (led && setTries(null)), [led]);
  if (!shot) return null;
  // A poor shot can also be the best chance for a weapon that was never used.
  const taught = lessons.filter((each) => isShownBy(each, shot));
  const lesson = taught.find(({ kind }) => kind === place.lesson) ?? taught[0];
  const target = targetOf(review, shot.move);
  const fleet = atSeat(subject.fleets, target);
  // At a table nobody hunts a fleet alone, so there is no par to hold them to.
  const par = isTable(review) ? null : review.pars[target];
  const names = seatsIn(subject).map((each) => nameAt(t, subject, each));
  const shooter = players[seat];
  const inQuestion = tries ? retriedAs(shot, lesson) : shot;
  const firedNone = viewer !== null && !shooters.includes(viewer);

  function show(number: number | undefined, side = seat, kind: string | null = null): void {
    setPlace({ seat: `${side}`, shot: number?.toString() ?? null, lesson: kind });
    setTries(null);
    const chosen = atSeat(shotsBySeat, side)[(number ?? 1) - 1];
    if (chosen) replay?.follow(chosen.moveNumber);
  }

  /** For a choice that is made far below the board on a phone. */
  function showMove(number: number, wanted?: Cell): void {
    const side = review.moves[number - 1]?.seat ?? seat;
    const inMove = atSeat(shotsBySeat, side).filter((each) => each.moveNumber === number);
    show((inMove.find((each) => each.cell === wanted) ?? inMove[0])?.number, side);
    position.current?.scrollIntoView({ block: "nearest" });
  }

  function retry(retrying: boolean): void {
    setTries(retrying ? [] : null);
    if (retrying) tabStopIn(position.current)?.focus();
  }

  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 items-start gap-x-9 gap-y-2.5 px-3 pt-2 pb-6 sm:px-7 wide:grid-cols-2 wide:grid-rows-[auto_1fr] md:pt-4">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 wide:col-start-2">
        <h1 className="min-w-0 flex-auto text-lg/tight font-bold tracking-tight wrap-anywhere md:text-2xl">
          {subject.title}
        </h1>
        {shooters.length > 1 && (
          <Choice
            legend={t("coach.whose")}
            hideLegend
            options={shooters.map((value) => ({
              value,
              label: <SideName subject={subject} seat={value} />,
            }))}
            value={seat}
            onChange={(side) => show(undefined, side)}
          />
        )}
      </div>
      <div
        ref={position}
        className="wide:sticky wide:top-3 wide:col-start-1 wide:row-span-2 wide:row-start-1"
      >
        {isTable(review) && (
          <p className="mb-1 text-center font-semibold">
            {t("game.watersOf", { name: atSeat(names, target) })}
          </p>
        )}
        <Position
          rules={rules}
          shot={inQuestion}
          fleet={fleet}
          advice={lesson?.strike}
          tries={tries}
          onTry={(tried) => setTries([...(tries ?? []), tried])}
        />
        {replay && <div className="mx-auto mt-1.5 flex max-w-md">{replay.controls}</div>}
      </div>
      <div className="flex min-w-0 flex-col gap-2.5">
        {firedNone && (
          <p className="card px-3.5 py-2.5 font-semibold md:order-first md:px-4">
            {t("coach.noneOfYours")}
          </p>
        )}
        {!firedNone && lessons.length === 0 && (
          <p className="card border-good px-3.5 py-2.5 font-semibold md:px-4">
            {t("result.faultless")}
          </p>
        )}
        <ShotCard
          rules={rules}
          shot={inQuestion}
          lesson={lesson}
          lessons={lessons}
          names={names}
          fleet={fleet}
          tries={tries}
          onRetry={retry}
          onLesson={(next) => show(shotFor(next)?.number, seat, next.kind)}
        />
        <GradeStrip rules={rules} shots={shots} shown={shot} onPick={show} />
        {rules.announce === "counts" && (
          <Deductions
            shots={shots.filter(({ move }) => move.target === shot.move.target)}
            shown={shot}
            onPick={showMove}
          />
        )}
        {/* It shows the fleets, which would answer a retry. */}
        {replay && (
          <div className={`md:order-first ${tries ? "invisible" : ""}`}>{replay.panel}</div>
        )}
        <Scores subject={subject} review={review} seat={seat} shots={shots} />
        {par && (
          <ParChart
            par={par}
            shooter={seat === viewer || !shooter ? t("common.you") : playerName(t, shooter)}
            shots={
              isArmed(rules)
                ? review.moves.filter((move) => move.seat === seat).length
                : shots.length
            }
            inTurns={isArmed(rules)}
            sankAll={hits === cellsInFleet(rules)}
          />
        )}
        {shooters.length > 1 && (
          <RaceChart
            subject={subject}
            moves={review.moves}
            move={shot.moveNumber}
            onPick={showMove}
          />
        )}
        {shooters.length > 1 && (
          <KeyMoments
            players={players}
            moments={review.moments}
            move={shot.moveNumber}
            onPick={showMove}
          />
        )}
        <p className="text-[0.9375rem] text-soft">
          {subject.lead} ·{" "}
          <Link href={subject.back.href} onClick={subject.back.onClick} className="link">
            {subject.back.label}
          </Link>
        </p>
      </div>
    </div>
  );
}

function SideName({ subject, seat }: { subject: ReviewSubject; seat: Seat }): ReactNode {
  const t = useTranslator();
  const player = subject.players[seat];
  return (
    player && (
      <>
        <Emblem player={player} />
        <bdi className="max-w-32 truncate">
          {seat === subject.viewer ? t("common.you") : nameAt(t, subject, seat)}
        </bdi>
      </>
    )
  );
}
