import type { ReactNode } from "react";
import { FleetStrip } from "../board/fleet-strip";
import { describeRules, setupName, type Terms } from "./rule-words";

interface Props {
  readonly setup: Terms;
  readonly showFleet?: boolean;
  readonly className?: string;
}

export function RulesSummary({ setup, showFleet = false, className = "" }: Props): ReactNode {
  return (
    <section aria-label="Rules" className={`flex flex-col gap-1.5 ${className}`}>
      <h2 className="eyebrow">{setupName(setup)}</h2>
      <p className="text-sm">{describeRules(setup.rules)}</p>
      {showFleet && <FleetStrip label="The fleet" ships={setup.rules.fleet} className="mt-1" />}
    </section>
  );
}
