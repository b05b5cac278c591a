import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { CardMaker } from "@/components/people/groups/card-maker";
import { PageWords } from "@/components/site/words/page-words";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { isSheltered } from "@/lib/protocol/players";
import { groupPath } from "@/lib/server/features/groups/protocol";
import {
  currentShareAddress,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
export const generateMetadata = titled((t) => t("cards.title"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ id: string }>;
  /** The child whose card is to be replaced, or "all". */
  readonly searchParams: Promise<{ for?: string }>;
}

export default async function CardsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = (await currentUser()) ?? notFound();
  const { groups } = services();
  const group = await groups.find((await params).id, user);
  if (group?.role !== "leader") notFound();
  const wanted = (await searchParams).for;
  const children = [...group.members, ...group.removed].filter(isSheltered);

  return (
    <PageWords page="/groups/[id]/cards">
      {(await groups.mayMakeCards(user)) ? (
        <CardMaker
          group={group}
          address={await currentShareAddress()}
          replacing={children.filter(({ handle }) => wanted === "all" || wanted === handle)}
        />
      ) : (
        <Panel title={t("cards.title")} lead={t("error.cards_not_allowed")}>
          <ButtonLink href={groupPath(group)}>{t("cards.back")}</ButtonLink>
        </Panel>
      )}
    </PageWords>
  );
}
