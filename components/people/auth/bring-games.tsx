import { type ReactNode, useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { savePreference } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { GuestGames } from "@/lib/server/features/accounts/protocol";

interface Props {
  readonly guest: GuestGames | null;
  /** The handle being signed in to, as typed so far. */
  readonly into?: string;
  /** That player's name, where it is not the handle. */
  readonly intoName?: string;
}

/** Asks whether a guest's games follow them. The answer is a cookie, which the sign-in reads. */
export function BringGames({ guest, into = "", intoName }: Props): ReactNode {
  const t = useTranslator();
  const [wanted, setWanted] = useState(true);
  const hydrated = useHydrated();
  useEffect(() => savePreference("bringGames", wanted ? "yes" : "no"), [wanted]);
  if (!guest) return null;

  const name = into.trim().toLowerCase();
  const shared = Object.hasOwn(guest.gamesAgainst, name) ? (guest.gamesAgainst[name] ?? 0) : 0;
  const mayShare = name === "" && Object.keys(guest.gamesAgainst).length > 0;

  function warning(): string | null {
    if (!wanted) return t("auth.gamesLost");
    if (shared > 0) return t("auth.sideLost", { games: shared, name: intoName ?? into.trim() });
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
        {t.rich(wanted && mayShare ? "auth.bringGamesExcept" : "auth.bringGames", {
          games: guest.games - shared,
          name: guest.name,
          bdi: (name) => <bdi>{name}</bdi>,
        })}
        {guest.hasMoreToBring && <span className="block">{t("auth.soloPlayToo")}</span>}
        <b role="status" className="block">
          {warning()}
        </b>
      </span>
    </label>
  );
}
