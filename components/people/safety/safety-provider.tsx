"use client";

import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Safety } from "@/lib/protocol/site";
import { type Concern, SafetyContext } from "./safety-context";

const SafetyDialog = lazy(() => import("./safety-dialog"));

/** The dialog lives here, so that it outlasts the message or the screen that it was opened from. */
export function SafetyProvider({
  safety,
  children,
}: {
  safety: Safety;
  children: ReactNode;
}): ReactNode {
  const [concern, raise] = useState<Concern | null>(null);
  return (
    <SafetyContext value={{ ...safety, raise }}>
      {children}
      <Suspense>{concern && <SafetyDialog {...concern} onClose={() => raise(null)} />}</Suspense>
    </SafetyContext>
  );
}
