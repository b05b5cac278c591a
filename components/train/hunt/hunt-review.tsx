"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ReviewLoader } from "@/components/train/review/review-loader";
import type { ReviewSubject } from "@/components/train/review/subject";
import { huntReviewSource } from "@/components/train/review/use-review";
import { modeOf } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { labels } from "@/lib/words/formats";
import { againstPar, huntName } from "./hunt-words";

export function HuntReview({ hunt, isOwn }: { hunt: HuntView; isOwn: boolean }): ReactNode {
  const t = useTranslator();
  const shots = hunt.shots.length;
  const subject: ReviewSubject = {
    rules: hunt.rules,
    title: labels(t("common.shots", { shots }), againstPar(t, shots, hunt.par)),
    lead: huntName(t, hunt, modeOf(hunt.rules)),
    back: { href: `/hunt/${hunt.id}`, label: t("hunt.back") },
    viewer: isOwn ? 0 : null,
    firstShown: 0,
    players: [hunt.player, null],
    fleets: [null, hunt.fleet],
  };
  return <ReviewLoader source={huntReviewSource(hunt.id)} subject={subject} />;
}
