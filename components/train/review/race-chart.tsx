import type { PointerEvent, ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { nameTag } from "@/components/ui/player-name";
import type { ReviewedMove } from "@/lib/protocol/review";
import { cellsInFleet, type Seat, seatsIn } from "@/lib/rules";
import { sentences } from "@/lib/words/formats";
import { playerName } from "@/lib/words/names";
import type { ReviewSubject } from "./subject";

const [WIDTH, HEIGHT] = [480, 128];
const PLOT = { left: 26, right: WIDTH - 8, top: 8, bottom: HEIGHT - 20 };
const LINES = [
  { className: "stroke-aim", strokeDasharray: undefined },
  { className: "stroke-wait", strokeDasharray: "5 3" },
  { className: "stroke-hit", strokeDasharray: "2 3" },
  { className: "stroke-good", strokeDasharray: "9 3" },
  { className: "stroke-ink", strokeDasharray: "7 3 2 3" },
  { className: "stroke-soft", strokeDasharray: "1 5" },
] as const;

interface Props {
  readonly subject: ReviewSubject;
  readonly moves: readonly ReviewedMove[];
  readonly move: number;
  readonly onPick: (move: number) => void;
}

export function RaceChart({ subject: { rules, players }, moves, move, onPick }: Props): ReactNode {
  const t = useTranslator();
  const totals = seatsIn({ players }).map((seat) => hitsAfterEachMove(moves, seat));
  const goal = Math.max(cellsInFleet(rules), ...totals.map((hits) => hits.at(-1) ?? 0));
  const names = players.map((player) => (player ? playerName(t, player) : ""));
  const x = (at: number): number => PLOT.left + (at / moves.length) * (PLOT.right - PLOT.left);
  const y = (hits: number): number => PLOT.bottom - (hits / goal) * (PLOT.bottom - PLOT.top);

  function pick({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
    onPick(Math.min(Math.max(Math.round(share * moves.length), 1), moves.length));
  }

  return (
    <section className="card px-4 pt-3 pb-1.5">
      <div className="flex flex-wrap items-center gap-x-4 text-sm">
        <h2 className="eyebrow me-auto">{t("review.race")}</h2>
        {seatsIn({ players }).map((seat) => (
          <span key={seat} className="flex items-center gap-1.5">
            <svg aria-hidden="true" width={20} height={4}>
              <path d="M0 2h20" strokeWidth={2.5} {...LINES[seat]} />
            </svg>{" "}
            <span>{nameTag(players[seat])()}</span>
          </span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={sentences(
          ...seatsIn({ players }).map((seat) =>
            t("review.reached", {
              name: `${names[seat]}`,
              hits: totals[seat]?.at(-1) ?? 0,
              goal,
            }),
          ),
        )}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="mt-1 w-full cursor-pointer fill-soft font-mono text-[16px] sm:text-[11px]"
        onPointerUp={pick}
      >
        {[0, goal].map((hits) => (
          <g key={hits} transform={`translate(0 ${y(hits)})`}>
            <text x={PLOT.left - 6} dy={4} textAnchor="end">
              {hits}
            </text>
            <path d={`M${PLOT.left} 0H${PLOT.right}`} className="stroke-line" />
          </g>
        ))}
        <text x={PLOT.left} y={HEIGHT - 4}>
          {t("review.start")}
        </text>
        <text x={PLOT.right} y={HEIGHT - 4} textAnchor="end">
          {t("review.lastMove", { move: moves.length })}
        </text>
        <path d={`M${x(move)} ${PLOT.top}V${PLOT.bottom}`} className="stroke-soft" />
        {seatsIn({ players }).map((seat) => (
          <polyline
            key={seat}
            points={totals[seat]
              ?.map((hits, at) => `${x(at).toFixed(1)},${y(hits).toFixed(1)}`)
              .join(" ")}
            fill="none"
            strokeWidth={2.25}
            strokeLinejoin="round"
            {...LINES[seat]}
          />
        ))}
      </svg>
    </section>
  );
}

function hitsAfterEachMove(moves: readonly ReviewedMove[], seat: Seat): number[] {
  const totals = [0];
  for (const move of moves) {
    const hits = move.seat === seat ? move.shots.filter((shot) => shot.result !== "miss") : [];
    totals.push((totals.at(-1) ?? 0) + hits.length);
  }
  return totals;
}
