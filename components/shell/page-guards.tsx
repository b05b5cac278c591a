"use client";

import { useEffect } from "react";
import { guardDoubleClicks } from "@/lib/client/double-clicks";
import { installServiceWorker } from "@/lib/client/push";
import { guardAgainstTranslation } from "@/lib/client/translated-pages";

export function PageGuards({ language }: { language: string }): null {
  useEffect(guardDoubleClicks, []);
  useEffect(guardAgainstTranslation, []);
  useEffect(() => installServiceWorker(language), [language]);
  return null;
}
