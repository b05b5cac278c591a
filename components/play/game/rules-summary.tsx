import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { FleetList } from "@/components/board/display/fleet-list";
import type { Identity } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { armouryOf, seatsIn, weaponsIn } from "@/lib/rules";
import { playerName } from "@/lib/words/names";
import { describeRules, setupName, type Terms } from "./rule-words";

interface Props {
  readonly setup: Terms &
    Pick<View, "handicap"> & { readonly players?: readonly (Identity | null)[] };
  readonly showFleet?: boolean;
  readonly className?: string;
}

export function RulesSummary({ setup, showFleet = false, className = "" }: Props): ReactNode {
  const t = useTranslator();
  const { handicap = [], players = [] } = setup;
  const mostArmed = handicap.indexOf(Math.max(...handicap));
  return (
    <section aria-label={t("rules.label")} className={`flex flex-col gap-1.5 ${className}`}>
      <h2 className="eyebrow">{setupName(t, setup)}</h2>
      <p className="text-sm">{describeRules(t, setup.rules)}</p>
      {setup.seats && showFleet && (
        <p className="text-sm">{t(setup.teams ? "rules.teamScoring" : "rules.tableScoring")}</p>
      )}
      {seatsIn({ players }).map((seat) => {
        const [count, player] = [handicap[seat], players[seat]];
        const name = player ? playerName(t, player) : t("rules.newcomer");
        return count ? (
          <p key={seat} className="text-sm font-medium">
            {t("rules.headStart", { name, count })}
          </p>
        ) : null;
      })}
      {showFleet &&
        weaponsIn(armouryOf(setup, mostArmed)).map((weapon) => (
          <p key={weapon} className="text-sm text-soft">
            {t(`rules.does.${weapon}`)}
          </p>
        ))}
      {showFleet && (
        <FleetList label={t("fleet.label")} ships={setup.rules.fleet} className="mt-1" />
      )}
    </section>
  );
}
