"use client";

import { type ReactNode, useContext } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { noticePath } from "@/lib/protocol/notice";
import { NoticesContext } from "./notices-context";

/** For a player who has had their turn: the most urgent other game that waits for them. */
export function NextGame({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslator();
  const games = useContext(NoticesContext).waiting.filter(
    ({ phase, type, deadline }) =>
      type === "your_turn" || (phase === "placing" && deadline !== null),
  );
  const [next] = games;
  if (!next) return children;
  return (
    <ButtonLink
      href={noticePath(next)}
      tone="primary"
      className="arrive min-h-12 px-2! text-center"
    >
      {t("notice.nextGame", { count: games.length })}
    </ButtonLink>
  );
}
