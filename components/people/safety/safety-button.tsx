"use client";

import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import type { View } from "@/lib/protocol/view";
import { type Concern, useSafety } from "./safety-context";

interface Props extends Concern, ButtonLook {
  /** Given, it is only an icon. */
  readonly label?: string;
}

export function SafetyButton({ players, gameId, message, label, ...look }: Props): ReactNode {
  const t = useTranslator();
  const { raise } = useSafety();
  const others = players.filter(({ kind }) => kind !== "computer" && kind !== "deleted");
  if (others.length === 0) return null;
  return (
    <Button
      tone="quiet"
      size="small"
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => raise({ players: others, gameId, message })}
      {...look}
    >
      <Flag size={14} className="shrink-0" />
      {!label && t("common.blockOrReport")}
    </Button>
  );
}

export function GameSafetyButton({ view }: { view: View }): ReactNode {
  const others = view.players.flatMap((player, seat) =>
    player && seat !== view.seat ? player : [],
  );
  return <SafetyButton players={others} gameId={view.id} />;
}
