"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ForWhom, PersonRow } from "@/components/ui/person-row";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { usePolledState } from "@/lib/client/use-polled";
import type { View } from "@/lib/protocol/view";
import type { People } from "@/lib/server/features/friends/schemas";

const REFRESH_MS = 10_000;
const NOBODY: People = { friends: [], requests: [], asked: [], recent: [], groupMates: [] };

/** The host's friends, group-mates and recent opponents, each one tap from an invitation to the table. */
export function AskPeople({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  const [people] = usePolledState<People>(
    () => answerTo(api.me.friends.$get()),
    NOBODY,
    REFRESH_MS,
  );
  const [asked, setAsked] = useState<readonly string[]>([]);
  const { busy, problem, run } = useAction();

  const free = [...people.friends, ...people.recent, ...people.groupMates]
    .filter(({ handle }) => !view.players.some((player) => player?.handle === handle))
    .sort((a, b) => Number(b.online) - Number(a.online));
  if (free.length === 0) return null;

  const ask = (user: string): unknown =>
    run(() =>
      submitTo(api.games[":id"].invitations.$post({ param: { id: view.id }, json: { user } }), () =>
        setAsked([...asked, user]),
      ),
    );

  return (
    <section aria-label={t("table.askPeople")} className="card px-4 pt-3 pb-1">
      <h2 className="eyebrow">{t("table.askPeople")}</h2>
      <ul className="relative max-h-64 divide-y divide-line overflow-y-auto">
        {free.map((person) => (
          <PersonRow
            key={person.handle}
            person={person}
            online={person.online}
            note={t(person.online ? "search.online" : "search.offline")}
          >
            <Button
              size="small"
              disabled={busy || asked.includes(person.handle)}
              onClick={() => ask(person.handle)}
            >
              {t(asked.includes(person.handle) ? "table.asked" : "table.ask")}{" "}
              <ForWhom player={person} />
            </Button>
          </PersonRow>
        ))}
      </ul>
      <ProblemText problem={problem} />
    </section>
  );
}
