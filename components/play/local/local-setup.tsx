"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { ModePicker } from "@/components/play/lobby/mode-picker";
import { Choice, type Option } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { type LocalGame, type LocalPlayers, newLocalGame } from "@/lib/client/local/local-game";
import { useLobbyOptions } from "@/lib/client/preferences";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { GUEST_NAME_LENGTH } from "@/lib/protocol/name-lengths";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import { atSeat, FOR_TWO, PRESETS, pick, seatsIn } from "@/lib/rules";

interface Props {
  readonly initialOptions: LobbyOptions;
  /** The players of the last game, who are offered again. */
  readonly last: LocalPlayers | null;
  readonly onStart: (game: LocalGame) => void;
}

export function LocalSetup({ initialOptions, last, onStart }: Props): ReactNode {
  const t = useTranslator();
  const [options, change] = useLobbyOptions(initialOptions);
  const [level, setLevel] = useState(last?.level ?? null);
  const defaults = seatsIn(FOR_TWO).map((seat) => t("local.player", { number: seat + 1 }));
  const opponents: Option<Level | null>[] = [
    { value: null, label: t("local.friend") },
    ...LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) })),
  ];

  async function start(fields: Record<string, string>): Promise<null> {
    const names = seatsIn(FOR_TWO).map((seat) => {
      const typed = fields[`player-${seat}`]?.trim() ?? "";
      return visiblePartOf(typed) ? typed : "";
    });
    const rules = options.mode === "custom" ? options.customRules : PRESETS[options.mode];
    onStart(newLocalGame({ names, level }, rules, pick(Math.random, seatsIn(FOR_TWO))));
    return null;
  }

  return (
    <Panel title={t("local.title")} lead={t("local.lead")}>
      <ModePicker options={options} waiting={{}} onChange={change} />
      <Choice legend={t("local.opponent")} options={opponents} value={level} onChange={setLevel} />
      <Form submitLabel={t("local.start")} onSubmit={start}>
        {() => (
          <div className="flex flex-wrap gap-3 *:min-w-0 *:flex-[1_1_7rem]">
            {seatsIn(FOR_TWO)
              .slice(0, level ? 1 : 2)
              .map((seat) => (
                <Field
                  key={seat}
                  name={`player-${seat}`}
                  label={atSeat(defaults, seat)}
                  required={false}
                  maxLength={GUEST_NAME_LENGTH.max}
                  autoComplete="off"
                  dir="auto"
                  placeholder={defaults[seat]}
                  defaultValue={last?.names[seat]}
                  onFocus={({ currentTarget }) => currentTarget.select()}
                />
              ))}
          </div>
        )}
      </Form>
    </Panel>
  );
}
