"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useId, useOptimistic, useState, useTransition } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";
import { type Identity, type Mode, PRESET_NAMES } from "@/lib/rules";
import { MODE_NAMES } from "../game/rule-words";
import { Select } from "../ui/select";

const RESULT_NAMES: Readonly<Record<string, string>> = {
  "": "Any result",
  won: "Won",
  lost: "Lost",
};

type Query = Readonly<Record<string, string>>;

interface Props {
  readonly query: Query;
  /** Suggested while a name is typed. */
  readonly opponents: readonly Identity[];
}

/** The filter lives in the address, so Back and a shared link both keep it. */
export function HistoryFilters({ query: applied, opponents }: Props): ReactNode {
  const router = useRouter();
  const listId = useId();
  const [query, showQuery] = useOptimistic(applied);
  const [, startTransition] = useTransition();
  const names = new Set(opponents.filter(({ kind }) => kind !== "deleted").map(({ name }) => name));

  const [typed, setTyped] = useState(query.opponent ?? "");
  const [followed, setFollowed] = useState(query.opponent);
  if (followed !== query.opponent) {
    setFollowed(query.opponent);
    setTyped(query.opponent ?? "");
  }

  function apply(name: string, value: string): void {
    const wanted = { ...query, opponent: typed.trim(), [name]: value };
    const entries = Object.entries(wanted).filter(([, text]) => text);
    startTransition(() => {
      showQuery(Object.fromEntries(entries));
      router.replace(`?${new URLSearchParams(entries)}`, { scroll: false });
    });
  }

  return (
    <fieldset
      aria-label="Filters"
      disabled={!useHydrated()}
      className="grid min-w-0 grid-cols-2 gap-2 max-sm:w-full sm:flex [&_.input]:h-9 [&_.input]:rounded-full sm:[&_.input]:text-sm"
    >
      <Select
        label="Mode"
        hideLabel
        values={["", ...PRESET_NAMES, "custom"]}
        value={query.mode ?? ""}
        describe={(mode) => (mode ? MODE_NAMES[mode as Mode] : "Any mode")}
        onChange={(mode) => apply("mode", mode)}
      />
      <Select
        label="Result"
        hideLabel
        values={Object.keys(RESULT_NAMES)}
        value={query.result ?? ""}
        describe={(result) => RESULT_NAMES[result] ?? result}
        onChange={(result) => apply("result", result)}
      />
      <input
        type="search"
        aria-label="Opponent"
        placeholder="Opponent"
        list={listId}
        value={typed}
        maxLength={40}
        enterKeyHint="search"
        dir="auto"
        className="input col-span-2 sm:w-36"
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (value === "" || names.has(value)) apply("opponent", value);
        }}
        onKeyDown={({ key }) => key === "Enter" && apply("opponent", typed.trim())}
      />
      <datalist id={listId}>
        {[...names].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
