import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { Arms } from "@/components/board/aiming/use-aiming";
import { Button } from "@/components/ui/button";
import { formatCell, weaponsIn } from "@/lib/rules";
import { decimal, listOf } from "@/lib/words/formats";
import type { Arming } from "./use-arming";
import { WEAPON_ICONS } from "./weapon-icons";
import { WeaponsLeft } from "./weapons-left";

interface Props {
  readonly arms: Arms;
  readonly arming: Arming;
  readonly focusBoard: () => void;
}

/** A press takes a weapon up, and another puts it back. */
export function WeaponBar({ arms: { given, left, theirs }, arming, focusBoard }: Props): ReactNode {
  const t = useTranslator();
  const { weapon: held, strike, reach, take } = arming;
  const aimed = strike && {
    cell: formatCell(strike.point),
    cells: listOf(t, reach.map(formatCell)),
  };
  return (
    <div className="weapon-bar">
      <fieldset aria-label={t("weapons.bar")} className="flex min-w-0 gap-1">
        {weaponsIn(given).map((weapon) => (
          <Button
            key={weapon}
            size="small"
            className="min-w-0 flex-auto flex-wrap gap-x-1! gap-y-0! px-0.5! aria-pressed:border-aim aria-pressed:bg-aim/15 aria-pressed:outline-2 aria-pressed:-outline-offset-2 aria-pressed:outline-aim"
            aria-label={t("weapons.choose", {
              weapon: t(`names.weapon.${weapon}`),
              left: left[weapon],
            })}
            aria-pressed={weapon === held}
            disabled={left[weapon] === 0}
            onClick={({ detail: clicks }) => {
              take(weapon === held ? null : weapon);
              if (clicks === 0 && weapon !== held) focusBoard();
            }}
          >
            {WEAPON_ICONS[weapon]}
            <span className="max-lg:order-last max-lg:w-full max-lg:overflow-x-clip max-lg:text-[0.6875rem]/3 max-lg:text-ellipsis">
              {t(`names.weapon.${weapon}`)}
            </span>
            <span className="tabular-nums">{decimal(t, left[weapon])}</span>
          </Button>
        ))}
      </fieldset>
      {theirs && (
        <div className="flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-soft">
          <span aria-hidden="true">{t("weapons.theirs")}</span>
          <WeaponsLeft label={t("weapons.theirs")} given={given} left={theirs} />
        </div>
      )}
      <p role="status" className="sr-only">
        {held && (aimed ? t(`weapons.reaches.${held}`, aimed) : t(`rules.does.${held}`))}
      </p>
    </div>
  );
}
