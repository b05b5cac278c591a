"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { ChallengeButton } from "@/components/play/invite/challenge-button";
import { PersonRow } from "@/components/ui/person-row";
import { ProblemText } from "@/components/ui/problem-text";
import { answerTo, api } from "@/lib/client/api";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useOutageEnd } from "@/lib/client/use-outage-end";
import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { PlayingAs } from "@/lib/protocol/site";
import type { FoundPlayer } from "@/lib/server/features/profiles/schemas";
import { labels } from "@/lib/words/formats";
import { storedName } from "@/lib/words/names";

const TYPING_PAUSE_MS = 250;

interface Props {
  readonly entrant: PlayingAs;
  readonly options: LobbyOptions;
}

type Found = { readonly players: readonly FoundPlayer[] } | Failure;

export function PlayerSearch({ entrant, options }: Props): ReactNode {
  const t = useTranslator();
  const [typed, setTyped] = useState("");
  const found = useSearch(storedName(t, typed).replace(/\s+/g, " ").trim());
  const players = found && !isFailure(found) ? found.players : null;
  const title = t("search.title");
  const whole = useRef<HTMLElement>(null);
  // The card is low on the page, so what is found could be out of sight.
  useEffect(() => void (found && whole.current?.scrollIntoView({ block: "nearest" })), [found]);

  return (
    <search ref={whole} aria-label={title} className="card flex flex-col gap-2 p-4">
      <label className="flex flex-col gap-2">
        <span className="eyebrow">{title}</span>
        <input
          type="search"
          value={typed}
          maxLength={40}
          placeholder={t("search.placeholder")}
          autoComplete="off"
          dir="auto"
          disabled={!useHydrated()}
          className="input"
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <ProblemText
        problem={found && isFailure(found) ? found.error : null}
        label={t("search.field")}
      />
      <p role="status" className={players?.length === 0 ? "text-sm text-soft" : "sr-only"}>
        {players && t("search.count", { count: players.length })}
      </p>
      <ul className="max-h-[45svh] divide-y divide-line overflow-y-auto text-[0.9375rem] empty:hidden">
        {players?.map((player) => (
          <PersonRow
            key={player.handle}
            person={player}
            isKnown
            online={player.online}
            note={labels(
              t(player.online ? "search.online" : "search.offline"),
              player.handle !== player.name && player.handle,
            )}
          >
            {player.handle !== entrant.me?.handle && (
              <ChallengeButton size="small" opponent={player} entrant={entrant} options={options} />
            )}
          </PersonRow>
        ))}
      </ul>
    </search>
  );
}

/** Null while there is nothing to look for. */
function useSearch(name: string): Found | null {
  const [found, setFound] = useState<Found | null>(null);

  const [outages, setOutages] = useState(0);
  useOutageEnd(() => setOutages(outages + 1));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it asks again after an outage.
  useEffect(() => {
    if (name === "") return setFound(null);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await answerTo(api.players.$get({ query: { name } }));
      if (isCurrent) setFound(answer);
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [name, outages]);

  return found;
}
