"use client";

import { Trophy } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useTranslator } from "#use-translator";
import { Scene } from "@/components/art/scene";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { FriendButton } from "@/components/people/friends/friend-button";
import { ChatButton, ChatCard } from "@/components/play/chat/chat-slots";
import { Podium } from "@/components/play/table/podium";
import {
  type Coaching,
  LessonTeaser,
  qualityFigure,
} from "@/components/train/review/lesson-teaser";
import { Emblem } from "@/components/ui/emblem";
import { type Figure, Figures } from "@/components/ui/figures";
import type { GameSession } from "@/lib/client/game-session";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import { isPerson } from "@/lib/protocol/players";
import type { RatingNote, View } from "@/lib/protocol/view";
import { hasWon, isArmed, isTable, rivalOf, type Seat, seatsIn } from "@/lib/rules";
import { decimal, signed } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { GameMenu } from "./game-menu";
import { describeEnding, headlineOf, type Move, movesIn, nameAt, troubleOf } from "./narration";
import { reviewPath } from "./review-path";
import { SeriesScore } from "./series-score";
import type { GameSlots } from "./slots";
import { UnratedNote } from "./unrated-note";
import { useFollowRematch } from "./use-follow-rematch";
import { ReadOnlyWaters } from "./waters";

/** What the site knows of a player's game beyond its log. */
export interface Debrief {
  readonly coaching: Coaching;
  /** Whether a win here is the player's first against this level. */
  readonly wouldBeFirstWin: boolean;
}

interface Props {
  readonly game: GameSession;
  readonly slots: GameSlots;
  /** Null for a game that the site knows nothing of. */
  readonly debrief: Debrief | null;
}

/** How a player's game ended: one card, beside the two boards. */
export function Result({ game, slots, debrief }: Props): ReactNode {
  const t = useTranslator();
  const { view, events } = game;
  const moves = movesIn(events);
  const seat = view.seat ?? 1;
  const far = rivalOf(view, seat);
  const rival = isTable(view) ? null : view.players[far];

  useFollowRematch(view, false);

  return (
    <div className="result" data-table={isTable(view)} style={shapeOf(view.rules)}>
      <Verdict
        game={game}
        seat={seat}
        wouldBeFirstWin={debrief?.wouldBeFirstWin ?? false}
        tools={
          <>
            <ChatButton className="h-8!" />
            <GameMenu className="h-8!">
              {slots.links(
                null,
                rival && isPerson(rival) && <FriendButton size="small" handle={rival.handle} />,
              )}
            </GameMenu>
          </>
        }
      />
      <section aria-label={t("game.showResult")} className="result-card">
        {isTable(view) && <Podium view={view} />}
        {debrief && <Report view={view} seat={seat} moves={moves} coaching={debrief.coaching} />}
        {slots.afterwards()}
        <SeriesScore view={view} />
        <UnratedNote view={view} className="text-center text-soft" />
      </section>
      <div className="result-boards">
        {(isTable(view) ? seatsIn(view) : [far, seat]).map((each) => (
          <ReadOnlyWaters key={each} view={view} moves={moves} seat={each} />
        ))}
      </div>
      <ChatCard className="result-chat" />
    </div>
  );
}

function Report({
  view,
  seat,
  moves,
  coaching,
}: {
  view: View;
  seat: Seat;
  moves: readonly Move[];
  coaching: Coaching;
}): ReactNode {
  const t = useTranslator();
  const shots = view.players[seat]?.shots.length ?? 0;
  const rating = view.rated && !view.whyUnrated && ratingFigure(t, view.ratings?.[seat]);
  if (shots === 0) return rating && <Figures figures={[rating]} className="result-box p-2" />;
  // A weapon fires many shots in one turn, so the review and its pars count turns.
  const turns = moves.filter((move) => move.seat === seat).length;
  const fired = isArmed(view.rules)
    ? { label: t("result.turns", { turns }), value: decimal(t, turns) }
    : { label: t("result.shots", { shots }), value: decimal(t, shots) };
  return (
    <>
      <Figures
        figures={[fired, qualityFigure(t, coaching), ...(rating ? [rating] : [])]}
        className="result-box p-2"
      />
      <LessonTeaser coaching={coaching} href={reviewPath(view)} />
    </>
  );
}

function Verdict({
  game,
  seat,
  wouldBeFirstWin,
  tools,
}: {
  game: GameSession;
  seat: Seat;
  tools: ReactNode;
  wouldBeFirstWin: boolean;
}): ReactNode {
  const t = useTranslator();
  const { view } = game;
  const won = hasWon(view.outcome, view.seat);
  const isCheered = won || game.isSharedDevice;
  const winner = isCheered && view.players[won ? seat : (view.outcome?.winner ?? seat)];
  const trouble = troubleOf(t, game);
  const heading = useRef<HTMLHeadingElement>(null);
  useStrayFocus("over", () => heading.current);

  return (
    <div className="result-verdict flex flex-col items-center gap-1 text-center">
      <Scene
        vessel={isCheered ? "admiral" : "cadet"}
        mood={isCheered ? "victory" : "sunset"}
        className="result-scene"
      >
        {!isCheered && (
          <p className="max-w-[42%] p-3 text-start text-lg/tight font-bold lg:p-6 lg:text-2xl">
            {t("result.wellFought")}
          </p>
        )}
      </Scene>
      <div className="flex w-full flex-wrap items-center justify-center gap-2">
        <span className="flex flex-1 justify-start lg:justify-end">
          {winner && <Emblem player={winner} className="size-[38px]" />}
        </span>{" "}
        <h1
          ref={heading}
          tabIndex={-1}
          className={`min-w-0 text-3xl font-bold tracking-tight wrap-anywhere outline-none lg:text-4xl ${won ? "text-aim" : ""}`}
        >
          {headlineOf(t, view)}
        </h1>{" "}
        <div className="flex flex-1 justify-end gap-1.5">{tools}</div>
      </div>
      <p role="alert" className="text-sm font-medium text-danger empty:absolute">
        {trouble}
      </p>
      {!trouble && (
        <p className="text-sm wrap-anywhere text-soft lg:text-[0.9375rem]">
          {describeEnding(t, view)}
        </p>
      )}
      {won && wouldBeFirstWin && (
        <p className="flex items-center gap-1.5 rounded-full border border-wait/50 bg-wait/15 px-3 py-0.5 text-sm font-semibold">
          <Trophy size={14} className="shrink-0" />
          {t("result.firstWin", { name: nameAt(t, view, rivalOf(view, seat)) })}
        </p>
      )}
    </div>
  );
}

/** The change comes a moment after the last shot. */
function ratingFigure(t: Translator, note: RatingNote | null | undefined): Figure {
  if (!note || note.change === null) return { label: t("rating.title"), value: t("result.coming") };
  const rating = decimal(t, note.rating);
  const label = note.provisional
    ? t("result.provisionalRating", { rating })
    : t("result.rating", { rating });
  return { label, value: signed(t, note.change) };
}
