import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { tournamentPath } from "@/components/events/tournament/tournament-words";
import { Link } from "@/components/ui/link";
import type { Medal } from "@/lib/server/features/tournaments/protocol";

export function MedalsCard({ medals }: { medals: readonly Medal[] }): ReactNode {
  const t = useTranslator();
  if (medals.length === 0) return null;
  const title = t("profile.podiums");
  return (
    <section aria-label={title} className="card px-4 pt-3.5 pb-1.5">
      <h2 className="eyebrow">{title}</h2>
      <ul className="mt-1 divide-y divide-line text-[0.9375rem]">
        {medals.map(({ tournament, ...medal }, index) => (
          <li key={tournament?.id ?? index} className="flex flex-wrap items-center gap-x-2 py-2">
            <Trophy size={16} className={medal.rank === 1 ? "text-wait" : "text-soft"} />
            {tournament ? (
              <Link href={tournamentPath(tournament)} className="link min-w-0 flex-1 wrap-anywhere">
                <bdi>{tournament.name}</bdi>
              </Link>
            ) : (
              <i className="min-w-0 flex-1">{t("profile.privateTournament")}</i>
            )}{" "}
            {t("profile.medal", { rank: medal.rank, entrantCount: medal.entrantCount })}
          </li>
        ))}
      </ul>
    </section>
  );
}
