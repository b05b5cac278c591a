"use client";

import { type ReactNode, useMemo, useState } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { Sea } from "@/components/board/drawing/sea";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { numbersIn, Select } from "@/components/ui/select";
import { problemOf } from "@/lib/protocol/errors";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import {
  ANNOUNCEMENTS,
  isWithin,
  LIMITS,
  landOn,
  PRESET_NAMES,
  PRESETS,
  pointOf,
  type Rules,
  SPACINGS,
  WEAPONS,
} from "@/lib/rules";
import { modeName } from "@/lib/words/names";
import { wordProblem } from "@/lib/words/problems";
import { describeRules } from "../game/rule-words";
import { FleetFields } from "./fleet-fields";
import { LandFields } from "./land-fields";
import { previewOf } from "./rules-preview";
import { SavedRulesFields } from "./saved-rules";

const SIDES = numbersIn(LIMITS.side);
const SHOT_COUNTS: readonly Rules["shots"][] = [...numbersIn(LIMITS.shots), "afloat"];

interface Props {
  readonly initial: Rules;
  readonly onSave: (rules: Rules) => void;
}

export default function RulesEditor({ initial, onSave }: Props): ReactNode {
  const t = useTranslator();
  const [drafted, setRules] = useState(initial);
  // Land that a smaller board cuts off comes back if the board grows again.
  const rules = useMemo(() => {
    const land = drafted.land?.map(pointOf).filter((point) => isWithin(drafted, point));
    return { ...drafted, land: landOn(land ?? []) };
  }, [drafted]);
  const [loads, setLoads] = useState(0);

  function load(loaded: Rules): void {
    setRules(loaded);
    setLoads(loads + 1);
  }

  const field = <Name extends keyof Rules>(name: Name) => ({
    value: rules[name],
    onChange: (value: Rules[Name]): void => setRules({ ...drafted, [name]: value }),
  });
  const { refusal, layout } = useMemo(() => previewOf(rules), [rules]);
  const unnamed = rules.fleet.some((ship) => visiblePartOf(ship.name) === "");
  const objection = unnamed ? t("editor.unnamed") : refusal && wordProblem(t, problemOf(refusal));

  const spacings = SPACINGS.map((value) => ({ value, label: t(`editor.spacing.${value}`) }));
  const announcements = ANNOUNCEMENTS.map((value) => ({
    value,
    label: t(`editor.announce.${value}`),
    hint: value === "sinkings" ? undefined : t(`rules.announce.${value}`),
  }));
  const afterAHit = [
    { value: false, label: t("editor.turnPasses") },
    { value: true, label: t("editor.fireAgain") },
  ];

  return (
    <div
      data-unsaved
      className="@container grid grid-cols-1 gap-5 sm:grid-cols-[minmax(0,1fr)_16rem]"
    >
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center gap-x-3 text-sm text-soft">
          {t("editor.startFrom")}
          {PRESET_NAMES.map((preset) => (
            <button
              key={preset}
              type="button"
              className="link py-1"
              onClick={() => load(PRESETS[preset])}
            >
              {modeName(t, preset)}
            </button>
          ))}
        </div>
        <div className="flex flex-wrap items-end gap-2 *:flex-[2_1_4.5rem] *:last:flex-[3_1_6.5rem]">
          <Select label={t("editor.rows")} values={SIDES} {...field("rows")} />
          <Select label={t("editor.columns")} values={SIDES} {...field("columns")} />
          <Select
            label={t("editor.shots")}
            values={SHOT_COUNTS}
            describe={(shots) => (shots === "afloat" ? t("editor.perShip") : String(shots))}
            {...field("shots")}
          />
        </div>
        <Choice legend={t("editor.ships")} options={spacings} {...field("spacing")} />
        <Choice legend={t("editor.afterHit")} options={afterAHit} {...field("again")} />
        <Choice legend={t("editor.told")} options={announcements} {...field("announce")} />
        <div className="flex flex-wrap items-end gap-2 *:flex-[1_1_4.5rem]">
          {WEAPONS.map((weapon) => (
            <Select
              key={weapon}
              label={t(`editor.weapons.${weapon}`)}
              values={numbersIn(LIMITS.weapons)}
              value={rules.weapons[weapon]}
              onChange={(count) => field("weapons").onChange({ ...rules.weapons, [weapon]: count })}
            />
          ))}
        </div>
        <LandFields rules={rules} onChange={setRules} />
        <FleetFields key={loads} fleet={rules.fleet} onChange={field("fleet").onChange} />
        <SavedRulesFields rules={objection ? null : rules} onUse={load} />
      </div>
      <div className="[@media(height>=28rem)]:sticky @max-[12rem]:static! @max-[12rem]:grid-cols-1 bottom-0 -m-5 grid grid-cols-[6rem_minmax(0,1fr)] content-start items-center gap-x-3 gap-y-2 border-line bg-card p-3 max-sm:mt-0 max-sm:border-t sm:top-5 sm:bottom-auto sm:m-0 sm:grid-cols-1 sm:gap-y-3 sm:self-start sm:p-0">
        <div
          style={shapeOf(rules)}
          className="fit-board mx-auto [--gutter:0px]! [--sea-height:6rem] max-sm:row-span-2 sm:[--sea-height:16rem]"
        >
          <Sea display={displayOfLayout(rules, layout)} />
        </div>
        <p
          role="status"
          className={`text-sm ${objection ? "font-medium text-danger" : "text-soft"}`}
        >
          {objection ?? describeRules(t, rules)}
        </p>
        <Button tone="primary" disabled={objection !== null} onClick={() => onSave(rules)}>
          {t("editor.use")}
        </Button>
      </div>
    </div>
  );
}
