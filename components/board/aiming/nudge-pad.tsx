import { ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { type Direction, PRESETS, type Size } from "@/lib/rules";
import type { Aiming } from "./use-aiming";

const ARROWS: readonly (readonly [Direction, string])[] = [
  ["left", "-rotate-90"],
  ["up", ""],
  ["down", "rotate-180"],
  ["right", "rotate-90"],
];

/** On a large board a phone's cells are smaller than a finger, so the aim can be put right. */
export function NudgePad({ aiming, size }: { aiming: Aiming; size: Size }): ReactNode {
  const t = useTranslator();
  if (Math.max(size.rows, size.columns) <= PRESETS.classic.columns) return null;
  return (
    <div dir="ltr" className="nudge-pad grid grid-cols-4 gap-1 lg:hidden">
      {ARROWS.map(([direction, turned]) => (
        <Button
          key={direction}
          size="icon"
          className="w-auto!"
          aria-label={t(`aiming.nudge.${direction}`)}
          disabled={aiming.aimed.length === 0}
          onClick={() => aiming.nudge(direction)}
        >
          <ArrowUp size={18} className={turned} />
        </Button>
      ))}
    </div>
  );
}
