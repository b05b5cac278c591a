"use client";

import type { ReactNode } from "react";
import { useAsPlayer } from "@/lib/client/use-as-player";
import type { Safety } from "@/lib/protocol/site";
import { SafetyContext } from "./safety-context";

export function SafetyProvider({
  safety,
  children,
}: {
  safety: Safety;
  children: ReactNode;
}): ReactNode {
  const asPlayer = useAsPlayer();
  return (
    <SafetyContext value={{ ...safety, asPlayer: (request) => asPlayer(safety.signedIn, request) }}>
      {children}
    </SafetyContext>
  );
}
