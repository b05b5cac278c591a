"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { describeEnding, headlineOf, nameAt } from "@/components/play/game/narration";
import { setupName } from "@/components/play/game/rule-words";
import { PlayheadControls } from "@/components/play/replay/playhead-controls";
import { ReplayPanel } from "@/components/play/replay/replay-panel";
import { useReplay } from "@/components/play/replay/use-replay";
import type { GameSession } from "@/lib/client/game-session";
import { isTable, seatsIn } from "@/lib/rules";
import { sentences } from "@/lib/words/formats";
import { ReviewLoader } from "./review-loader";
import type { ReviewSubject } from "./subject";
import type { ReviewSource } from "./use-review";
import { gameReviewSource } from "./use-review";

interface Props extends Pick<GameSession, "view" | "events"> {
  /** For a game that the site does not keep. */
  readonly local?: { readonly source: ReviewSource; readonly back: ReviewSubject["back"] };
}

/** A finished game's replay, with the coach beside it as soon as it is ready. */
export function GameReview({ view, events, local }: Props): ReactNode {
  const t = useTranslator();
  const replay = useReplay({ view, events }, true, 1);
  // Wherever else the replay is, the reader has taken it there.
  const [followed, setFollowed] = useState<number | null>(useSearchParams().has("move") ? null : 1);
  const leadsTo = replay.position === followed && !replay.playing ? null : replay.position;
  function follow(move: number): void {
    setFollowed(move);
    replay.goTo(move);
  }

  const winner = view.outcome?.winner ?? 0;
  const bySinking = view.outcome?.reason === "sunk";
  const result = { name: nameAt(t, view, winner), shots: view.players[winner]?.shots.length ?? 0 };
  const forTwo =
    winner === view.seat ? t("review.youWon") : t(bySinking ? "review.wonIn" : "story.won", result);
  const subject: ReviewSubject = {
    rules: view.rules,
    title: isTable(view) ? headlineOf(t, view) : forTwo,
    lead: sentences(!bySinking && describeEnding(t, view), setupName(t, view)),
    back: local?.back ?? { href: `/game/${view.id}`, label: t("review.back") },
    replay:
      replay.total > 0
        ? {
            panel: <ReplayPanel replay={replay} latest={view} />,
            controls: <PlayheadControls playhead={replay} />,
            leadsTo,
            follow,
          }
        : undefined,
    viewer: view.seat,
    firstShown: view.seat ?? winner,
    players: view.players,
    fleets: seatsIn(view).map((seat) => view.players[seat]?.fleet ?? null),
  };
  return <ReviewLoader source={local?.source ?? gameReviewSource(view.id)} subject={subject} />;
}
