"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { describeEnding, headlineOf, nameAt } from "@/components/play/game/narration";
import { setupName } from "@/components/play/game/rule-words";
import type { View } from "@/lib/protocol/view";
import { isTable, seatsIn } from "@/lib/rules";
import { sentences } from "@/lib/words/formats";
import { ReviewLoader } from "./review-loader";
import type { ReviewSubject } from "./subject";
import { gameReviewSource } from "./use-review";

export function GameReview({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  const winner = view.outcome?.winner ?? 0;
  const bySinking = view.outcome?.reason === "sunk";
  const result = { name: nameAt(t, view, winner), shots: view.players[winner]?.shots.length ?? 0 };
  const forTwo =
    winner === view.seat ? t("review.youWon") : t(bySinking ? "review.wonIn" : "story.won", result);
  const subject: ReviewSubject = {
    rules: view.rules,
    title: isTable(view) ? headlineOf(t, view) : forTwo,
    lead: sentences(!bySinking && describeEnding(t, view), setupName(t, view)),
    back: { href: `/game/${view.id}`, label: t("review.back") },
    viewer: view.seat,
    firstShown: view.seat ?? winner,
    players: view.players,
    fleets: seatsIn(view).map((seat) => view.players[seat]?.fleet ?? null),
  };
  return <ReviewLoader source={gameReviewSource(view.id)} subject={subject} />;
}
