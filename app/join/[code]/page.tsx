import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { SafetyProvider } from "@/components/people/safety/safety-provider";
import { describeRules, setupName } from "@/components/play/game/rule-words";
import { Invitation } from "@/components/play/invite/invitation";
import { linkPreview } from "@/components/site/preview/link-preview";
import { PageWords } from "@/components/site/words/page-words";
import type { Invite } from "@/lib/server/features/invites/protocol";
import {
  currentPlayingAs,
  currentSafety,
  currentTranslator,
  currentUser,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { playerName } from "@/lib/words/names";

interface Props {
  params: Promise<{ code: string }>;
}

const loadInvite = cache(async (code: string): Promise<Invite | null> => {
  const user = await currentUser();
  return services().invites.describe(code, user);
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await currentTranslator();
  const invite = await loadInvite((await params).code);
  if (!invite) return { title: t("meta.invite"), robots: "noindex" };
  const description = t("meta.inviteTerms", {
    setup: setupName(t, invite),
    rules: describeRules(t, invite.rules),
  });
  const title = t("meta.inviteTitle", { name: playerName(t, invite.host) });
  return { ...linkPreview(t, title, description), title: { absolute: title }, robots: "noindex" };
}

export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const invite = await loadInvite((await params).code);
  if (invite?.isPlayer) redirect(`/game/${invite.gameId}`);
  return (
    <PageWords page="/join/[code]">
      <SafetyProvider safety={await currentSafety()}>
        <Invitation invite={invite} entrant={await currentPlayingAs()} />
      </SafetyProvider>
    </PageWords>
  );
}
