"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { Form } from "@/components/ui/form";
import { PlayerName } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { api, sendOnce } from "@/lib/client/api";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Problem } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import { isSheltered } from "@/lib/protocol/players";
import { isolated } from "@/lib/protocol/visible-text";
import { MOST_MEMBERS } from "@/lib/server/features/groups/protocol";
import type { Card, GroupView } from "@/lib/server/features/groups/schemas";
import { labels, listOf, sentences } from "@/lib/words/formats";
import type { Layout } from "./roster-text";
import { LAYOUTS, LONGEST_LIST, readRosterText } from "./roster-text";

const MOST_SHOWN_LEFT_OUT = 12;

interface Props {
  readonly group: GroupView;
  readonly onMade: (cards: readonly Card[]) => void;
}

/** A pasted list, and the names that it gives, each of which can be put right. */
export function RosterForm({ group, onMade }: Props): ReactNode {
  const t = useTranslator();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<Layout>();
  // By the name that was read, so that they outlast a change to the list. Null leaves a name out.
  const [corrections, setCorrections] = useState<ReadonlyMap<string, string | null>>(new Map());
  const correct = (key: string, name: string | null): void =>
    setCorrections(new Map(corrections).set(key, name));
  const { names, leftOut, layout } = useMemo(
    () =>
      readRosterText(
        text,
        group.members.map(({ name }) => name),
        chosen,
      ),
    [text, group, chosen],
  );
  const entries = names.flatMap((key) =>
    corrections.get(key) === null ? [] : { key, name: corrections.get(key) ?? key },
  );
  // Once there is a child, all who are in the group have been approved.
  const unconfirmed = group.members.some(isSheltered)
    ? []
    : group.members.filter(({ role }) => role === "member");

  async function make(fields: Record<string, string>): Promise<Problem | null> {
    const json = {
      names: entries.map(({ name }) => name),
      confirmed: unconfirmed
        .map(({ handle }) => handle)
        .filter((handle) => `confirm ${handle}` in fields),
    };
    const answer = await sendOnce(json, (commandId) =>
      api.groups[":id"].cards.$post({ param: { id: group.id }, json: { ...json, commandId } }),
    );
    if (isFailure(answer)) return answer.error;
    onMade(answer.cards);
    return null;
  }

  return (
    <>
      <label className="flex flex-col gap-1.5">
        <span className="text-sm font-semibold">{t("cards.paste")}</span>
        <textarea
          rows={7}
          dir="auto"
          maxLength={LONGEST_LIST}
          disabled={!useHydrated()}
          className="input h-auto! py-2"
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p role="status" className="-my-4 text-sm text-soft wrap-anywhere">
        {sentences(
          entries.length > 0 && t("cards.found", { count: entries.length }),
          leftOut.length > 0 &&
            t("cards.leftOut", {
              lines: listOf(t, leftOut.slice(0, MOST_SHOWN_LEFT_OUT).map(isolated)),
            }),
        )}
      </p>
      {layout && (
        <Choice
          legend={t("cards.layout")}
          options={LAYOUTS.map((value) => ({ value, label: t(`cards.layouts.${value}`) }))}
          value={layout}
          onChange={setChosen}
        />
      )}
      {entries.length > MOST_MEMBERS && (
        <ProblemText
          problem={{ code: "limit_reached", params: { why: "members", most: MOST_MEMBERS } }}
        />
      )}
      {entries.length > 0 && entries.length <= MOST_MEMBERS && (
        <Form submitLabel={t("cards.make", { count: entries.length })} onSubmit={make}>
          {(problem) => (
            <>
              <ol className="grid grid-cols-[repeat(auto-fill,minmax(min(13rem,100%),1fr))] gap-x-3 gap-y-1.5">
                {entries.map(({ key, name }, place) => (
                  <li key={key} className="flex flex-wrap items-center">
                    <input
                      name={`names[${place}]`}
                      value={name}
                      required
                      dir="auto"
                      autoComplete="off"
                      aria-label={t("cards.nameAt", { number: place + 1 })}
                      aria-invalid={problem?.field === `names[${place}]`}
                      className="input w-0 grow"
                      onChange={({ target }) => correct(key, target.value)}
                    />
                    <Button
                      tone="quiet"
                      size="icon"
                      aria-label={labels(t("people.remove"), name)}
                      onClick={() => correct(key, null)}
                    >
                      <X size={16} />
                    </Button>
                    <ProblemText
                      problem={problem?.field === `names[${place}]` ? problem : null}
                      label={t("auth.name")}
                      className="w-full"
                    />
                  </li>
                ))}
              </ol>
              {unconfirmed.length > 0 && (
                <fieldset className="flex min-w-0 flex-col gap-2 rounded-lg bg-sea/60 p-3">
                  <legend className="float-start text-[0.9375rem] font-medium">
                    {t("cards.confirm")}
                  </legend>
                  {unconfirmed.map((member) => (
                    <label key={member.handle} className="flex items-center gap-3">
                      <input
                        type="checkbox"
                        name={`confirm ${member.handle}`}
                        className="size-6 shrink-0"
                      />
                      <span className="min-w-0 wrap-anywhere">
                        <PlayerName player={member} />
                      </span>
                    </label>
                  ))}
                </fieldset>
              )}
            </>
          )}
        </Form>
      )}
    </>
  );
}
