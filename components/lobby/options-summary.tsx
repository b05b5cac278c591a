"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import type { ChangeOptions } from "@/lib/client/preferences";
import type { Level } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { labels } from "@/lib/words/formats";
import type { Words } from "@/lib/words/words";
import { clockName } from "../game/rule-words";
import { Button } from "../ui/button";
import { Choice, type Option } from "../ui/choice";
import { DialogButton } from "../ui/dialog-button";

function choicesIn(t: Words) {
  const level = (["cadet", "captain", "admiral"] as const).map(
    (value): Option<Level> => ({
      value,
      label: t(`names.level.${value}`),
      hint: t(`options.levelHint.${value}`),
    }),
  );
  const clock: Option<number | null>[] = [
    { value: null, label: t("options.noClock"), hint: t("options.noClockHint") },
    ...[15, 30, 60, 120].map((seconds) => ({
      value: seconds,
      label:
        seconds < 60
          ? t("common.seconds", { seconds })
          : t("common.minutes", { minutes: seconds / 60 }),
      hint: t("options.clockHint"),
    })),
  ];
  const first = (["random", "me", "opponent"] as const).map((value) => ({
    value,
    label: t(`options.first.${value}`),
  }));
  const listed: Option<boolean>[] = [
    { value: false, label: t("options.unlisted") },
    { value: true, label: t("options.listed"), hint: t("options.listedHint") },
  ];
  const rated: Option<boolean>[] = [
    { value: false, label: t("options.casual") },
    { value: true, label: t("options.rated"), hint: t("options.ratedHint") },
  ];
  return { level, clock, first, listed, rated };
}

interface Props {
  readonly options: LobbyOptions;
  /** Only an account can play a rated game. */
  readonly mayRate: boolean;
  readonly showLevel?: boolean;
  readonly onChange: ChangeOptions;
}

/** The remembered options in a line, and the way to change them. */
export function OptionsSummary({ options, mayRate, showLevel = true, onChange }: Props): ReactNode {
  const t = useWords();
  const { level, turnSeconds, first, listed, rated } = options;
  const choices = choicesIn(t);
  const summary = labels(
    showLevel && t(`names.level.${level}`),
    clockName(t, turnSeconds),
    first !== "random" && t(`options.firstSummary.${first}`),
    listed && t("options.listedSummary"),
    mayRate && rated && t("options.ratedSummary"),
  );
  return (
    <div className="flex flex-wrap items-center text-[0.9375rem] text-soft">
      <span>{summary} ·</span>
      <DialogButton
        tone="quiet"
        size="small"
        className="px-1.5! text-[0.9375rem]! text-aim!"
        label={t("options.change")}
        title={t("options.title")}
      >
        {(close) => (
          <>
            {showLevel && (
              <Choice
                legend={t("options.computer")}
                options={choices.level}
                value={level}
                onChange={(value) => onChange({ level: value })}
              />
            )}
            <Choice
              legend={t("options.clock")}
              options={choices.clock}
              value={turnSeconds}
              onChange={(value) => onChange({ turnSeconds: value })}
            />
            <Choice
              legend={t("options.firstShot")}
              options={choices.first}
              value={first}
              onChange={(value) => onChange({ first: value })}
            />
            <Choice
              legend={t("options.whoWatches")}
              options={choices.listed}
              value={listed}
              onChange={(value) => onChange({ listed: value })}
            />
            {mayRate && (
              <Choice
                legend={t("options.invites")}
                options={choices.rated}
                value={rated}
                onChange={(value) => onChange({ rated: value })}
              />
            )}
            <Button tone="primary" onClick={close}>
              {t("options.done")}
            </Button>
          </>
        )}
      </DialogButton>
    </div>
  );
}
