"use client";

import { SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/select";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { View } from "@/lib/protocol/view";
import { isTable, seatsIn } from "@/lib/rules";
import { nameAt } from "../game/narration";
import { PlayheadControls } from "./playhead-controls";
import { SPEEDS } from "./use-playhead";
import type { Perspective, Replay } from "./use-replay";

/** `latest` is the game as it stands now, whatever the replay shows. */
export function ReplayBar({
  replay,
  latest,
  children = <PlayheadControls playhead={replay} />,
}: {
  replay: Replay;
  latest: View;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const { allMoves, rewound, goTo } = replay;
  const hydrated = useHydrated();
  if (allMoves.length === 0) return null;

  function describe(perspective: Perspective): string {
    if (perspective === "both")
      return t(isTable(latest) ? "replay.allFleets" : "replay.bothFleets");
    if (perspective === latest.seat) return t("replay.asYouSaw");
    return t("replay.asTheySaw", { name: nameAt(t, latest, perspective) });
  }

  return (
    <fieldset aria-label={t("replay.label")} disabled={!hydrated} className="battle-replay">
      {children}
      <div className="flex min-w-0 flex-[2_1_14rem] items-center gap-1.5 [&_select]:h-10 [&_select]:px-2 [&_select]:text-sm">
        <Select
          label={t("replay.speed")}
          hideLabel
          values={SPEEDS}
          value={replay.speed}
          describe={(speed) => t("replay.times", { speed })}
          onChange={replay.setSpeed}
        />
        <div className="grid min-w-0 flex-1 grid-cols-1">
          {latest.outcome ? (
            <Select<Perspective>
              label={t("replay.show")}
              hideLabel
              values={["both", ...seatsIn(latest)]}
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
              {rewound ? t("replay.backToLive") : t("replay.live")}
            </Button>
          )}
        </div>
      </div>
    </fieldset>
  );
}
