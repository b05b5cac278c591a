import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameAt } from "@/components/play/game/narration";
import { SignalFlag } from "@/components/ui/signal-flag";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import { sideOf } from "@/lib/rules";
import type { Translator } from "@/lib/words/translator";

/** A seat's flag and name, in as little room as will do. */
export function SeatName({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const t = useTranslator();
  const player = view.players[seat];
  if (!player) return <span className="truncate text-soft">{t("game.emptySeat")}</span>;
  return (
    <span className="flex min-w-0 items-center gap-1">
      <SignalFlag player={player} className="size-[1em] shrink-0" />
      <bdi className="truncate font-semibold">
        {seat === view.seat ? t("common.you") : nameAt(t, view, seat)}
      </bdi>
    </span>
  );
}

export function teamAt(t: Translator, view: View, seat: Seat): string | false {
  return view.teams === true && t("seating.team", { number: sideOf(view, seat) + 1 });
}
