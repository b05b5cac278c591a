import type { ReactNode } from "react";
import { FriendOffer } from "@/components/people/friends/friend-offer";
import { PageWords } from "@/components/site/words/page-words";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { identityOf } from "@/lib/protocol/players";
import {
  currentPlayingAs,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("people.add"), { robots: "noindex" });

export default async function FriendLinkPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  const { code } = await params;
  const user = await currentUser();
  const { friends } = services();
  const owner = await friends.ownerOfLink(code, user);

  return (
    <PageWords page="/friends/[code]">
      {owner ? (
        <FriendOffer
          code={code}
          owner={identityOf(owner)}
          entrant={await currentPlayingAs()}
          initial={user ? await friends.friendship(user.id, owner.id) : "none"}
        />
      ) : (
        <Panel title={t("people.add")} lead={t("error.unknown_code.link")}>
          <ButtonLink href="/">{t("common.goToLobby")}</ButtonLink>
        </Panel>
      )}
    </PageWords>
  );
}
