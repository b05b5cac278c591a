"use client";

import { ChevronLeft, ChevronRight, Pause, Play, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { SEATS, type View } from "@/lib/rules";
import { nameAt } from "../game/narration";
import { Button } from "../ui/button";
import { Select } from "../ui/select";
import { type Perspective, type Replay, SPEEDS } from "./use-replay";

const PERSPECTIVES: readonly Perspective[] = ["both", ...SEATS];

/** `latest` is the game as it stands now, whatever the replay shows. */
export function ReplayBar({ replay, latest }: { replay: Replay; latest: View }): ReactNode {
  const { moves, allMoves, rewound, playing, goTo } = replay;
  const position = moves.length;
  const hydrated = useHydrated();
  if (!replay.available || allMoves.length === 0) return null;

  function describe(perspective: Perspective): string {
    if (perspective === "both") return "Both fleets";
    return `As ${perspective === latest.seat ? "you" : nameAt(latest, perspective)} saw it`;
  }

  return (
    <fieldset aria-label="Replay" disabled={!hydrated} className="battle-replay">
      <div className="flex flex-[3_1_16rem] items-center gap-1.5">
        <Button
          size="icon"
          aria-label="Previous move"
          disabled={position === 0}
          onClick={() => goTo(position - 1)}
        >
          <ChevronLeft size={18} />
        </Button>
        <Button size="icon" aria-label={playing ? "Pause" : "Play"} onClick={replay.togglePlay}>
          {playing ? <Pause size={16} /> : <Play size={16} />}
        </Button>
        <Button
          size="icon"
          aria-label="Next move"
          disabled={!rewound}
          onClick={() => goTo(position + 1)}
        >
          <ChevronRight size={18} />
        </Button>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${position} of ${allMoves.length}`}
          max={allMoves.length}
          value={position}
          onChange={(event) => goTo(event.target.valueAsNumber)}
          className="ml-1 h-10 w-0 flex-1"
        />
      </div>
      <div className="flex min-w-0 flex-[2_1_14rem] items-center gap-1.5 [&_select]:h-10 [&_select]:px-2 [&_select]:text-sm">
        <Select
          label="Speed"
          hideLabel
          values={SPEEDS}
          value={replay.speed}
          describe={(speed) => `${speed}×`}
          onChange={replay.setSpeed}
        />
        <div className="grid min-w-0 flex-1 grid-cols-1">
          {latest.outcome ? (
            <Select
              label="Show"
              hideLabel
              values={PERSPECTIVES}
              value={replay.perspective}
              describe={describe}
              onChange={replay.setPerspective}
            />
          ) : (
            <Button
              tone={rewound ? "primary" : "plain"}
              size="small"
              className="min-h-10!"
              disabled={!rewound}
              onClick={() => goTo(allMoves.length)}
            >
              {rewound && <SkipForward size={16} />}
              {rewound ? "Back to live" : "Live"}
            </Button>
          )}
        </div>
      </div>
    </fieldset>
  );
}
