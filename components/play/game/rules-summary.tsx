import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { FleetList } from "@/components/board/display/fleet-list";
import { weaponsIn } from "@/lib/rules";
import { describeRules, setupName, type Terms } from "./rule-words";

interface Props {
  readonly setup: Terms;
  readonly showFleet?: boolean;
  readonly className?: string;
}

export function RulesSummary({ setup, showFleet = false, className = "" }: Props): ReactNode {
  const t = useTranslator();
  return (
    <section aria-label={t("rules.label")} className={`flex flex-col gap-1.5 ${className}`}>
      <h2 className="eyebrow">{setupName(t, setup)}</h2>
      <p className="text-sm">{describeRules(t, setup.rules)}</p>
      {showFleet &&
        weaponsIn(setup.rules.weapons).map((weapon) => (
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
