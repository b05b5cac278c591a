import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Playhead } from "./use-playhead";

export function PlayheadControls({ playhead }: { playhead: Playhead }): ReactNode {
  const t = useTranslator();
  const { position, total, rewound, playing, goTo } = playhead;
  return (
    <fieldset
      dir="ltr"
      disabled={!useHydrated()}
      className="flex min-w-0 flex-[3_1_16rem] items-center gap-1.5"
    >
      <Button
        size="icon"
        aria-label={t("replay.previous")}
        disabled={position === 0}
        onClick={() => goTo(position - 1)}
      >
        <ChevronLeft size={18} />
      </Button>
      <Button
        size="icon"
        aria-label={playing ? t("replay.pause") : t("replay.play")}
        onClick={playhead.togglePlay}
      >
        {playing ? <Pause size={16} /> : <Play size={16} />}
      </Button>
      <Button
        size="icon"
        aria-label={t("replay.next")}
        disabled={!rewound}
        onClick={() => goTo(position + 1)}
      >
        <ChevronRight size={18} />
      </Button>
      <input
        type="range"
        aria-label={t("replay.move")}
        aria-valuetext={t("replay.position", { position, total })}
        max={total}
        value={position}
        onChange={(event) => goTo(event.target.valueAsNumber)}
        className="ms-1 h-10 w-0 flex-1"
      />
    </fieldset>
  );
}
