"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { rulesIn } from "@/components/play/lobby/game-request";
import { ModePicker } from "@/components/play/lobby/mode-picker";
import type { TableSize } from "@/components/play/table/seating-fields";
import { TableSizeFields } from "@/components/play/table/seating-fields";
import { Choice, type Option } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { numbersIn, Select } from "@/components/ui/select";
import { type LocalGame, type LocalPlayers, newLocalGame } from "@/lib/client/local/local-game";
import { useLobbyOptions } from "@/lib/client/preferences";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { GUEST_NAME_LENGTH } from "@/lib/protocol/name-lengths";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import type { Seat } from "@/lib/rules";
import { LIMITS, pick, seatingTerms } from "@/lib/rules";
import { labels } from "@/lib/words/formats";

interface Props {
  readonly initialOptions: LobbyOptions;
  /** The players of the last game, who are offered again. */
  readonly last: LocalPlayers | null;
  readonly onStart: (game: LocalGame) => void;
}

export function LocalSetup({ initialOptions, last, onStart }: Props): ReactNode {
  const t = useTranslator();
  const [options, change] = useLobbyOptions(initialOptions);
  const [size, setSize] = useState<TableSize>({ seats: last?.names.length ?? 2, teams: false });
  const [chosenLevel, setLevel] = useState(last?.level ?? null);
  const [headStarts, setHeadStarts] = useState<Readonly<Record<Seat, number>>>({});
  const level = size.seats > 2 ? null : chosenLevel;
  const seats = numbersIn({ min: 0, max: size.seats - 1 });
  const people = level ? [0] : seats;
  const defaults = seats.map((seat) => t("local.player", { number: seat + 1 }));
  const opponents: Option<Level | null>[] = [
    { value: null, label: t("local.friend") },
    ...LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) })),
  ];

  async function start(fields: Record<string, string>): Promise<null> {
    const names = seats.map((seat) => {
      const typed = fields[`player-${seat}`]?.trim() ?? "";
      return visiblePartOf(typed) ? typed : "";
    });
    const handicap = seats.map((seat) => (people.includes(seat) && headStarts[seat]) || 0);
    const terms = seatingTerms(size.seats, size.teams, handicap);
    const first = pick(Math.random, seats);
    onStart(
      newLocalGame(
        { names, level },
        { rules: rulesIn(options), first, turnSeconds: null, ...terms },
      ),
    );
    return null;
  }

  return (
    <Panel title={t("local.title")} lead={t("local.lead")}>
      <ModePicker options={options} waiting={{}} onChange={change} />
      <TableSizeFields fewest={2} size={size} onChange={setSize} />
      {size.seats === 2 && (
        <Choice
          legend={t("local.opponent")}
          options={opponents}
          value={level}
          onChange={setLevel}
        />
      )}
      <Form submitLabel={t("local.start")} onSubmit={start}>
        {() => (
          <div className="flex flex-col gap-3">
            {people.map((seat) => (
              <div
                key={seat}
                className="grid grid-cols-[minmax(0,3fr)_minmax(0,2fr)] items-end gap-3"
              >
                <Field
                  name={`player-${seat}`}
                  label={labels(
                    defaults[seat],
                    size.teams && t("seating.team", { number: (seat % 2) + 1 }),
                  )}
                  required={false}
                  maxLength={GUEST_NAME_LENGTH.max}
                  autoComplete="off"
                  dir="auto"
                  placeholder={defaults[seat]}
                  defaultValue={last?.names[seat]}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                />
                <Select
                  label={t("seating.headStart")}
                  values={numbersIn(LIMITS.handicap)}
                  value={headStarts[seat] ?? 0}
                  describe={(each) => t("seating.size", { size: `${each}` })}
                  onChange={(each) => setHeadStarts({ ...headStarts, [seat]: each })}
                />
              </div>
            ))}
            {people.some((seat) => headStarts[seat]) && (
              <p className="text-sm text-soft">{t("seating.headStartHint")}</p>
            )}
          </div>
        )}
      </Form>
    </Panel>
  );
}
