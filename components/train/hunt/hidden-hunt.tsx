import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import type { Problem } from "@/lib/protocol/errors";
import { wordProblem } from "@/lib/words/problems";

/** In place of another player's hunt, which would give a day's fleet away. */
export function HiddenHunt({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslator();
  return (
    <Panel title={t("hunt.hidden")} lead={wordProblem(t, problem)}>
      <ButtonLink href="/daily" tone="primary">
        {t("daily.title")}
      </ButtonLink>
    </Panel>
  );
}
