"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { ForWhom, PersonRow } from "@/components/ui/person-row";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { usePolledState } from "@/lib/client/use-polled";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Acquaintance, People } from "@/lib/server/features/friends/schemas";
import { labels } from "@/lib/words/formats";
import type { Translator } from "@/lib/words/translator";
import { OneTapChallenge } from "./one-tap-challenge";
import { PersonalLink } from "./personal-link";

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 5;

interface Props {
  readonly initial: People;
  readonly me: Identity;
  readonly options: LobbyOptions;
  readonly address: ShareAddress;
}

/** Friends, group-mates and recent opponents, those who are online first. */
export function YourPeople({ initial, me, options, address }: Props): ReactNode {
  const t = useTranslator();
  const [people, adopt] = usePolledState<People>(
    () => answerTo(api.me.friends.$get()),
    initial,
    REFRESH_MS,
  );
  const { busy, problem, run } = useAction();
  const [showsAll, setShowsAll] = useState(false);
  const all = [...people.friends, ...people.recent, ...people.groupMates].sort(
    (a, b) => Number(b.online) - Number(a.online),
  );
  const removable = [
    ...people.asked,
    ...people.friends,
    ...people.recent.filter((each) => !people.asked.some(({ handle }) => handle === each.handle)),
  ];

  const accept = ({ handle }: Identity): unknown =>
    run(() => submitTo(api.me.friends.$post({ json: { user: handle } }), adopt));
  const remove = ({ handle }: Identity): unknown =>
    run(() => submitTo(api.me.friends[":handle"].$delete({ param: { handle } }), adopt));

  return (
    <section aria-label={t("people.title")} className="card flex flex-col gap-1 px-4 py-3">
      <h2 className="eyebrow">{t("people.title")}</h2>
      {all.length + people.requests.length === 0 && (
        <p className="text-sm text-soft">{t("people.none")}</p>
      )}
      <ul className="max-h-[70svh] divide-y divide-line overflow-y-auto relative empty:hidden">
        {people.requests.slice(0, SHOWN_AT_FIRST).map((person) => (
          <PersonRow key={`asks ${person.handle}`} person={person} note={t("people.asks")}>
            <Button size="small" tone="primary" disabled={busy} onClick={() => accept(person)}>
              {t("people.accept")} <ForWhom player={person} />
            </Button>
            <Button size="small" disabled={busy} onClick={() => remove(person)}>
              {t("people.decline")} <ForWhom player={person} />
            </Button>
          </PersonRow>
        ))}
        {all.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((person) => (
          <PersonRow
            key={person.handle}
            person={person}
            isKnown
            online={person.online}
            note={standingWith(t, person)}
          >
            <OneTapChallenge opponent={person} me={me} options={options} />
          </PersonRow>
        ))}
      </ul>
      <ProblemText problem={problem} />
      <div className="-mx-3 flex flex-wrap *:text-aim">
        {all.length > SHOWN_AT_FIRST && (
          <Button
            tone="quiet"
            size="small"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t("people.fewer") : t("people.all", { count: all.length })}
          </Button>
        )}
        {!isSheltered(me) && (
          <DialogButton tone="quiet" size="small" label={t("people.add")} title={t("people.add")}>
            <PersonalLink address={address} />
          </DialogButton>
        )}
        {removable.length > 0 && (
          <DialogButton
            tone="quiet"
            size="small"
            label={t("people.edit")}
            title={t("people.title")}
          >
            <p className="text-sm text-soft">{t("people.removeEffect")}</p>
            <ul className="divide-y divide-line">
              {removable.map((person) => (
                <PersonRow
                  key={person.handle}
                  person={person}
                  note={
                    people.asked.includes(person)
                      ? t("friend.state.asked")
                      : people.friends.includes(person) && t("friend.state.friends")
                  }
                >
                  <Button size="small" disabled={busy} onClick={() => remove(person)}>
                    {t("people.remove")} <ForWhom player={person} />
                  </Button>
                </PersonRow>
              ))}
            </ul>
            <ProblemText problem={problem} />
          </DialogButton>
        )}
      </div>
    </section>
  );
}

function standingWith(t: Translator, { online, won, lost }: Acquaintance): string {
  return labels(
    t(online ? "search.online" : "search.offline"),
    won + lost > 0 && t("people.score", { won, lost }),
  );
}
