"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { HeadStartChoice } from "@/components/play/table/seating-fields";
import { Button } from "@/components/ui/button";
import { Choice, type Option } from "@/components/ui/choice";
import { DialogButton } from "@/components/ui/dialog-button";
import type { GameOptions } from "@/lib/protocol/lobby-options";
import { DAY_SECONDS } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { clockName } from "../game/rule-words";

function choicesIn(t: Translator) {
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
  const days = [1, 2, 3, 5, 7, 14].map((count) => ({
    value: count * DAY_SECONDS,
    label: t("common.days", { days: count }),
    hint: t("options.daysHint"),
  }));
  return { days, clock, first, listed, rated };
}

interface Props {
  /** Says whose options they are, since a page can have several. */
  readonly title: string;
  readonly options: GameOptions;
  /** Only an account can play a rated game. */
  readonly mayRate: boolean;
  readonly withoutDays?: boolean;
  readonly withoutHeadStart?: boolean;
  readonly onChange: (changes: Partial<GameOptions>) => void;
}

/** The remembered options in a line, and the way to change them. */
export function OptionsSummary({
  title,
  options,
  mayRate,
  withoutDays,
  withoutHeadStart,
  onChange,
}: Props): ReactNode {
  const t = useTranslator();
  const { turnSeconds, first, listed, rated } = options;
  const choices = choicesIn(t);
  const headStart = withoutHeadStart ? 0 : options.headStart;
  const side = headStart > 0 ? 1 : -1;
  const summary = labels(
    clockName(t, turnSeconds),
    first !== "random" && t(`options.firstSummary.${first}`),
    listed && t("options.listedSummary"),
    headStart !== 0 && t(headStart > 0 ? "seating.forMe" : "seating.forThem"),
    mayRate && rated && !headStart && t("options.ratedSummary"),
  );
  return (
    <div className="way-terms">
      {" "}
      <span className="inline-block first-letter:uppercase">{summary} ·</span>
      <DialogButton
        tone="quiet"
        size="small"
        className="relative min-h-6! px-1.5! py-0! text-(--on-way,var(--color-aim))! underline"
        label={
          <>
            {t("options.change")}
            <span className="sr-only"> {title}</span>
          </>
        }
        title={title}
      >
        {(close) => (
          <>
            <Choice
              legend={t("options.clock")}
              options={withoutDays ? choices.clock : [...choices.clock, ...choices.days]}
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
            {!withoutHeadStart && (
              <HeadStartChoice
                value={Math.abs(headStart)}
                onChange={(size) => onChange({ headStart: size * side })}
              />
            )}
            {headStart !== 0 && (
              <Choice
                legend={t("seating.whoGetsIt")}
                options={[
                  { value: 1, label: t("seating.forMe") },
                  { value: -1, label: t("seating.forThem") },
                ]}
                value={side}
                onChange={(chosen) => onChange({ headStart: Math.abs(headStart) * chosen })}
              />
            )}
            {mayRate && !headStart && (
              <Choice
                legend={t("options.ratings")}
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
