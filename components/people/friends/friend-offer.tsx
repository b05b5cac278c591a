"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { useOwnName } from "@/components/play/invite/use-own-name";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { PlayerName } from "@/components/ui/player-name";
import { answerTo, api } from "@/lib/client/api";
import { useAsPlayer } from "@/lib/client/use-as-player";
import type { Problem } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import type { Friendship } from "@/lib/server/features/friends/schemas";
import { friendshipAfterAsking } from "./friend-button";

interface Props {
  readonly code: string;
  readonly owner: Identity;
  readonly entrant: PlayingAs;
  readonly initial: Friendship;
}

/** What someone's personal link opens. */
export function FriendOffer({ code, owner, entrant, initial }: Props): ReactNode {
  const t = useTranslator();
  const asPlayer = useAsPlayer();
  const ownName = useOwnName(entrant);
  const [friendship, setFriendship] = useState(initial);
  const isOwn = owner.handle === entrant.me?.handle;
  const isOpen = !isOwn && (friendship === "none" || friendship === "asks");

  async function ask(): Promise<Problem | null> {
    const answer = await asPlayer(
      ownName.signedIn,
      () => answerTo(api.me.friends.$post({ json: { code } })),
      ownName.newName,
    );
    if (isFailure(answer)) return answer.error;
    setFriendship(friendshipAfterAsking(answer, owner.handle));
    return null;
  }

  const lead = isOwn
    ? t("people.linkLead")
    : t(`people.offer.${friendship === "asks" ? "none" : friendship}`);
  return (
    <Panel title={<PlayerName player={owner} />} lead={<span role="status">{lead}</span>}>
      {isOpen ? (
        <Form submitLabel={t(`friend.state.${friendship}`)} onSubmit={ask}>
          {() => ownName.field}
        </Form>
      ) : (
        <ButtonLink href="/">{t("common.goToLobby")}</ButtonLink>
      )}
    </Panel>
  );
}
