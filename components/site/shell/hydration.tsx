"use client";

import { type ReactNode, startTransition, useEffect, useState } from "react";
import { HydratedContext } from "@/lib/client/use-hydrated";

/** Enables the page's controls in a transition, which React draws in slices between other work. */
export function Hydration({ children }: { children: ReactNode }): ReactNode {
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => startTransition(() => setHydrated(true)), []);
  return <HydratedContext value={hydrated}>{children}</HydratedContext>;
}
