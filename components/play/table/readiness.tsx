import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import type { GameSession } from "@/lib/client/game-session";
import { levelOf } from "@/lib/protocol/levels";
import type { Seat } from "@/lib/rules";
import { isPlayedOverDays, seatsIn } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import { SeatName, teamAt } from "./seat-name";

/** Who at a table has placed their fleet, and where team-mates have put theirs. */
export function Readiness({ game: { view, presence } }: { game: GameSession }): ReactNode {
  const t = useTranslator();
  function stateOf(seat: Seat): string {
    const player = view.players[seat];
    if (player?.left) return t("table.left");
    if (presence.players[seat]?.connected === false && !levelOf(player) && !isPlayedOverDays(view))
      return t("game.away");
    return t(player?.ready ? "table.ready" : "story.placing");
  }
  return (
    <ul
      aria-label={t("table.seats")}
      aria-live="polite"
      className="w-full divide-y divide-line pe-2"
    >
      {seatsIn(view).map((seat) => {
        const fleet = seat !== view.seat && view.players[seat]?.fleet;
        return (
          <li key={seat} className="flex items-center gap-2 py-1.5 text-[0.9375rem]">
            <SeatName view={view} seat={seat} />{" "}
            <span className="ms-auto text-end text-sm text-soft">
              {labels(teamAt(t, view, seat), stateOf(seat))}
            </span>
            {fleet && (
              <Sea
                display={displayOf(view.rules, { fleet, shots: [] })}
                className="size-14 shrink-0"
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
