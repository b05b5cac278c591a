import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { DataTable } from "@/components/ui/data-table";
import { Link } from "@/components/ui/link";
import { PlayerLink } from "@/components/ui/player-name";
import { LEVEL_MARKS } from "@/lib/protocol/level-marks";
import { LEVELS } from "@/lib/protocol/levels";
import type { PresetName } from "@/lib/rules";
import { PRESET_NAMES } from "@/lib/rules";
import { LADDER_FLEETS, marginOf } from "@/lib/server/features/ladder/protocol";
import type { LadderStanding } from "@/lib/server/features/ladder/schemas";
import { decimal, labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";

interface Props {
  readonly mode: PresetName;
  readonly standings: readonly LadderStanding[];
}

/** The bots of one preset by the turns that they need, with the computer's levels among them as marks. */
export function Ladder({ mode, standings }: Props): ReactNode {
  const t = useTranslator();
  const marks = LEVEL_MARKS[mode];
  const rows = [
    ...standings.map((bot) => ({
      mean: bot.mean,
      row: (
        <tr key={`bot ${bot.handle}`} className="border-t border-line">
          <td className="font-mono text-soft">{bot.rank === null ? "–" : decimal(t, bot.rank)}</td>
          <td className="w-full wrap-anywhere *:whitespace-normal!">
            <PlayerLink player={bot} />
            <span className="block text-sm text-soft">
              {t("ladder.fleets", { fleets: bot.fleets })}
            </span>
          </td>
          <td className="text-end">
            <b>{decimal(t, bot.mean, 1)}</b>{" "}
            {bot.fleets > 1 && (
              <span className="text-sm whitespace-nowrap text-soft sm:inline max-sm:block">
                {t("workshop.error", { error: decimal(t, marginOf(bot), 1) })}
              </span>
            )}
          </td>
        </tr>
      ),
    })),
    ...LEVELS.map((level) => ({
      mean: marks[level],
      row: (
        <tr key={level} className="border-t border-line text-[0.9375rem] text-soft">
          <td />
          <td>{t("workshop.mark", { level: t(`names.level.${level}`) })}</td>
          <td className="text-end">{decimal(t, marks[level], 1)}</td>
        </tr>
      ),
    })),
  ].sort((a, b) => a.mean - b.mean);
  return (
    <Section title={t("ladder.title")} lead={t("ladder.lead", LADDER_FLEETS)}>
      <nav aria-label={t("ladder.choices")} className="flex flex-wrap gap-2">
        {PRESET_NAMES.map((rules) => (
          <Link
            key={rules}
            href={{ query: { rules } }}
            scroll={false}
            aria-current={rules === mode}
            className="chip"
          >
            {modeName(t, rules)}
          </Link>
        ))}
      </nav>
      <DataTable label={labels(t("ladder.title"), modeName(t, mode))}>
        <thead className="eyebrow">
          <tr>
            <th className="text-start">{t("leaderboard.rank")}</th>
            <th className="text-start">{t("leaderboard.player")}</th>
            <th className="text-end">{t("ladder.turns")}</th>
          </tr>
        </thead>
        <tbody>{rows.map(({ row }) => row)}</tbody>
      </DataTable>
      <p className="text-sm text-soft">{t("ladder.method", LADDER_FLEETS)}</p>
    </Section>
  );
}
