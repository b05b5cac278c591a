"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useId, useOptimistic, useState, useTransition } from "react";
import { useTranslator } from "#use-translator";
import { Select } from "@/components/ui/select";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Identity } from "@/lib/protocol/players";
import { MODES } from "@/lib/rules";
import { displayName, modeName, storedName } from "@/lib/words/names";

const MODE_CHOICES = ["", ...MODES] as const;
const RESULTS = ["", "won", "lost"] as const;

type Query = Readonly<Record<string, string>>;

interface Props {
  readonly query: Query;
  /** Suggested while a name is typed. */
  readonly opponents: readonly Identity[];
}

/** The filter lives in the address, so Back and a shared link both keep it. */
export function HistoryFilters({ query: applied, opponents }: Props): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const listId = useId();
  const [query, showQuery] = useOptimistic(applied);
  const [, startTransition] = useTransition();
  // By the name that is shown, the name that is stored.
  const names = new Map(
    opponents
      .filter(({ kind }) => kind !== "deleted")
      .map((opponent) => [displayName(t, opponent), opponent.name]),
  );
  const stored = (text: string): string => names.get(text) ?? storedName(t, text);
  const shown = [...names].find(([, name]) => name === query.opponent)?.[0] ?? query.opponent ?? "";

  const [typed, setTyped] = useState(shown);
  const [followed, setFollowed] = useState(query.opponent);
  if (followed !== query.opponent) {
    setFollowed(query.opponent);
    setTyped(shown);
  }

  function apply(name: string, value: string): void {
    const wanted = { ...query, opponent: stored(typed.trim()), [name]: value };
    const entries = Object.entries(wanted).filter(([, text]) => text);
    startTransition(() => {
      showQuery(Object.fromEntries(entries));
      router.replace(`?${new URLSearchParams(entries)}`, { scroll: false });
    });
  }

  return (
    <fieldset
      aria-label={t("filters.label")}
      disabled={!useHydrated()}
      className="flex min-w-0 gap-2 max-sm:w-full max-sm:flex-wrap max-sm:*:flex-[1_1_9rem] [&_.input]:h-9 [&_.input]:rounded-full sm:[&_.input]:text-sm"
    >
      <Select
        label={t("filters.mode")}
        hideLabel
        values={MODE_CHOICES}
        value={MODE_CHOICES.find((mode) => mode === query.mode) ?? ""}
        describe={(mode) => (mode ? modeName(t, mode) : t("filters.anyMode"))}
        onChange={(mode) => apply("mode", mode)}
      />
      <Select
        label={t("filters.resultLabel")}
        hideLabel
        values={RESULTS}
        value={RESULTS.find((result) => result === query.result) ?? ""}
        describe={(result) => (result ? t(`filters.result.${result}`) : t("filters.anyResult"))}
        onChange={(result) => apply("result", result)}
      />
      <input
        type="search"
        aria-label={t("filters.opponent")}
        placeholder={t("filters.opponent")}
        list={listId}
        value={typed}
        maxLength={40}
        enterKeyHint="search"
        dir="auto"
        className="input max-sm:basis-full! sm:w-36"
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (value === "" || names.has(value)) apply("opponent", stored(value));
        }}
        onKeyDown={({ key }) => key === "Enter" && apply("opponent", stored(typed.trim()))}
      />
      <datalist id={listId}>
        {[...names.keys()].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
