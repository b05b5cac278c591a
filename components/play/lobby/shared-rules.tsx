"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { Sea } from "@/components/board/drawing/sea";
import { describeRules } from "@/components/play/game/rule-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useHydrated } from "@/lib/client/use-hydrated";
import { problemOf } from "@/lib/protocol/errors";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Rules } from "@/lib/rules";
import { modeOf } from "@/lib/rules";
import { wordProblem } from "@/lib/words/problems";
import { previewOf } from "./rules-preview";

interface Props {
  readonly name: string;
  /** Null if the link is damaged. */
  readonly rules: Rules | null;
  readonly initialOptions: LobbyOptions;
}

/** Rules that came in a link. */
export function SharedRules({ name, rules, initialOptions }: Props): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const [, change] = useLobbyOptions(initialOptions);

  // Packing a crowded fleet is the visitor's own work, and not the server's.
  const hydrated = useHydrated();
  const { refusal, layout } = useMemo(
    () => (rules && hydrated ? previewOf(rules) : { refusal: null, layout: [] }),
    [rules, hydrated],
  );
  if (!rules || refusal) {
    return (
      <Panel
        title={t("saved.badLink")}
        lead={refusal ? wordProblem(t, problemOf(refusal)) : t("saved.badLinkLead")}
      >
        <ButtonLink href="/" tone="primary">
          {t("common.playAGame")}
        </ButtonLink>
      </Panel>
    );
  }

  const play = (): void => {
    const mode = modeOf(rules);
    change(mode === "custom" ? { mode, customRules: rules } : { mode });
    router.push("/");
  };

  return (
    <Panel title={name ? <bdi>{name}</bdi> : t("editor.title")} lead={t("saved.sharedLead")}>
      <div
        style={shapeOf(rules)}
        className="fit-board mx-auto [--gutter:0px]! [--sea-height:14rem]"
      >
        <Sea display={displayOfLayout(rules, layout)} />
      </div>
      <p>{describeRules(t, rules)}</p>
      <FleetList label={t("fleet.label")} ships={rules.fleet} />
      <Button tone="primary" size="large" onClick={play}>
        {t("editor.use")}
      </Button>
    </Panel>
  );
}
