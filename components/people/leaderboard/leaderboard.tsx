import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Article } from "@/components/ui/article";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { PlayerLink } from "@/components/ui/player-name";
import { RatingText } from "@/components/ui/rating-text";
import { PRESET_NAMES, type PresetName } from "@/lib/rules";
import type { Leader } from "@/lib/server/features/ratings/protocol";
import { modeName } from "@/lib/words/names";

interface Props {
  readonly mode: PresetName;
  readonly of: "people" | "bots";
  readonly leaders: readonly Leader[];
}

export function Leaderboard({ mode, of, leaders }: Props): ReactNode {
  const t = useTranslator();
  const chip = (label: string, query: Omit<Props, "leaders">): ReactNode => (
    <Link
      key={label}
      href={{ query }}
      aria-current={query.mode === mode && query.of === of}
      className="chip"
    >
      {label}
    </Link>
  );
  return (
    <Article title={t("leaderboard.title")} lead={t(`leaderboard.lead.${of}`)}>
      <nav aria-label={t("leaderboard.choices")} className="flex flex-wrap justify-between gap-3">
        <div className="flex flex-wrap gap-2">
          {PRESET_NAMES.map((preset) => chip(modeName(t, preset), { mode: preset, of }))}
        </div>
        <div className="flex gap-2">
          {chip(t("leaderboard.people"), { mode, of: "people" })}
          {chip(t("leaderboard.bots"), { mode, of: "bots" })}
        </div>
      </nav>
      {leaders.length > 0 ? (
        <Ranking leaders={leaders} />
      ) : (
        <div className="card flex flex-col items-center gap-4 px-4 py-12 text-center text-soft">
          <p>{t(`leaderboard.empty.${of}`, { mode: modeName(t, mode) })}</p>
          <ButtonLink href={of === "bots" ? "/bots" : "/"} tone="primary">
            {of === "bots" ? t("leaderboard.writeBot") : t("common.playAGame")}
          </ButtonLink>
        </div>
      )}
    </Article>
  );
}

function Ranking({ leaders }: Pick<Props, "leaders">): ReactNode {
  const t = useTranslator();
  return (
    <div className="card @container px-4 py-1">
      {" "}
      <table className="w-full text-start [&_td+td]:ps-2 [&_th+th]:ps-2 [&_td]:py-2.5 [&_th]:py-3">
        <caption className="caption-bottom border-t border-line py-3 text-start text-sm text-soft">
          {t("leaderboard.provisional")}
        </caption>
        <thead className="eyebrow">
          <tr>
            <th>{t("leaderboard.rank")}</th> <th>{t("leaderboard.player")}</th>{" "}
            <th className="text-end">{t("leaderboard.rating")}</th>{" "}
            <th className="text-end @max-[16rem]:hidden">{t("leaderboard.games")}</th>
          </tr>
        </thead>
        <tbody>
          {leaders.map((leader, index) => (
            <tr key={leader.player.handle} className="border-t border-line">
              <td className="font-mono text-soft">{index + 1}</td>
              <td className="w-full wrap-anywhere *:whitespace-normal!">
                <PlayerLink player={leader.player} />
              </td>
              <td className="relative text-end font-semibold">
                <RatingText note={leader} />
              </td>
              <td className="text-end text-soft tabular-nums @max-[16rem]:hidden">
                {leader.games}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
