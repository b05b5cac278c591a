"use client";

import { useEffect } from "react";
import { useSendLessons } from "@/components/train/learn/use-progress";
import { guardDoubleClicks } from "@/lib/client/double-clicks";
import { installServiceWorker } from "@/lib/client/push";
import { guardAgainstTranslation } from "@/lib/client/translated-pages";
import type { Identity } from "@/lib/protocol/players";

export function PageGuards({ language, me }: { language: string; me: Identity | null }): null {
  useSendLessons(me?.handle);
  useEffect(guardDoubleClicks, []);
  useEffect(guardAgainstTranslation, []);
  useEffect(() => installServiceWorker(language), [language]);
  return null;
}
