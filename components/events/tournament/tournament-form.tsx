"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { clockName } from "@/components/play/game/rule-words";
import { ModePicker } from "@/components/play/lobby/mode-picker";
import { Choice } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { api, sendOnce } from "@/lib/client/api";
import { loadPage } from "@/lib/client/load-page";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import { asPlayer } from "@/lib/client/sign-in";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { DAY_SECONDS, isPlayedOverDays, PRESETS } from "@/lib/rules";
import {
  ADMISSIONS,
  estimatedSeconds,
  FORMATS,
  MOST_ENTRANTS,
  MOST_GAMES,
  TOURNAMENT_NAME_LENGTH,
  type TournamentTerms,
} from "@/lib/server/features/tournaments/protocol";
import { roughDuration } from "@/lib/words/formats";
import { tournamentPath } from "./tournament-words";

const CLOCKS = [10, 20, 30, 60, 120, ...[1, 2, 3, 7, 14].map((days) => days * DAY_SECONDS), null];
const GAME_COUNTS = { people: [1, 3, 5], bots: [1, 3, 5, 11, 25, 51, 100] };
const ARENA_MINUTES = [5, 10, 20, 30, 45, 60, 90, 120];
const FIELD_SIZES = [4, 6, 8, 12, 16, 24, 32, 64, 128];

type Choices = Omit<TournamentTerms, "rules" | "minutes"> & {
  minutes: number;
  listed: boolean;
  rated: boolean;
};

const DEFAULTS: Choices = {
  format: "knockout",
  turnSeconds: 20,
  games: 1,
  minutes: 20,
  entrants: "people",
  listed: false,
  rated: false,
};

/** Puts right whatever the last change has ruled out. */
function settled(choices: Choices): Choices {
  const { format, entrants, games } = choices;
  const isTooMany = format === "arena" || (entrants !== "bots" && games > MOST_GAMES.people);
  return {
    ...choices,
    games: isTooMany ? 1 : games,
    turnSeconds:
      format === "arena" && isPlayedOverDays(choices) ? DEFAULTS.turnSeconds : choices.turnSeconds,
  };
}

export function TournamentForm({
  signedIn,
  initialOptions,
  group,
}: {
  signedIn: boolean;
  initialOptions: LobbyOptions;
  group: string | undefined;
}): ReactNode {
  const t = useTranslator();
  // Short games suit a room that waits for its slowest pair.
  const [options, setOptions] = useState<LobbyOptions>({ ...initialOptions, mode: "skirmish" });
  const [choices, setChoices] = useState(DEFAULTS);
  const [expected, setExpected] = useState(8);
  const [isWeekly, setWeekly] = useState(false);
  const { format, entrants } = choices;
  const rules = options.mode === "custom" ? options.customRules : PRESETS[options.mode];
  const sizes = FIELD_SIZES.filter((size) => size <= MOST_ENTRANTS[format]);
  const size = Math.min(expected, MOST_ENTRANTS[format]);
  const field = <Name extends keyof Choices>(name: Name) => ({
    value: choices[name],
    onChange: (value: Choices[Name]): void => setChoices(settled({ ...choices, [name]: value })),
  });

  async function create({ name = "", startsAt }: Record<string, string>): Promise<Problem | null> {
    const rated = choices.rated && options.mode !== "custom";
    const json = {
      ...choices,
      name,
      rated,
      rules: rulesForRequest(rules),
      startsAt: startsAt ? new Date(startsAt).getTime() : null,
      group,
      repeat: isWeekly
        ? { every: "week" as const, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }
        : undefined,
    };
    const { answer } = await asPlayer(signedIn, () =>
      sendOnce(json, (commandId) => api.tournaments.$post({ json: { ...json, commandId } })),
    );
    if (isFailure(answer)) return answer.error;
    await loadPage(tournamentPath(answer));
    return null;
  }

  const startField = (problem: Problem | null): ReactNode => (
    <Field
      name="startsAt"
      type="datetime-local"
      required={isWeekly}
      label={t("newTournament.startsAt")}
      hint={t(isWeekly ? "newTournament.weeklyHint" : "newTournament.startsAtHint")}
      problem={problem}
    />
  );

  return (
    <Form submitLabel={t("newTournament.create")} onSubmit={create}>
      {(problem) => (
        <>
          <Field
            name="name"
            label={t("newTournament.name")}
            defaultValue={t("newTournament.defaultName")}
            maxLength={TOURNAMENT_NAME_LENGTH}
            dir="auto"
            problem={problem}
          />
          <Choice
            legend={t("newTournament.format")}
            options={FORMATS.map((value) => ({
              value,
              label: t(`tournament.format.${value}`),
              hint: t(`tournament.how.${value}`),
            }))}
            {...field("format")}
          />
          <ModePicker
            options={options}
            waiting={{}}
            onChange={(changes) => setOptions({ ...options, ...changes })}
          />
          <div className="flex flex-wrap gap-3 *:flex-[1_1_9rem]">
            <Select
              label={t("newTournament.clock")}
              values={CLOCKS.filter(
                (turnSeconds) => format !== "arena" || !isPlayedOverDays({ turnSeconds }),
              )}
              describe={(seconds) => clockName(t, seconds)}
              {...field("turnSeconds")}
            />
            {format === "arena" ? (
              <Select
                label={t("newTournament.length")}
                values={ARENA_MINUTES}
                describe={(minutes) => t("common.minutes", { minutes })}
                {...field("minutes")}
              />
            ) : (
              <Select
                label={format === "knockout" ? t("newTournament.bestOf") : t("newTournament.games")}
                values={GAME_COUNTS[entrants === "bots" ? "bots" : "people"]}
                {...field("games")}
              />
            )}
          </div>
          {format !== "arena" && (
            <div className="flex flex-wrap items-end gap-3 rounded-lg bg-sea/60 p-3">
              <Select
                label={t("newTournament.expected")}
                values={sizes}
                value={size}
                describe={(count) => t("tournament.entrants", { count })}
                onChange={setExpected}
              />
              <p role="status" className="flex-[1_1_9rem] py-2.5 font-semibold">
                {t("newTournament.estimate", {
                  time: roughDuration(t, estimatedSeconds({ ...choices, rules }, size)),
                })}
              </p>
            </div>
          )}
          {group && (
            <Choice
              legend={t("newTournament.repeat")}
              options={[
                { value: false, label: t("newTournament.once") },
                { value: true, label: t("newTournament.weekly") },
              ]}
              value={isWeekly}
              onChange={setWeekly}
            />
          )}
          {isWeekly && startField(problem)}
          <details open={problem?.field === "startsAt" || undefined}>
            <summary className="link py-1">{t("newTournament.more")}</summary>
            <div className="mt-3 flex flex-col gap-4">
              {!isWeekly && startField(problem)}
              <Choice
                legend={t("newTournament.who")}
                options={ADMISSIONS.map((value) => ({
                  value,
                  label: t(`newTournament.admits.${value}`),
                }))}
                {...field("entrants")}
              />
              {!group && (
                <Choice
                  legend={t("newTournament.listed")}
                  options={[
                    { value: false, label: t("newTournament.byLink") },
                    { value: true, label: t("newTournament.inList") },
                  ]}
                  {...field("listed")}
                />
              )}
              {options.mode !== "custom" && (
                <Choice
                  legend={t("options.ratings")}
                  options={[
                    { value: false, label: t("options.casual") },
                    { value: true, label: t("options.rated"), hint: t("newTournament.ratedHint") },
                  ]}
                  {...field("rated")}
                />
              )}
            </div>
          </details>
        </>
      )}
    </Form>
  );
}
