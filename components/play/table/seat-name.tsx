import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameAt } from "@/components/play/game/narration";
import { Emblem } from "@/components/ui/emblem";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import { sideOf } from "@/lib/rules";
import type { Translator } from "@/lib/words/translator";

/** A seat's flag and name, in as little room as will do. */
export function SeatName({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const t = useTranslator();
  const player = view.players[seat];
  if (!player) return <span className="truncate text-soft">{t("game.emptySeat")}</span>;
  const name = seat === view.seat ? t("common.you") : nameAt(t, view, seat);
  // Cut off, "Guest 4821" and "Cadet 2" would lose all that tells them from their like.
  const [, word, number] = /^(.*\D)(\d{1,5})$/.exec(name) ?? [];
  return (
    <span className="flex min-w-0 items-center gap-0.5 sm:gap-1">
      <Emblem player={player} className="size-[1.2em]" />
      <b className="flex min-w-0 font-semibold">
        <span className="overflow-hidden text-ellipsis whitespace-pre">
          <bdi>{word ?? name}</bdi>
        </span>
        {number}
      </b>
    </span>
  );
}

export function teamAt(t: Translator, view: View, seat: Seat): string | false {
  return view.teams === true && t("seating.team", { number: sideOf(view, seat) + 1 });
}
