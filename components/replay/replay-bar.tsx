"use client";

import { SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { SEATS, type View } from "@/lib/rules";
import { nameAt } from "../game/narration";
import { Button } from "../ui/button";
import { Select } from "../ui/select";
import { PlayheadControls } from "./playhead-controls";
import { SPEEDS } from "./use-playhead";
import type { Perspective, Replay } from "./use-replay";

const PERSPECTIVES: readonly Perspective[] = ["both", ...SEATS];

/** `latest` is the game as it stands now, whatever the replay shows. */
export function ReplayBar({ replay, latest }: { replay: Replay; latest: View }): ReactNode {
  const { allMoves, rewound, goTo } = replay;
  const hydrated = useHydrated();
  if (!replay.available || allMoves.length === 0) return null;

  function describe(perspective: Perspective): string {
    if (perspective === "both") return "Both fleets";
    return `As ${perspective === latest.seat ? "you" : nameAt(latest, perspective)} saw it`;
  }

  return (
    <fieldset aria-label="Replay" disabled={!hydrated} className="battle-replay">
      <PlayheadControls playhead={replay} />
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
