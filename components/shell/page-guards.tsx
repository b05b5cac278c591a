"use client";

import { useEffect } from "react";
import { guardDoubleClicks } from "@/lib/client/double-clicks";
import { guardAgainstTranslation } from "@/lib/client/translated-pages";

export function PageGuards(): null {
  useEffect(guardDoubleClicks, []);
  useEffect(guardAgainstTranslation, []);
  return null;
}
