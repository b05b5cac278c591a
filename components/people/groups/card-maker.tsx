"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Article } from "@/components/ui/article";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { api, submitTo } from "@/lib/client/api";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Card, GroupView } from "@/lib/server/features/groups/schemas";
import { listOf } from "@/lib/words/formats";
import { playerName } from "@/lib/words/names";
import { CardSheet } from "./card-sheet";
import { RosterForm } from "./roster-form";

interface Props {
  readonly group: GroupView;
  readonly address: ShareAddress;
  /** Children who are to get a new card. With none, new children are added. */
  readonly replacing: readonly Identity[];
}

export function CardMaker({ group, address, replacing }: Props): ReactNode {
  const t = useTranslator();
  const [cards, setCards] = useState<readonly Card[]>([]);
  const left = replacing.filter(({ handle }) => !cards.some((card) => card.handle === handle));

  /** If it stops halfway, the cards that were made are shown, and a second try makes the rest. */
  async function replace(): Promise<Problem | null> {
    for (const { handle } of left) {
      const request = api.groups[":id"].members[":handle"].card.$post({
        param: { id: group.id, handle },
      });
      const problem = await submitTo(request, (card) => setCards((made) => [...made, card]));
      if (problem) return problem;
    }
    return null;
  }

  return (
    <>
      {left.length > 0 && (
        <div className="print:hidden">
          <Panel title={t("cards.title")} lead={t("cards.replaceEffect")}>
            <p className="font-semibold wrap-anywhere">
              {listOf(
                t,
                left.map((child) => playerName(t, child)),
              )}
            </p>
            <Form submitLabel={t("cards.make", { count: left.length })} onSubmit={replace}>
              {() => null}
            </Form>
          </Panel>
        </div>
      )}
      {cards.length > 0 && <CardSheet group={group} cards={cards} address={address} />}
      {cards.length === 0 && replacing.length === 0 && (
        <Article title={t("group.addChildren")} lead={t("cards.lead")}>
          <RosterForm group={group} onMade={setCards} />
        </Article>
      )}
    </>
  );
}
