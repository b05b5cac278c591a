"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { useOwnName } from "@/components/play/invite/use-own-name";
import { ButtonLink } from "@/components/ui/button-link";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { answerTo, api } from "@/lib/client/api";
import { loadPage } from "@/lib/client/load-page";
import { useAsPlayer } from "@/lib/client/use-as-player";
import type { Problem } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import type { PlayingAs } from "@/lib/protocol/site";
import { groupPath } from "@/lib/server/features/groups/protocol";
export function JoinGroup({
  code,
  name,
  entrant,
}: {
  code: string;
  name: string;
  entrant: PlayingAs;
}): ReactNode {
  const t = useTranslator();
  const asPlayer = useAsPlayer();
  const ownName = useOwnName(entrant);
  const [isWaiting, setWaiting] = useState(false);

  async function join(): Promise<Problem | null> {
    const answer = await asPlayer(
      ownName.signedIn,
      () => answerTo(api.groups.join.$post({ json: { code } })),
      ownName.newName,
    );
    if (isFailure(answer)) return answer.error;
    if ("id" in answer) await loadPage(groupPath(answer));
    else setWaiting(true);
    return null;
  }

  return (
    <Panel
      title={<bdi>{name}</bdi>}
      lead={<span role="status">{t(isWaiting ? "group.youWait" : "group.joinLead")}</span>}
    >
      {isWaiting ? (
        <ButtonLink href="/">{t("common.goToLobby")}</ButtonLink>
      ) : (
        <Form submitLabel={t("group.join")} onSubmit={join}>
          {() => ownName.field}
        </Form>
      )}
    </Panel>
  );
}
