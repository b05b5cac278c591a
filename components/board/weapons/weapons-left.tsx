import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { type Armoury, weaponsIn } from "@/lib/rules";
import { decimal } from "@/lib/words/formats";
import { WEAPON_ICONS } from "./weapon-icons";

interface Props {
  readonly label: string;
  /** What the game began with. */
  readonly given: Armoury;
  readonly left: Armoury;
  readonly className?: string;
}

export function WeaponsLeft({ label, given, left, className = "" }: Props): ReactNode {
  const t = useTranslator();
  return (
    <ul
      aria-label={label}
      className={`flex flex-wrap gap-x-2.5 text-[0.8125rem] text-soft ${className}`}
    >
      {weaponsIn(given).map((weapon) => (
        <li key={weapon} title={t(`names.weapon.${weapon}`)} className="flex items-center gap-0.5">
          {WEAPON_ICONS[weapon]}
          <span aria-hidden="true">{decimal(t, left[weapon])}</span>
          <span className="sr-only">{t(`rules.count.${weapon}`, { count: left[weapon] })}</span>
        </li>
      ))}
    </ul>
  );
}
