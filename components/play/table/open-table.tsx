"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { describeRules } from "@/components/play/game/rule-words";
import { gameRequest, rulesIn } from "@/components/play/lobby/game-request";
import { OptionsSummary } from "@/components/play/lobby/options-summary";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { ProblemText } from "@/components/ui/problem-text";
import type { GameEntry } from "@/lib/client/use-enter-game";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Rules } from "@/lib/rules";
import { PRESETS } from "@/lib/rules";
import { modeName } from "@/lib/words/names";
import type { TableSize } from "./seating-fields";
import { TableSizeFields } from "./seating-fields";

/** Short turns and few of them, since each player waits for all the others. */
const QUICK_RULES: Rules = { ...PRESETS.skirmish, again: true };

interface Props {
  readonly options: LobbyOptions;
  readonly entry: GameEntry;
  readonly onChange: (changes: Partial<LobbyOptions>) => void;
}

/** The lobby's form for a game of three to six. */
export function OpenTable({ options, entry, onChange }: Props): ReactNode {
  const t = useTranslator();
  const [size, setSize] = useState<TableSize>({ seats: 4, teams: false });
  const [isQuick, setQuick] = useState(true);

  function open(): void {
    const chosen: LobbyOptions = isQuick
      ? { ...options, mode: "custom", customRules: QUICK_RULES }
      : options;
    void entry.create({
      ...gameRequest(chosen, { ...options, rated: false, headStart: 0 }, "invite"),
      ...size,
    });
  }

  return (
    <>
      <TableSizeFields fewest={3} size={size} onChange={setSize} />
      <Choice
        legend={t("rules.label")}
        options={[
          { value: true, label: t("seating.quickRules"), hint: t("seating.quickRulesHint") },
          {
            value: false,
            label: modeName(t, options.mode),
            hint: describeRules(t, rulesIn(options)),
          },
        ]}
        value={isQuick}
        onChange={setQuick}
      />
      <OptionsSummary
        title={t("options.title")}
        options={options}
        mayRate={false}
        withoutHeadStart
        onChange={onChange}
      />
      <ProblemText problem={entry.problem} />
      <Button tone="primary" disabled={entry.busy} onClick={open}>
        {t("seating.create")}
      </Button>
    </>
  );
}
