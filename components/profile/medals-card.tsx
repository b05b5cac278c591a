import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { tournamentPath } from "@/components/tournament/tournament-words";
import { Link } from "@/components/ui/link";
import type { Medal } from "@/lib/server/features/tournaments/protocol";

export function MedalsCard({ medals }: { medals: readonly Medal[] }): ReactNode {
  const t = useWords();
  if (medals.length === 0) return null;
  const title = t("profile.podiums");
  return (
    <section aria-label={title} className="card px-4 pt-3.5 pb-1.5">
      <h2 className="eyebrow">{title}</h2>
      <ul className="mt-1 divide-y divide-line text-[0.9375rem]">
        {medals.map((medal) => (
          <li key={medal.id} className="flex flex-wrap items-center gap-x-2 py-2">
            <Trophy size={16} className={medal.rank === 1 ? "text-wait" : "text-soft"} />
            <Link href={tournamentPath(medal)} className="link min-w-0 flex-1 wrap-anywhere">
              <bdi>{medal.name}</bdi>
            </Link>{" "}
            {t("profile.medal", { rank: medal.rank, entrantCount: medal.entrantCount })}
          </li>
        ))}
      </ul>
    </section>
  );
}
