"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { PlayerLink } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import type { Identity } from "@/lib/protocol/players";
import { modeOf } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { HuntBoard } from "./hunt-board";
import { HuntResult } from "./hunt-result";
import { huntName } from "./hunt-words";
import { useHunt } from "./use-hunt";
import { usePractice } from "./use-practice";

interface Props {
  readonly initial: HuntView;
  readonly me: Identity | null;
}

/** One's own practice, or anyone else's hunt. */
export function HuntScreen({ initial, me }: Props): ReactNode {
  const t = useTranslator();
  const session = useHunt(initial, me !== null, {});
  const practice = usePractice(me !== null);
  const hunt = session.hunt ?? initial;
  const { rules, player } = hunt;
  const isOwn = player.handle === me?.handle;

  if (!hunt.over) {
    return (
      <HuntBoard
        id={hunt.id}
        title={huntName(t, hunt, modeOf(rules))}
        lead={isOwn ? t("hunt.nobodyFiresBack") : <PlayerLink player={player} />}
        rules={rules}
        par={hunt.par}
        hunt={hunt}
        fire={isOwn ? session.fire : null}
      />
    );
  }
  return (
    <HuntResult
      hunt={hunt}
      isOwn={isOwn}
      endedJustNow={isOwn && !initial.over}
      action={
        <Button tone="primary" disabled={practice.busy} onClick={() => practice.begin(rules)}>
          {isOwn ? t("hunt.another") : t("hunt.practiceTitle")}
        </Button>
      }
      links={<ButtonLink href="/daily">{t("daily.title")}</ButtonLink>}
    >
      <ProblemText problem={practice.problem} />
    </HuntResult>
  );
}
