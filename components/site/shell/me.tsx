"use client";

import { createContext, type ReactNode, useContext } from "react";
import type { Identity } from "@/lib/protocol/players";

const MeContext = createContext<Identity | null>(null);

export function MeProvider({
  me,
  children,
}: {
  me: Identity | null;
  children: ReactNode;
}): ReactNode {
  return <MeContext value={me}>{children}</MeContext>;
}

/** Who is signed in, or null for a visitor. */
export function useMe(): Identity | null {
  return useContext(MeContext);
}
