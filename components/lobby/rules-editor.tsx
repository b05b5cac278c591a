"use client";

import { type ReactNode, useMemo, useState } from "react";
import {
  LIMITS,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  randomFleet,
  seededRandom,
  whyUnplayable,
} from "@/lib/rules";
import { shapeOf } from "../board/board-frame";
import { chartOfLayout } from "../board/chart";
import { Sea } from "../board/sea";
import { describeRules, MODE_NAMES } from "../game/rule-words";
import { Button } from "../ui/button";
import { Choice, type Option } from "../ui/choice";
import { numbersIn, Select } from "../ui/select";
import { FleetFields } from "./fleet-fields";

const SIDES = numbersIn(LIMITS.side);
const SHOT_COUNTS: readonly Rules["shots"][] = [...numbersIn(LIMITS.shots), "afloat"];

const SPACING_OPTIONS: readonly Option<Rules["spacing"]>[] = [
  { value: "touching", label: "May touch" },
  { value: "corners", label: "Corners only" },
  { value: "apart", label: "Kept apart" },
];

const AGAIN_OPTIONS: readonly Option<boolean>[] = [
  { value: false, label: "The turn passes" },
  { value: true, label: "Fire again" },
];

const ANNOUNCE_OPTIONS: readonly Option<Rules["announce"]>[] = [
  { value: "sinkings", label: "When it sinks" },
  { value: "hits", label: "On every hit" },
];

interface Props {
  readonly initial: Rules;
  readonly onSave: (rules: Rules) => void;
}

export default function RulesEditor({ initial, onSave }: Props): ReactNode {
  const [rules, setRules] = useState(initial);
  const field = <Name extends keyof Rules>(name: Name) => ({
    value: rules[name],
    onChange: (value: Rules[Name]): void => setRules({ ...rules, [name]: value }),
  });
  const { objection, layout } = useMemo(() => {
    const refusal = whyUnplayable(rules);
    const unnamed = rules.fleet.some((ship) => ship.name.trim() === "");
    return {
      objection: unnamed ? "Every ship needs a name." : refusal?.message,
      layout: refusal ? [] : randomFleet(rules, seededRandom(1)),
    };
  }, [rules]);

  return (
    <div data-unsaved className="grid grid-cols-1 gap-5 sm:grid-cols-[minmax(0,1fr)_16rem]">
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center gap-x-3 text-sm text-soft">
          Start from
          {PRESET_NAMES.map((preset) => (
            <button
              key={preset}
              type="button"
              className="link py-1"
              onClick={() => setRules(PRESETS[preset])}
            >
              {MODE_NAMES[preset]}
            </button>
          ))}
        </div>
        <div className="grid grid-cols-[2fr_2fr_3fr] items-end gap-2">
          <Select label="Rows" values={SIDES} {...field("rows")} />
          <Select label="Columns" values={SIDES} {...field("columns")} />
          <Select
            label="Shots a turn"
            values={SHOT_COUNTS}
            describe={(shots) => (shots === "afloat" ? "1 per ship afloat" : String(shots))}
            {...field("shots")}
          />
        </div>
        <Choice legend="Ships" options={SPACING_OPTIONS} {...field("spacing")} />
        <Choice legend="After a hit" options={AGAIN_OPTIONS} {...field("again")} />
        <Choice legend="A ship is named" options={ANNOUNCE_OPTIONS} {...field("announce")} />
        <FleetFields fleet={rules.fleet} onChange={field("fleet").onChange} />
      </div>
      <div className="[@media(height>=28rem)]:sticky bottom-0 -m-5 grid grid-cols-[6rem_minmax(0,1fr)] content-start items-center gap-x-3 gap-y-2 border-line bg-card p-3 max-sm:mt-0 max-sm:border-t sm:top-5 sm:bottom-auto sm:m-0 sm:grid-cols-1 sm:gap-y-3 sm:self-start sm:p-0">
        <div
          style={shapeOf(rules)}
          className="fit-board mx-auto [--gutter:0px]! [--sea-height:6rem] max-sm:row-span-2 sm:[--sea-height:16rem]"
        >
          <Sea chart={chartOfLayout(rules, layout)} />
        </div>
        <p
          role="status"
          className={`text-sm ${objection ? "font-medium text-danger" : "text-soft"}`}
        >
          {objection ?? describeRules(rules)}
        </p>
        <Button tone="primary" disabled={objection !== undefined} onClick={() => onSave(rules)}>
          Use these rules
        </Button>
      </div>
    </div>
  );
}
