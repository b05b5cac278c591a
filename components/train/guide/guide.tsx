import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { FleetList } from "@/components/board/display/fleet-list";
import { WEAPON_ICONS } from "@/components/board/weapons/weapon-icons";
import { describePreset } from "@/components/play/game/rule-words";
import { Article, Section } from "@/components/ui/article";
import { ButtonLink } from "@/components/ui/button-link";
import { PRESET_NAMES, PRESETS, WEAPONS } from "@/lib/rules";
import { modeName } from "@/lib/words/names";
import { Legend } from "./legend";

const CONTROLS = ["mouse", "touch", "keyboard", "volleys", "pencil", "shapes"] as const;

const b = (text: ReactNode): ReactNode => <b>{text}</b>;

export function Guide({ claimSeconds }: { claimSeconds: number }): ReactNode {
  const t = useTranslator();
  return (
    <Article title={t("guide.title")} lead={t("guide.lead")}>
      <Section title={t("guide.modes")}>
        <ul className="grid gap-3 sm:grid-cols-2">
          {PRESET_NAMES.map((preset) => (
            <li key={preset} className="card flex flex-col gap-2 p-4">
              <h3 className="font-bold">{modeName(t, preset)}</h3>
              <p className="flex-1 text-[0.9375rem] text-soft">{describePreset(t, preset)}</p>
              <FleetList
                label={t("fleet.label")}
                ships={PRESETS[preset].fleet}
                className="text-sm"
              />
            </li>
          ))}
        </ul>
        <p>{t.rich("guide.custom", { b })}</p>
      </Section>
      <Section title={t("guide.weapons")} lead={t("guide.weaponsLead")}>
        <ul className="flex flex-col gap-2">
          {WEAPONS.map((weapon) => (
            <li key={weapon} className="flex items-center gap-3">
              {WEAPON_ICONS[weapon]} {t(`rules.does.${weapon}`)}
            </li>
          ))}
        </ul>
      </Section>
      <Section title={t("guide.board")}>
        <Legend />
        <p>{t("guide.wrecks")}</p>
      </Section>
      <Section title={t("guide.controls")}>
        <ul className="flex list-disc flex-col gap-1.5 ps-5">
          {CONTROLS.map((control) => (
            <li key={control}>{t.rich(`guide.control.${control}`, { b })}</li>
          ))}
        </ul>
      </Section>
      <Section title={t("guide.clocks")}>
        <p>{t("guide.clocksText", { claimSeconds })}</p>
      </Section>
      <ButtonLink href="/" tone="primary" className="self-start">
        {t("common.playAGame")}
      </ButtonLink>
    </Article>
  );
}
