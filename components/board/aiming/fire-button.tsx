import type { MouseEvent, ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { formatCell } from "@/lib/rules";
import type { Translator } from "@/lib/words/translator";
import type { Aiming } from "./use-aiming";

export function FireButton({
  aiming,
  isNoting,
  focusBoard,
}: {
  aiming: Aiming;
  isNoting: boolean;
  focusBoard: () => void;
}): ReactNode {
  const t = useTranslator();
  const { aimed, needed, mayFire, firing, fire } = aiming;
  const ready = mayFire && aimed.length === needed;
  function fireAndReturn({ detail: clicks }: MouseEvent): void {
    fire();
    // By keyboard, the next thing to do is on the board.
    if (clicks === 0) focusBoard();
  }
  return (
    <Button
      tone={ready ? "primary" : "plain"}
      // With a mouse, a click fires a single shot, so the button would only be in the way.
      className={`min-h-12 min-w-0 flex-1 px-2! ${needed === 1 && !isNoting && !aiming.arming.weapon ? "lg:not-any-pointer-coarse:hidden" : ""}`}
      disabled={!ready || firing}
      onClick={fireAndReturn}
    >
      <span aria-live={needed > 1 ? "polite" : undefined}>
        {isNoting && !ready ? t("aiming.tapToNote") : labelOf(t, aiming)}
      </span>
    </Button>
  );
}

function labelOf(t: Translator, { aimed, needed, mayFire, arming }: Aiming): string {
  const [target] = aimed;
  const { weapon, strike } = arming;
  if (weapon && !strike) return t(`weapons.aim.${weapon}`);
  if (strike && mayFire)
    return t(`weapons.fire.${strike.weapon}`, { cell: formatCell(strike.point) });
  if (needed > 1) {
    const isReady = mayFire && aimed.length === needed;
    return t(isReady ? "aiming.fireVolley" : "aiming.marked", { marked: aimed.length, needed });
  }
  if (!target) return t(mayFire ? "aiming.tapToAim" : "aiming.theirTurn");
  return t(mayFire ? "aiming.fireAt" : "aiming.aimedAt", { cell: formatCell(target) });
}
