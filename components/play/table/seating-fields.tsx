"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Choice } from "@/components/ui/choice";
import { numbersIn } from "@/components/ui/select";
import { LIMITS } from "@/lib/rules";
import { decimal } from "@/lib/words/formats";

export interface TableSize {
  readonly seats: number;
  readonly teams: boolean;
}

/** How many play, and whether in teams. */
export function TableSizeFields({
  fewest,
  size,
  onChange,
}: {
  fewest: number;
  size: TableSize;
  onChange: (size: TableSize) => void;
}): ReactNode {
  const t = useTranslator();
  const allowsTeams = (seats: number): boolean => seats > 2 && seats % 2 === 0;
  return (
    <>
      <Choice
        legend={t("seating.players")}
        options={numbersIn({ min: fewest, max: LIMITS.seats.max }).map((value) => ({
          value,
          label: decimal(t, value),
        }))}
        value={size.seats}
        onChange={(seats) => onChange({ seats, teams: size.teams && allowsTeams(seats) })}
      />
      {allowsTeams(size.seats) && (
        <Choice
          legend={t("seating.sides")}
          options={[
            { value: false, label: t("seating.eachAlone"), hint: t("rules.tableScoring") },
            { value: true, label: t("rules.teams"), hint: t("rules.teamScoring") },
          ]}
          value={size.teams}
          onChange={(teams) => onChange({ ...size, teams })}
        />
      )}
    </>
  );
}

export function HeadStartChoice({
  value,
  onChange,
}: {
  value: number;
  onChange: (size: number) => void;
}): ReactNode {
  const t = useTranslator();
  const options = numbersIn(LIMITS.handicap).map((size) => ({
    value: size,
    label: t("seating.size", { size: `${size}` }),
    hint: t("seating.headStartHint"),
  }));
  return (
    <Choice legend={t("seating.headStart")} options={options} value={value} onChange={onChange} />
  );
}
