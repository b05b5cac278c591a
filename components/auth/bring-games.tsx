import { type ReactNode, useEffect, useState } from "react";
import { savePreference } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { GuestGames } from "@/lib/protocol/site";
import { count } from "../ui/words";

interface Props {
  readonly guest: GuestGames | null;
  /** The name being signed in to, as typed so far. */
  readonly into?: string;
}

/** Asks whether a guest's games follow them. The answer is a cookie, which the sign-in reads. */
export function BringGames({ guest, into = "" }: Props): ReactNode {
  const [wanted, setWanted] = useState(true);
  const hydrated = useHydrated();
  useEffect(() => savePreference("bringGames", wanted ? "yes" : "no"), [wanted]);
  if (!guest) return null;

  const name = into.trim().toLowerCase();
  const shared = Object.hasOwn(guest.gamesAgainst, name) ? (guest.gamesAgainst[name] ?? 0) : 0;
  const mayShare = name === "" && Object.keys(guest.gamesAgainst).length > 0;

  function warning(): string | null {
    if (!wanted) return "This browser will lose them, running ones too.";
    if (shared > 0)
      return `Your side of ${count(shared, "game")} against ${into.trim()} will be lost: nobody can play both sides.`;
    return null;
  }

  return (
    <label className="flex gap-3 rounded-lg bg-sea/60 p-3 text-[0.9375rem]">
      <input
        type="checkbox"
        className="size-6 shrink-0"
        disabled={!hydrated}
        checked={wanted}
        onChange={(event) => setWanted(event.target.checked)}
      />
      <span className="min-w-0">
        Bring along {count(guest.games - shared, "game")} played as <bdi>{guest.name}</bdi>
        {wanted && mayShare && ", except any against the player you become"}
        <b role="status" className="block">
          {warning()}
        </b>
      </span>
    </label>
  );
}
